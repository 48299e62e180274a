// What the JSON formats share, and JSON that is only a list of records.
import { Refusal } from '#sims/kernel/limits.ts';
import { MAX_FILE_ROWS } from '../file-limits.ts';
import { formatCount } from '#quantities/format.ts';
import { strayNotice } from '../messages.ts';
import { tooManyRows, type Column, type Table } from '../table/table.ts';

export type Fields = Record<string, unknown>;
/** A table that does not yet know its file. */
export type Part = Omit<Table, 'file' | 'notices'> & { notices?: string[] };

const MOST_KEYS = 200;
const DEEPEST = 5;
const LONGEST_MESSAGE = 400;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const fields = (value: unknown): Fields => (isFields(value) ? value : {});
export const items = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const cellOf = (value: unknown): string =>
  typeof value === 'object' || value === undefined ? '' : String(value);
export const nth = (points: unknown, index: number): unknown[] => items(points).map((point) => items(point)[index]);

export const answeredWithError = (tool: string, error: unknown): Refusal =>
  new Refusal(`${tool} answered with an error, and no data: ${cellOf(error).slice(0, LONGEST_MESSAGE)}`);

export const partialNotice = (tool: string): string =>
  `${tool} marks this data as partial: it is one page of the answer, and an incident may lie in the rest. Fetch every page, or ask for a shorter range.`;

export function labelled(name: unknown, labels: Fields): string {
  const pairs = Object.entries(labels).map(([key, value]) => `${key}="${cellOf(value)}"`);
  return cellOf(name) + (pairs.length > 0 ? `{${pairs.join(', ')}}` : '');
}

export function seriesPart(
  format: string,
  name: string,
  times: unknown[],
  values: unknown[],
  known: Pick<Column, 'role' | 'statistic'> = {},
): Part {
  if (times.length > MAX_FILE_ROWS) throw tooManyRows('The file');
  if (times.length !== values.length) {
    throw new Refusal(
      `A series in this ${format} answer has ${times.length} times and ${values.length} values. Export it again.`,
    );
  }
  const columns = [
    { name: 'time', cells: times.map(cellOf) },
    { name: name || 'value', cells: values.map(cellOf), ...known },
  ];
  return { format, columns, isOneSeries: true, isSummary: true };
}

/** A nested key is named by its path, as `request.method`. */
export function recordsPart(list: unknown[], format = 'JSON'): Part {
  if (list.length > MAX_FILE_ROWS) throw tooManyRows('The file');
  const columns = new Map<string, Column>();
  function add(value: unknown, name: string, row: number, depth: number): void {
    if (depth === 0 && Array.isArray(value)) return value.forEach((cell, at) => add(cell, `column ${at + 1}`, row, 1));
    if (depth < DEEPEST && isFields(value)) {
      // Elasticsearch wraps each aggregate as { "errors": { "value": 12 } }.
      const isWrapped = depth > 0 && 'value' in value && Object.keys(value).length === 1;
      for (const key in value) add(value[key], isWrapped ? name : depth ? `${name}.${key}` : key, row, depth + 1);
      return;
    }
    let column = columns.get(name);
    if (!column && columns.size < MOST_KEYS)
      columns.set(name, (column = { name, cells: new Array<string>(list.length).fill('') }));
    if (column) column.cells[row] = cellOf(value);
  }
  list.forEach((record, row) => add(record, 'column 1', row, 0));
  return { format, columns: [...columns.values()] };
}

/** A list of records, an object that holds one, or an object of columns. */
export function records(json: unknown): Part[] | null {
  if (Array.isArray(json)) return json.length > 0 ? [recordsPart(json)] : [];
  const lists = Object.entries(fields(json)).filter(([, value]) => items(value).length > 0) as [string, unknown[]][];
  const [, first] = lists[0] ?? [];
  if (!first) return null;
  if (typeof first[0] === 'object') return lists.length === 1 ? [recordsPart(first)] : null;
  if (lists.some(([, list]) => list.length !== first.length)) return null;
  return [{ format: 'JSON', columns: lists.map(([name, list]) => ({ name, cells: list.map(cellOf) })) }];
}

/** One record on each line. A log may end in half a line. */
function parseLines(file: string, text: string, notices: string[]): unknown[] {
  const lines = text.split(/\r?\n|\r/, MAX_FILE_ROWS + 2);
  if (lines.length > MAX_FILE_ROWS + 1) throw tooManyRows(file);
  const list: unknown[] = [];
  let [broken, firstBroken] = [0, 0];
  const problem = (): string => `In ${file}, line ${formatCount(firstBroken)} is broken JSON`;
  lines.forEach((line, at) => {
    try {
      if (!/^\s*($|#|\/\/)/.test(line)) list.push(JSON.parse(line));
    } catch {
      firstBroken ||= at + 1;
      strayNotice(problem(), ++broken, lines.length, 'Keep only the lines that are JSON.');
    }
  });
  if (broken > 0) notices.push(strayNotice(problem(), broken, lines.length, ''));
  return list;
}

export function parseJson(file: string, text: string, notices: string[]): unknown {
  if (/^[ \t]*\{.*\}[ \t]*[\r\n]\s*\{/m.test(text.slice(0, 100_000))) return parseLines(file, text, notices);
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${file} is broken JSON, perhaps cut short (${(error as Error).message}). Export it again.`);
  }
}
