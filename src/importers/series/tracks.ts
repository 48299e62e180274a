// From a table, wide or long, to its series: a name, times and values for each.
import { Refusal } from '#sims/kernel/limits.ts';
import type { SeriesChoices } from '../choices.ts';
import { holdsNumbers, isMissing, isNumber, numberReader, type Numbers } from '../table/numbers.ts';
import { countsRows, rowCount, sampleOf, type Column, type Table } from '../table/table.ts';
import type { Times } from '../table/times.ts';
import { localClock, type Zone } from '../table/zone.ts';
import { isReadAsLog, logCounts } from './log-counts.ts';
import { meaningOf, wordsOf, type Meaning } from './names.ts';
import { findTimeColumns, holdsTimes, timesOf } from './time-column.ts';

export interface Track extends Meaning {
  name: string;
  table: Table;
  /** Ascending. */
  timesMs: Float64Array;
  /** In the order of `timesMs`. Read when first asked for, so that a column that is not used cannot be refused. */
  numbers(): Numbers;
  /** A value as the file writes it. */
  cellAt(index: number): string;
  /** One row for each request, at any moment. */
  isLog: boolean;
  statistic?: string;
  /** Which rows of a log it counts. */
  tells?: string;
  /** Why its role may not be what it seems. */
  doubt?: string;
}

/** With no `requests`, the traffic is `good` plus `errors`. With no `errors`, they are `requests` less `good`. */
export type Roles = Record<'requests' | 'errors' | 'good', Track[]>;

export interface Tracks {
  tracks: Track[];
  timeColumn: string;
  clock: 'zoned' | 'local' | 'undated';
}

interface Context {
  choices: SeriesChoices;
  zone: Zone;
  notices: string[];
}

const MOST_TRACKS = 5000;
const LABEL_NAME =
  /^(http|response|(rpc )?grpc)? ?(status ?(code|class)?|code)$|^(port|shard|instance|host|pod|node|server|version|le|table)$/;
/** Columns whose cells are the names of series, and columns whose names say nothing. */
const NAMING =
  /^(series|serie|query|group|metric( name)?|name|target|field|measurement|variable|key|type|label|legend|column \d+)$/;
const NAMELESS = /^(value|values|metric value|wert|valeur|valor|valore|waarde|n|sum|y|column \d+)$/;

export const sumOf = (track: Track): number => track.numbers().values.reduce((sum, value) => sum + (value || 0), 0);
/** A series with no name goes by its file's. */
export const calledOf = ({ name, table }: Track): string => (name === 'value' ? table.file : name);
export const isShare = (track: Track): boolean => track.isShare || track.numbers().unit === 'percent';

const isNameless = ({ name }: Column): boolean => NAMELESS.test(wordsOf(name));

/** Once a query has summed it, `is_error` is a count. */
const isLabel = ({ name, cells }: Column): boolean =>
  LABEL_NAME.test(wordsOf(name)) || (wordsOf(name) === 'is error' && !cells.some((cell) => Number(cell) > 1));

/** The rows of each series, under the text that its labels add to a name. */
function groupRows(labels: Column[], { ms }: Times, file: string): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  const isNaming = labels.map(({ name }) => NAMING.test(wordsOf(name)));
  function rowsOfNew(row: number): number[] {
    const names = labels.filter((_, at) => isNaming[at]).map(({ cells }) => cells[row]);
    const pairs = labels.filter((_, at) => !isNaming[at]).map(({ name, cells }) => `${name}="${cells[row]}"`);
    const key = `${names.join(' ').trim()}\0${pairs.length > 0 ? `{${pairs.join(', ')}}` : ''}`;
    if (!groups.has(key)) groups.set(key, []);
    if (groups.size > MOST_TRACKS)
      throw new Refusal(`${file} has more series than the limit of 5,000. Add them up in the query, by status.`);
    return groups.get(key)!;
  }
  // A name is slow to write, so rows are matched by their cells.
  const byCells = new Map<string, number[]>();
  for (let row = 0; row < ms.length; row++) {
    if (Number.isNaN(ms[row])) continue;
    let key = '';
    for (const { cells } of labels) key += `${cells[row]}\0`;
    const rows = byCells.get(key) ?? byCells.set(key, rowsOfNew(row)).get(key)!;
    rows.push(row);
  }
  return groups;
}

function valuesAt(rows: number[], valueOf: (row: number) => number): Float64Array {
  const values = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) values[at] = valueOf(rows[at]!);
  return values;
}

/** Some rows in order of time, and those times in UTC. */
function inOrder(rows: number[], { ms, isLocal }: Times, zone: Zone): { rows: number[]; timesMs: Float64Array } {
  const toUtc = localClock(zone, ms[rows[0]!]! > ms[rows.at(-1)!]!);
  const timesMs = valuesAt(rows, (row) => (isLocal[row] ? toUtc(ms[row]!) : ms[row]!));
  if (timesMs.every((time, at) => at === 0 || time >= timesMs[at - 1]!)) return { rows, timesMs };
  const order = rows.map((_, at) => at).sort((a, b) => timesMs[a]! - timesMs[b]!);
  return { rows: order.map((at) => rows[at]!), timesMs: timesMs.sort() };
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** A column that is named as a count must read as one, or be refused. It is never passed over as text. */
function holdsAmounts(column: Column): boolean {
  if (isLabel(column)) return false;
  const { role } = meaningOf(column.name);
  const isCount = role !== null && role !== 'unrelated' && !/message|reason|text|url|uri|path|name/i.test(column.name);
  return holdsNumbers(column) || (isCount && (column.cells.some(isNumber) || /^[<>~]?\d/.test(column.cells[0]!)));
}

/** Everything but the times, as columns of numbers and the labels that part their rows into series. */
function sortColumns(table: Table, timeColumns: Column[], times: Times): { values: Column[]; labels: Column[] } {
  const isIdle = (column: Column): boolean =>
    holdsTimes(column) || (!meaningOf(column.name).role && (column.cells.every(isMissing) || countsRows(column)));
  const rest = table.columns.filter((column) => !timeColumns.includes(column));
  if (table.isOneSeries) return { values: rest, labels: [] };
  const filled = rest.filter((column) => !isIdle(column));
  const values = filled.filter(holdsAmounts);
  const texts = filled.filter((column) => !values.includes(column));
  // Text beside one row for each time is a remark, unless it is all that names the numbers.
  const isOnlyName = values.length === 1 && (isNameless(values[0]!) || texts.some(isLabel));
  const hasRepeats = (): boolean => times.ms.toSorted().some((ms, at, sorted) => ms === sorted[at - 1]);
  return { values, labels: texts.length > 0 && (isOnlyName || hasRepeats()) ? texts : [] };
}

function meaningIn(column: Column, seriesName: string, labelText: string, name: string, isAlone: boolean): Meaning {
  if (column.role) return { ...meaningOf(''), role: column.role };
  if (isAlone || isNameless(column)) return meaningOf(name);
  // Among several columns, "errors" says what is counted, and the name beside it only where.
  const meaning = meaningOf(column.name + labelText);
  return seriesName ? { ...meaning, labels: { ...meaning.labels, series: seriesName } } : meaning;
}

function tracksOfTable(table: Table, timeColumns: Column[], times: Times, context: Context): Track[] {
  const { choices, zone, notices } = context;
  const { values, labels } = sortColumns(table, timeColumns, times);
  const groups = rowCount(table) > 0 ? groupRows(labels, times, table.file) : new Map([['\0', []]]);
  const read = numberReader(table, values, choices.decimal);
  const wholeColumns = values.map((column) => once(() => read(column, notices)));
  // Series that share a column may each have a unit of their own.
  const hasUnits = values.map(
    ({ cells }) => groups.size > 1 && sampleOf(cells).some((cell) => /\d.*[%/]|\d ?[a-z]p[sm]/.test(cell)),
  );
  return [...groups].flatMap(([key, unsorted]) => {
    const [seriesName, labelText] = key.split('\0') as [string, string];
    const { rows, timesMs } = inOrder(unsorted, times, zone);
    return values.map((column, at): Track => {
      const name = `${seriesName} ${isNameless(column) && key !== '\0' ? '' : column.name}`.trim() + labelText;
      const numbers = once((): Numbers => {
        if (hasUnits[at]) return read({ name, cells: rows.map((row) => column.cells[row]!), rows }, notices);
        const whole = wholeColumns[at]!();
        return { ...whole, values: valuesAt(rows, (row) => whole.values[row]!) };
      });
      const cellAt = (index: number): string => column.cells[rows[index]!] ?? '';
      const meaning = meaningIn(column, seriesName, labelText, name, values.length === 1);
      return { ...meaning, name, table, timesMs, numbers, cellAt, isLog: false, statistic: column.statistic };
    });
  });
}

function tracksOfLog(table: Table, times: Times, { choices, zone, notices }: Context): Track[] {
  const { rows, timesMs } = inOrder(groupRows([], times, table.file).get('\0') ?? [], times, zone);
  return logCounts(table, choices, notices).map(({ counts, ...named }) => {
    const valueOf = (row: number): number => (counts(row) ? 1 : 0);
    const numbers = once(() => ({ values: valuesAt(rows, valueOf), unit: null, resolution: 1, abbreviated: null }));
    const cellAt = (index: number): string => String(valueOf(rows[index]!));
    return { ...meaningOf(''), ...named, table, timesMs, numbers, cellAt, isLog: true };
  });
}

export function tracksOf(table: Table, context: Context): Tracks {
  const { choices, notices } = context;
  const timeColumns = table.isOneSeries ? table.columns.slice(0, 1) : findTimeColumns(table, choices.time);
  const times = timesOf(table, timeColumns, choices, notices);
  return {
    tracks: isReadAsLog(table, choices)
      ? tracksOfLog(table, times, context)
      : tracksOfTable(table, timeColumns, times, context),
    timeColumn: timeColumns.map(({ name }) => name).join(' + '),
    clock: !times.hasDates ? 'undated' : times.isLocal.includes(1) ? 'local' : 'zoned',
  };
}

/** Two exports of the same series for stretches of time that follow each other, and may overlap, become one. */
export function joinContinued(tracks: Track[]): Track[] {
  const first = tracks.filter(({ table }) => table.file === tracks[0]!.table.file);
  const second = tracks.slice(first.length);
  const isSameKind =
    first.length === second.length && first.every(({ name }) => second.some((other) => other.name === name));
  // One series in each file, over the same time, is requests and errors.
  const isPair = new Set(first.map(({ role }) => role)).size === 1;
  if (!isSameKind || isPair || first[0]?.isLog) return tracks;
  return first.map((track) => {
    const other = second.find(({ name }) => name === track.name)!;
    const times = [...track.timesMs, ...other.timesMs];
    const order = times.map((_, at) => at).sort((a, b) => times[a]! - times[b]!);
    const numbers = once(() => {
      const values = [...track.numbers().values, ...other.numbers().values];
      return { ...track.numbers(), values: Float64Array.from(order, (at) => values[at]!) };
    });
    return { ...track, timesMs: Float64Array.from(times).sort(), numbers };
  });
}
