import { cpSync, existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Refusal } from '#sims/kernel/limits.ts';
import { rewritePages, rootFrom } from './site-files.ts';

function readBase(typed: string): string {
  const parts = typed.split('/').filter(Boolean);
  if (!parts.every((part) => /^[\w~.%-]+$/.test(part) && !/^\.+$/.test(part))) {
    throw new Refusal(
      `--base must be a path such as /book/, in letters, digits and - _ . ~ only, and "${typed}" is not.`,
    );
  }
  return `/${parts.map((part) => `${part}/`).join('')}`;
}

function readOrigin(typed: string): string {
  if (!/^https?:\/\/[\w.:-]+\/?$/.test(typed))
    throw new Refusal(`--site must be like https://example.org, with any path in --base, and "${typed}" is not.`);
  return typed.replace(/\/$/, '');
}

/** Copies the site, and pins its pages to where it will be served. Returns the base path. */
export function exportSite(site: string, folder: string, options: { base?: string; site?: string }): string {
  const base = readBase(options.base ?? '/');
  const origin = options.site === undefined ? '' : readOrigin(options.site);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Refusal(`${folder} is a file. Name a new or empty folder.`);
  if (existsSync(folder) && readdirSync(folder).length > 0)
    throw new Refusal(`${folder} is not empty. Name a new or empty folder; nothing was written.`);

  cpSync(site, folder, { recursive: true });
  rewritePages(folder, (html, page) => {
    const root = rootFrom(page).replaceAll('.', '\\.');
    return html
      .replace(new RegExp(`((?:href|src|action|-url)=")${root}`, 'g'), `$1${base}`)
      .replace(new RegExp(`("og:image" content=")${root}`), `$1${origin}${base}`);
  });
  // GitHub Pages otherwise hides folders whose names start with an underscore.
  writeFileSync(join(folder, '.nojekyll'), '');
  return base;
}
