// Lets a browser fetch and compile a page's scripts before it finds that it needs them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, rootFrom } from '#cli/site-files.ts';

/** Each built script's code, by its name in the one folder that holds them. */
type Scripts = Map<string, string>;

const FOLDER = '_astro';
/** Chromium then compiles off the main thread, and not at each first call. It counts only as a file's first line. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';

const captures = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, found]) => found!);

/** These scripts, and all that they import before they can run. */
function withImports(scripts: Scripts, names: string[]): string[] {
  const found = new Set(names);
  for (const name of found)
    for (const imported of captures(scripts.get(name)!, /(?:from|import)"\.\/([^"]+\.js)"/g)) found.add(imported);
  return [...found];
}

/** A page that starts at once would otherwise learn of its scripts one round trip at a time. */
function neededAtOnce(scripts: Scripts, html: string): string[] {
  const islands = captures(html, /<astro-island ([^>]*)\bclient="load"/g);
  return withImports(scripts, captures(islands.join(), /-url="[./]*_astro\/([^"]+)"/g));
}

export function giveHeadStart(site: string): void {
  const names = filesIn(join(site, FOLDER)).filter((name) => name.endsWith('.js'));
  const scripts: Scripts = new Map(names.map((name) => [name, readFileSync(join(site, FOLDER, name), 'utf8')]));

  for (const [name, code] of scripts) {
    const isOfAFigure = withImports(scripts, [name]).some((needed) => needed.startsWith('frame.'));
    if (isOfAFigure) writeFileSync(join(site, FOLDER, name), COMPILE_AHEAD + code);
  }
  for (const page of filesIn(site).filter((name) => name.endsWith('.html'))) {
    const html = readFileSync(join(site, page), 'utf8');
    const links = neededAtOnce(scripts, html).map(
      (name) => `<link rel="modulepreload" href="${rootFrom(page)}${FOLDER}/${name}">`,
    );
    writeFileSync(join(site, page), html.replace('</head>', `${links.join('')}</head>`));
  }
}
