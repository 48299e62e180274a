// Makes the built site work under any path: Astro builds it under a stand-in base, and this makes every address relative.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, rootFrom } from '#cli/site-files.ts';

export const STAND_IN_BASE = '/base-of-the-book/';

function relocateScript(code: string, file: string): string {
  const root = `new URL('${rootFrom(file)}',import.meta.url).pathname`;
  return code
    .replace(
      new RegExp(`(["'])${STAND_IN_BASE}([^"']*)\\1`, 'g'),
      (_, mark: string, rest: string) => `(${root}+${mark}${rest}${mark})`,
    )
    .replaceAll(`\`${STAND_IN_BASE}`, () => `\`\${${root}}`);
}

export function relocate(site: string): void {
  for (const file of filesIn(site).filter((name) => /\.(html|css|js|json|webmanifest)$/.test(name))) {
    const built = readFileSync(join(site, file), 'utf8');
    const moved = file.endsWith('.js') ? relocateScript(built, file) : built.replaceAll(STAND_IN_BASE, rootFrom(file));
    if (moved.includes(STAND_IN_BASE.slice(0, -1)))
      throw new Error(`${file} holds the base path in a form that cannot be made relative.`);
    if (moved !== built) writeFileSync(join(site, file), moved);
  }
}
