// Lets a browser fetch and compile a page's scripts before it finds that it needs them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, rewritePages, rootFrom } from '#cli/site-files.ts';
import { unfold } from '#run/folded-json.ts';
import type { Opening } from '#run/openings.ts';

/** Each built script's code, by its name in the one folder that holds them. */
type Scripts = Map<string, string>;

const FOLDER = '_astro';
/** Chromium then compiles off the main thread, and not at each first call. It counts only as a file's first line. */
const COMPILE_AHEAD = '//# allFunctionsCalledOnLoad\n';
/** A smaller file takes too little time to repay that line. */
const WORTH_COMPILING_CHARS = 1024;

const captures = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, found]) => found!);

/** These scripts, and all that they import before they can run. */
function withImports(scripts: Scripts, names: string[]): string[] {
  const found = new Set(names);
  for (const name of found)
    for (const imported of captures(scripts.get(name)!, /(?:from|import)"\.\/([^"]+\.js)"/g)) found.add(imported);
  return [...found];
}

/** What the bundle's tables of widgets import for these files of one. */
function scriptsOfWidget(scripts: Scripts, id: string, files: string): string[] {
  const entry = new RegExp(`/widgets/${id}/(?:${files})":[^\`]*\`\\./([^\`]+)`, 'g');
  return [...scripts.values()].flatMap((code) => captures(code, entry));
}

/** Among several figures, one whose result is in the page needs its model only if the reader changes it. */
function opensWithoutModel(html: string, widget: string): boolean {
  const [json = '{}'] = captures(html, /id="openings">(.*?)<\/script>/gs);
  const openings: Opening[] = Object.values(unfold(json) as object);
  return openings.length > 1 && openings.some(({ card, evaluation }) => card.id === widget && evaluation !== null);
}

/** A page would otherwise learn of its scripts, and those of its first figure, one round trip at a time. */
function hints(scripts: Scripts, page: string, html: string): string {
  const link = (rel: string) => (name: string) => `<link rel="${rel}" href="${rootFrom(page)}${FOLDER}/${name}">`;
  const islands = captures(html, /<astro-island ([^>]*)/g).join();
  const forPage = captures(islands, /-url="[./]*_astro\/([^"]+)"/g);
  const forWorker = [];
  const [widget] = captures(html, /<figure [^>]*data-widget="([^"]+)"/g);
  const isLive = widget !== undefined && forPage.length > 0;
  if (isLive) forPage.push(...scriptsOfWidget(scripts, widget, 'View.svelte|Panel.svelte'));
  if (isLive && !opensWithoutModel(html, widget)) {
    forWorker.push(...[...scripts.keys()].filter((name) => name.startsWith('worker-')));
    const model = scriptsOfWidget(scripts, widget, 'definition.ts');
    const hasJobs = model.some((name) => scripts.get(name)!.includes(',jobs:{'));
    forWorker.push(...model, ...[...scripts.keys()].filter((name) => hasJobs && name.startsWith('in-worker-')));
  }
  return [
    ...withImports(scripts, forPage).map(link('modulepreload')),
    ...withImports(scripts, forWorker).map(link('prefetch')),
  ].join('');
}

export function giveHeadStart(site: string): void {
  const names = filesIn(join(site, FOLDER)).filter((name) => name.endsWith('.js'));
  const scripts: Scripts = new Map(names.map((name) => [name, readFileSync(join(site, FOLDER, name), 'utf8')]));

  for (const [name, code] of scripts)
    if (code.length > WORTH_COMPILING_CHARS) writeFileSync(join(site, FOLDER, name), COMPILE_AHEAD + code);
  rewritePages(site, (html, page) => html.replace('</head>', `${hints(scripts, page, html)}</head>`));
}
