import type { AstroGlobal } from 'astro';
import { createHash } from 'node:crypto';

/** Lets a script run inline under the security policy. Call it from a page or its layout, before the head is written. */
export function allowInline(astro: Pick<AstroGlobal, 'csp'>, script: string): void {
  if (import.meta.env.PROD)
    astro.csp?.insertScriptHash(`sha256-${createHash('sha256').update(script).digest('base64')}`);
}
