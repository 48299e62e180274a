const INFINITE = '@infinite';

/** JSON would turn a parameter's "none", which is Infinity, into null. `JSON.parse` reads 1e999 as Infinity. */
export function toJson(data: unknown): string {
  const marked = JSON.stringify(data, (_, value: unknown) => (value === Infinity ? INFINITE : value));
  return marked.replaceAll(`"${INFINITE}"`, '1e999');
}
