// Saved links and scenario files, with the numbers that each published. Entries are only ever added.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Refusal } from '#sims/kernel/limits.ts';
import { cardWithOutages, importWidget, runLink } from '#cli/run.ts';
import type { Values } from '#contract/params.ts';
import { cardOf, type Card } from '#contract/card.ts';
import { readLink, splitLink, writeLink } from '#link/link.ts';
import type { Report } from '#run/report.ts';
import { openingSetting } from '#link/setting.ts';
import { allVariations, variationsIn, variedParams } from './variety.ts';

/** By name: `served`, `api 3.goodput`, or `b.served` for the second run. */
export type Numbers = Record<string, number | null>;

export interface CorpusEntry {
  /** A link, or the path of a scenario file. */
  link: string;
  /** The version of the widget that last agreed with `numbers`. */
  version: number;
  numbers: Numbers;
}

const CORPUS = 'tests/corpus';
const SCENARIOS = `${CORPUS}/scenarios`;
const MOST_ROWS_KEPT = 8;
const MOST_SEEDS = 2000;

const pathOf = (widget: string): string => `${CORPUS}/${widget}.json`;

export function readCorpus(widget: string): CorpusEntry[] {
  return existsSync(pathOf(widget)) ? JSON.parse(readFileSync(pathOf(widget), 'utf8')) : [];
}

/** Text is left out, since wording may change. Of a long table, `mostRows` are taken at even steps. */
function numbersOf({ b, ...a }: Report, mostRows = Infinity): Numbers {
  const cells = [a, b].flatMap((run, index) => {
    if (!run) return [];
    const step = Math.max(1, Math.ceil(run.table.length / mostRows));
    const inTable = run.table.flatMap((row, at) => {
      const [[, rowName] = [], ...rest] = Object.entries(row);
      const isFirstOfName = run.table.findIndex((other) => Object.values(other)[0] === rowName) === at;
      return at % step === 0 && isFirstOfName ? rest.map(([name, cell]) => [`${rowName}.${name}`, cell] as const) : [];
    });
    return [...Object.entries(run.metrics), ...inTable].map(([name, cell]) => [index ? `b.${name}` : name, cell]);
  });
  return Object.fromEntries(cells.filter(([, cell]) => typeof cell !== 'string'));
}

/** The names under which `report` no longer gives what was saved. */
export function movedNumbers(saved: Numbers, report: Report): string[] {
  const now = numbersOf(report);
  return Object.keys(saved).filter((name) => now[name] !== saved[name]);
}

/** What no saved link moves off its default. */
export function unpinned(card: Card, entries: readonly CorpusEntry[]): string[] {
  const settings = entries.map(({ link }) => readLink(card, splitLink(link).keys).setting);
  const pinned = new Set(settings.flatMap(({ params }) => variationsIn(card.params, params)));
  return allVariations(card.params).filter((name) => !pinned.has(name));
}

/** The defaults, every preset by name, and a comparison as the site writes one. */
function usualLinks(card: Card, isNew: boolean): string[] {
  const opening = openingSetting(card);
  const changes = Object.values(card.presets).findLast(({ params }) => Object.keys(params).length > 0)?.params ?? null;
  const shared = { ...opening, b: changes as Values | null, seed: 7, title: 'Outage (14 March)' };
  const written = isNew ? [opening, shared].map((setting) => writeLink(card, setting)) : [];
  return [...written, ...Object.keys(card.presets).map((name) => `preset=${name}`)].map((keys) => `${card.id}#${keys}`);
}

/** Each outage in the lab on one seed, or its drill with nothing done, which also runs the reference. */
export async function outageLinks(id: string): Promise<string[]> {
  const own = cardOf(id, await importWidget(id)).presets;
  const names = Object.keys((await cardWithOutages(id)).presets).filter((name) => !(name in own));
  return names.map((name) => `${id}#preset=${name}&${id === 'drill' ? 'debrief=on' : 'runs=1'}`);
}

/** Takes in a correction, which only a raised version allows. */
async function correct(entry: CorpusEntry, version: number): Promise<CorpusEntry> {
  if (entry.version === version) return entry;
  const now = numbersOf(await runLink(entry.link));
  const kept = Object.keys(entry.numbers).filter((name) => name in now);
  return { ...entry, version, numbers: Object.fromEntries(kept.map((name) => [name, now[name] as number | null])) };
}

/** Adds what a widget's corpus lacks, and the `given` links. Returns how many entries are new. */
export async function extendCorpus(id: string, given: readonly string[]): Promise<number> {
  const widget = await importWidget(id);
  const card = cardOf(id, widget);
  const entries: CorpusEntry[] = [];
  for (const entry of readCorpus(id)) entries.push(await correct(entry, card.version));
  const before = entries.length;
  async function add(link: string): Promise<void> {
    if (entries.some((entry) => entry.link === link)) return;
    entries.push({ link, version: card.version, numbers: numbersOf(await runLink(link), MOST_ROWS_KEPT) });
  }

  const files = widget.scenario ? readdirSync(SCENARIOS).map((name) => `${SCENARIOS}/${name}`) : [];
  for (const link of [...usualLinks(card, before === 0), ...(await outageLinks(id)), ...files, ...given])
    await add(link);
  let lacking = unpinned(card, entries);
  for (let seed = 1; seed <= MOST_SEEDS && lacking.length > 0; seed++) {
    const params = variedParams(card, seed);
    if (!variationsIn(card.params, params).some((name) => lacking.includes(name))) continue;
    await add(`${id}#${writeLink(card, { ...openingSetting(card), params, seed })}`).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
    lacking = unpinned(card, entries);
  }
  if (lacking.length > 0) console.log(`Give a link of ${id} that sets ${lacking.join(', ')}: npm run record -- LINK`);
  writeFileSync(pathOf(id), `[\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]\n`);
  return entries.length - before;
}
