/** A path in the book, such as `/w/overload/`, under whatever base path the site has. */
export function withBase(path: string): string {
  return import.meta.env.BASE_URL.replace(/\/$/, '') + path;
}

/** The whole address of a widget's page or embed. Only in a browser. */
export function addressOf(id: string, keys: string, page: 'w' | 'embed' = 'w'): string {
  return `${location.origin}${withBase(`/${page}/${id}/`)}#${keys}`;
}
