import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as pagefind from 'pagefind';
import { importWidget } from '#cli/run.ts';
import { pagesIn } from '#cli/site-files.ts';
import type { Params } from '#contract/params.ts';
import { cardOf } from '#contract/card.ts';
import { evaluate } from '#run/evaluate.ts';
import { escapeMarkup } from '#figure/export/escape.ts';
import { openingSetting } from '#link/setting.ts';

/** Words to press or pick from say nothing of a page, and run together in an excerpt. A term is part of its sentence. */
const NOT_PROSE = ['button:not(.term)', 'select', 'label', 'summary', 'kbd', 'noscript', '.button-row', '.controls'];
const WIDGET_PAGE = /^w\/([^/]+)\/index\.html$/;
/** Such as max_connections, socketTimeout or slow-call-rate-threshold. */
const SETTING_NAME = /\b[a-z][a-z\d]*(?:[_A-Z-][A-Za-z\d]+)+/g;

function settingWords(params: Params): string[] {
  return Object.values(params).flatMap((param) =>
    param.hidden ? [] : [[param.label, param.hint].filter(Boolean).join(': ').replace(/\.?$/, '.')],
  );
}

/** A figure's controls and listings are left out as they stand, so its own page is indexed with their names. */
async function wordsOfWidget(id: string): Promise<string> {
  const widget = await importWidget(id);
  const card = cardOf(id, widget);
  const { listings } = (await evaluate(widget, openingSetting(card))).a;
  const named = listings.map(({ title, code }) => `${title}: ${[...new Set(code.match(SETTING_NAME))].join(', ')}.`);
  return [...settingWords(card.params), ...named].map((line) => `<p>${escapeMarkup(line)}</p>`).join('');
}

async function indexedText(site: string, file: string): Promise<string> {
  const html = readFileSync(join(site, file), 'utf8');
  const id = WIDGET_PAGE.exec(file)?.[1];
  if (!id) return html;
  const words = await wordsOfWidget(id);
  return html.replace('</main>', (end) => words + end);
}

export async function writeSearchIndex(site: string): Promise<void> {
  const outputPath = join(site, 'pagefind');
  const { index, errors } = await pagefind.createIndex({ excludeSelectors: NOT_PROSE });
  if (index) {
    for (const sourcePath of pagesIn(site)) {
      const content = await indexedText(site, sourcePath);
      if (content.includes('data-pagefind-body'))
        errors.push(...(await index.addHTMLFile({ sourcePath, content })).errors);
    }
    errors.push(...(await index.writeFiles({ outputPath })).errors);
  }
  await pagefind.close();
  if (errors.length > 0) throw new Error(`The search index could not be built: ${errors.join(' ')}`);
  // The search page has its own interface.
  for (const file of readdirSync(outputPath).filter((name) => /-(ui|highlight)\./.test(name)))
    rmSync(join(outputPath, file));
}
