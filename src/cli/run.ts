// `past-the-knee run`: one line of JSON for each link.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { Refusal } from '#sims/kernel/limits.ts';
import { quote } from '#contract/values.ts';
import type { AnyWidget, ReaderFile } from '#contract/widget.ts';
import { MAX_FILE_BYTES, tooLarge } from '#importers/file-limits.ts';
import { cardOf, type Card } from '#contract/card.ts';
import { evaluate, messageOf } from '#run/evaluate.ts';
import { readLink, splitLink } from '#link/link.ts';
import { reportOf, type Report } from '#run/report.ts';

/** What a bare .json argument is for. */
const SCENARIO_WIDGET = 'lab';
const WIDGETS = new URL('../widgets/', import.meta.url);
const OUTAGES = new URL('../../content/outages/', import.meta.url);

/** npm runs scripts in the checkout, and a reader's paths start from where they typed the command. */
const startedIn = process.env.npm_lifecycle_event === 'sim' ? (process.env.INIT_CWD ?? '.') : '.';

export function widgetIds(): string[] {
  return readdirSync(WIDGETS, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
}

export async function importWidget(id: string): Promise<AnyWidget> {
  const ids = widgetIds();
  if (!ids.includes(id)) throw new Refusal(`There is no widget called ${quote(id)}. There are: ${ids.join(', ')}.`);
  const module: { default: AnyWidget } = await import(/* @vite-ignore */ `../widgets/${id}/definition.ts`);
  return module.default;
}

/** The lab's card or the drill's, with a preset for each of the book's outages. */
export async function labCard(id: string = SCENARIO_WIDGET): Promise<Card> {
  const card = cardOf(id, await importWidget(id));
  const { outagePresets, withOutages } = await import('#lab/scenario/presets.ts');
  const names = readdirSync(OUTAGES).filter((name) => name.endsWith('.json'));
  const files = names.map((name) => [name, readFileSync(new URL(name, OUTAGES), 'utf8')]);
  return withOutages(card, outagePresets(Object.fromEntries(files)));
}

export async function cardWithOutages(id: string): Promise<Card> {
  return [SCENARIO_WIDGET, 'drill'].includes(id) ? labCard(id) : cardOf(id, await importWidget(id));
}

function readFile(path: string): ReaderFile {
  const found = resolve(startedIn, path);
  const stats = statSync(found, { throwIfNoEntry: false });
  if (!stats) throw new Refusal(`There is no file at ${path}.`);
  if (stats.isDirectory()) throw new Refusal(`${path} is a folder. Name a file in it.`);
  if (stats.size > MAX_FILE_BYTES) throw tooLarge(basename(path));
  return { name: basename(path), bytes: readFileSync(found) };
}

const textOf = (file: ReaderFile): string => new TextDecoder().decode(file.bytes);

/** A scenario file stands in for a link, or follows one as its data. The link's own keys win. */
function withScenario(widget: AnyWidget, keys: string, files: readonly ReaderFile[]): [string, readonly ReaderFile[]] {
  const scenario = files.find((file) => widget.scenario?.isMeantAsOne(textOf(file)));
  if (!scenario) return [keys, files];
  const merged = new URLSearchParams(widget.scenario!.read(textOf(scenario)));
  for (const [key, value] of new URLSearchParams(keys)) merged.set(key, value);
  if (keys) for (const key of ['v', 'sum']) merged.delete(key);
  return [merged.toString(), files.filter((file) => file !== scenario)];
}

export async function runLink(link: string, given: readonly ReaderFile[] = []): Promise<Report> {
  const isScenario = /^[^#?]*\.json$/i.test(link);
  const id = isScenario ? SCENARIO_WIDGET : splitLink(link).id;
  const widget = await importWidget(id);
  const [keys, files] = isScenario
    ? [widget.scenario!.read(textOf(readFile(link))), given]
    : withScenario(widget, splitLink(link).keys, given);
  const card = await cardWithOutages(id);
  const { setting, notices } = readLink(card, keys);
  try {
    return reportOf(card, setting.seed, await evaluate(widget, setting, { files }), notices);
  } catch (error) {
    // A key that was ignored is often the real cause.
    if (error instanceof Refusal) error.message = [...notices, error.message].join(' ');
    throw error;
  }
}

/** Returns the exit status. */
export async function runLinks(links: string[], dataPaths: string[]): Promise<number> {
  let status = 0;
  let files: ReaderFile[] | undefined;
  for (const link of links) {
    try {
      files ??= dataPaths.map(readFile);
      console.log(JSON.stringify(await runLink(link, files)));
    } catch (error) {
      console.log(JSON.stringify({ error: messageOf(error) }));
      status = 2;
    }
  }
  return status;
}
