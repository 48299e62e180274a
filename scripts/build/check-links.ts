import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '#cli/site-files.ts';

const ORIGIN = 'https://book.invalid';

/** Each internal link in a built site that leads to no file, or to no place on its page. */
export function brokenLinks(site: string): string[] {
  const files = new Set(filesIn(site));
  const pages = new Map(
    [...files].filter((file) => file.endsWith('.html')).map((file) => [file, readFileSync(join(site, file), 'utf8')]),
  );
  return [...pages].flatMap(([page, html]) => {
    const addresses = new Set(
      [...html.matchAll(/<(?:a|link|img|script)\b[^>]*?\s(?:href|src)="([^"]*)"/g)].map(([, address]) => address!),
    );
    const isBroken = (address: string): boolean => {
      const { origin, pathname, hash } = new URL(address, `${ORIGIN}/${page}`);
      if (origin !== ORIGIN) return false;
      const target = decodeURIComponent(pathname.slice(1)) + (pathname.endsWith('/') ? 'index.html' : '');
      const isPlace = hash.length > 1 && !hash.includes('=');
      return (
        !files.has(target) || (isPlace && !pages.get(target)?.includes(` id="${decodeURIComponent(hash.slice(1))}"`))
      );
    };
    return [...addresses].filter(isBroken).map((address) => `${page} links to ${address}`);
  });
}
