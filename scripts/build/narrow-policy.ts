// Astro gives every page the hash of every inline style and script in the book: 2 kB that grow with each widget.
import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn } from '#cli/site-files.ts';

/** Leaves in each page's security policy only the hashes of what that page holds. */
export function narrowPolicy(site: string): void {
  for (const file of filesIn(site).filter((name) => name.endsWith('.html'))) {
    const html = readFileSync(join(site, file), 'utf8');
    const inline = [...html.matchAll(/<(style|script)\b[^>]*>(.*?)<\/\1>/gs)];
    const held = new Set(inline.map(([, , code]) => hash('sha256', code!, 'base64')));
    const narrow = (policy: string): string =>
      policy.replace(/ 'sha256-([^']+)'/g, (source, digest: string) => (held.has(digest) ? source : ''));
    writeFileSync(join(site, file), html.replace(/<meta http-equiv="content-security-policy"[^>]*>/, narrow));
  }
}
