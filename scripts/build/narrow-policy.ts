// Astro gives every page the hash of every inline style and script in the book: 2 kB that grow with each widget.
import { hash } from 'node:crypto';
import { rewritePages } from '#cli/site-files.ts';

/** Leaves in each page's security policy only the hashes of what that page holds. */
export function narrowPolicy(site: string): void {
  rewritePages(site, (html) => {
    const inline = [...html.matchAll(/<(style|script)\b[^>]*>(.*?)<\/\1>/gs)];
    const held = new Set(inline.map(([, , code]) => hash('sha256', code!, 'base64')));
    const narrow = (policy: string): string =>
      policy.replace(/ 'sha256-([^']+)'/g, (source, digest: string) => (held.has(digest) ? source : ''));
    return html.replace(/<meta http-equiv="content-security-policy"[^>]*>/, narrow);
  });
}
