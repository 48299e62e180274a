// A scenario as a JSON file. It holds what a link holds, under the same names.
import { Refusal } from '#sims/kernel/limits.ts';
import { READING_GROUP } from '#importers/file-reading.ts';
import { defaultsOf, text, type ListRow, type Param, type Params, type Value } from '#contract/params.ts';
import { quote, readValue, sameValue, writeValue } from '#contract/values.ts';
import { MAX_READ_CHARS, NOTE, TITLE } from '#link/link.ts';
import { SEED } from '#link/setting.ts';
import { scenarioIn } from './keys.ts';
import { PARAMS } from './params.ts';

const FORMAT = 'past-the-knee-lab';
const VERSION = 1;
export const MAX_SCENARIO_BYTES = 1_000_000;
/** A file spells out the defaults that a link leaves out. */
const SPARE_CHARS = 5000;
const FILE_NAME = text({ label: 'File', default: '', maxLength: 255 });

/** What a link holds besides parameters. */
const EXTRAS: Params = {
  title: TITLE,
  note: NOTE,
  seed: SEED,
  data: text({ label: 'Data', default: '', maxLength: MAX_READ_CHARS }),
};

type Json = Record<string, unknown>;
const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function toJson(param: Param, value: Value): unknown {
  if (param.kind !== 'list') return param.kind === 'duration' || value === Infinity ? writeValue(param, value) : value;
  return (value as ListRow[]).map((row) => {
    const given = Object.entries(param.fields).filter(([name, field], at) => at === 0 || row[name] !== field.default);
    return Object.fromEntries(given.map(([name, field]) => [name, toJson(field, row[name]!)]));
  });
}

function valuesToJson(values: object): Json {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [name, toJson((PARAMS as Params)[name]!, value as Value)]),
  );
}

export function fitsAScenario(keys: string): boolean {
  return keys.length + SPARE_CHARS <= MAX_READ_CHARS || !new URLSearchParams(keys).has('data');
}

/** A file leaves these out while they have their defaults. */
const OPTIONAL = ['fit', 'fitGuesses', 'pageBy', 'effort', 'pick', 'view'];

export function writeScenario(keys: string): string {
  const { params, change, title, note, seed, fileNames, data } = scenarioIn(keys);
  const isGiven = ([name, value]: [string, unknown]): boolean => {
    const param = (PARAMS as Params)[name]!;
    const isOptional =
      param.group === READING_GROUP || OPTIONAL.includes(name) || writeValue(param, param.default) === '';
    return !isOptional || !sameValue(param, value as Value, param.default);
  };
  const file = {
    format: FORMAT,
    version: VERSION,
    title: title || undefined,
    note: note || undefined,
    seed,
    ...valuesToJson(Object.fromEntries(Object.entries(params).filter(isGiven))),
    compare: change ? valuesToJson(change) : undefined,
    files: fileNames.length > 0 ? fileNames : undefined,
    data: data ?? undefined,
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

const wrong = (place: string, problem: string): Refusal =>
  new Refusal(`The scenario file is wrong at ${place}: ${problem}`);

function readFields(table: Params, json: unknown, place: string): [string, Value][] {
  if (!isObject(json)) throw wrong(place, 'it must be an object, in { and }.');
  return Object.entries(json).map(([name, value]) => {
    const within = place ? `${place}.${name}` : name;
    if (!Object.hasOwn(table, name))
      throw wrong(quote(within), `there is no such setting. There are ${Object.keys(table).join(', ')}.`);
    return [name, fromJson(table[name]!, value, within)];
  });
}

function fromJson(param: Param, json: unknown, place: string): Value {
  if (param.kind !== 'list') {
    if (typeof json === 'object') throw wrong(place, 'it must be a number, text, true or false.');
    const reading = readValue(param, String(json));
    if (reading.problem !== undefined) throw wrong(place, reading.problem);
    return reading.value;
  }
  if (!Array.isArray(json)) throw wrong(place, 'it must be a list, in [ and ].');
  if (json.length > param.maxRows)
    throw wrong(place, `it has ${json.length} entries, and the limit is ${param.maxRows}.`);
  if (json.length < (param.minRows ?? 0)) throw wrong(place, `it needs at least one ${param.rowName}.`);
  return json.map((row, index) => {
    const given = Object.fromEntries(readFields(param.fields, row, `${place}[${index}]`));
    return { ...defaultsOf(param.fields), ...given } as ListRow;
  });
}

/** Tells a scenario, even a broken one, from an export of metrics. */
export function isMeantAsScenario(fileText: string): boolean {
  return /^\s*\{[^]*"(format|services)"/.test(fileText);
}

function parse(fileText: string): Json {
  if (fileText.length > MAX_SCENARIO_BYTES) throw tooLargeForAScenario();
  let json: unknown;
  try {
    json = JSON.parse(fileText.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw new Refusal(`The scenario file is not valid JSON: ${(error as Error).message.slice(0, 200)}.`);
  }
  if (isObject(json) && json.format === undefined && 'fingerprint' in json && 'link' in json)
    throw new Refusal(
      'This is an exported result, not a scenario file. Open the "link" in it to get the scenario back.',
    );
  if (!isObject(json) || json.format !== FORMAT)
    throw new Refusal(`This is not a scenario file: it lacks "format": "${FORMAT}".`);
  if (json.version === VERSION) return json;
  const found =
    typeof json.version === 'number' ? `is version ${quote(String(json.version))}` : 'has no version number';
  throw new Refusal(`The scenario file ${found}, and this copy of the book reads version ${VERSION}.`);
}

export function tooLargeForAScenario(): Refusal {
  return new Refusal('This file is larger than the limit of 1 MB for a scenario.');
}

/** The keys of a link. Nothing is passed over: any fault refuses the whole file. */
export function readScenario(fileText: string): string {
  const { format, version, compare = {}, files = [], ...settings } = parse(fileText);
  if (!Array.isArray(files)) throw wrong('files', 'it must be a list of names, in [ and ].');
  const table: Params = { ...PARAMS, ...EXTRAS };
  const pairsOf = (fields: [string, Value][], prefix: string): string[][] =>
    fields.map(([name, value]) => [prefix + name, writeValue(table[name]!, value)]);
  const keys = new URLSearchParams([
    ...files.map((name, index) => ['file', String(fromJson(FILE_NAME, name, `files[${index}]`))]),
    ...pairsOf(readFields(table, settings, ''), ''),
    ...pairsOf(readFields(PARAMS, compare, 'compare'), 'b.'),
  ]).toString();
  if (keys.length > MAX_READ_CHARS)
    throw new Refusal('This scenario is longer than the limit of 64 kB for a link. Shorten its note or its data.');
  return keys;
}
