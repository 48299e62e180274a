import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';

/** Every file under a folder, as a path from it with forward slashes. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
    .sort();
}

export function pagesIn(site: string): string[] {
  return filesIn(site).filter((file) => file.endsWith('.html'));
}

export function rewritePages(site: string, rewrite: (html: string, page: string) => string): void {
  for (const page of pagesIn(site))
    writeFileSync(join(site, page), rewrite(readFileSync(join(site, page), 'utf8'), page));
}

/** How a built page refers to the site's root. The 404 page is shown at any depth, so it cannot be relative. */
export function rootFrom(file: string): string {
  return file === '404.html' ? '/' : '../'.repeat(file.split('/').length - 1) || './';
}
