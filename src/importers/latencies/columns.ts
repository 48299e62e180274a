// Which column holds one latency for each call.
import { Refusal } from '#sims/kernel/limits.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { hasPercentiles } from '../formats/wrong-kinds.ts';
import { columnKeys, listed, MOST_COLUMNS_SHOWN, namedColumns, quoted, setting } from '../messages.ts';
import { Doubt } from '../question.ts';
import { meaningOf, wordsOf } from '../series/names.ts';
import { holdsNumbers, isMissing } from '../table/numbers.ts';
import { outcomesOf, saysOutcome } from '../table/outcomes.ts';
import { columnNamed, countsRows, sampleOf, type Column, type Table } from '../table/table.ts';
import { isTime, readTimes } from '../table/times.ts';
import { isLatencyName, isSummaryName, mayBeLatencyName, unitNamed } from './names.ts';

export interface Candidate {
  table: Table;
  column: Column;
}

const WEIGHT_NAME = /^(count|calls|n|frequency|weight|requests)$/;
/** Parts of a call, which its total includes. */
const PHASE = /upstream|connect|dns|tls|queue|first byte|ttfb/;
const FEWEST_FOR_A_PATTERN = 4;

const SUMMARIES =
  'These are summaries, such as percentiles or averages, and not single requests. A percentile of them is not the overall percentile. Give one latency for each request, from a log or a load test.';

const isStamps = ({ cells }: Column): boolean =>
  sampleOf(cells).filter(isTime).length > 0.9 * Math.min(200, cells.length);

const isStatuses = ({ cells }: Column): boolean =>
  sampleOf(cells).every((cell) => /^(000|20[014]|30[124]|4[02]\d|50\d)$/.test(cell));

export const isFormatsOwn = ({ table, column }: Candidate): boolean =>
  !!table.latency && columnNamed(table, table.latency.column) === column;

/** Every column of numbers, in the order in which a choice counts them. */
export function candidatesOf(tables: Table[]): Candidate[] {
  const all = tables.flatMap((table) => table.columns.map((column) => ({ table, column })));
  return all.filter(({ table, column }) => {
    if (!holdsNumbers(column) || column.cells.every(isMissing)) return false;
    const isSurelyNotTime = table.columns.length === 1 || isFormatsOwn({ table, column }) || isLatencyName(column.name);
    return isSurelyNotTime || !isStamps(column);
  });
}

function countsBeside({ table, column }: Candidate): Column | undefined {
  function isCount(other: Column): boolean {
    const { role, subject } = meaningOf(other.name);
    return WEIGHT_NAME.test(wordsOf(other.name)) || (role === 'requests' && subject === '' && !countsRows(other));
  }
  return table.columns.find((other) => other !== column && isCount(other) && holdsNumbers(other));
}

/** In a table of nothing else, the column that says how many calls had each latency. */
export function tallyOf(candidate: Candidate): Column | undefined {
  const { table, column } = candidate;
  const counts = countsBeside(candidate);
  const expected =
    counts && WEIGHT_NAME.test(wordsOf(counts.name)) ? [column, counts, outcomesOf(table)?.column] : null;
  return expected && table.columns.every((other) => expected.includes(other)) ? counts : undefined;
}

/** A dashboard has a point every step, where calls come at any moment. Grafana heads its times "Time". */
function isEvenlySpaced({ table, column }: Candidate): boolean {
  const stamps = table.columns.find((other) => other !== column && isStamps(other));
  if (!stamps || stamps.cells.length < FEWEST_FOR_A_PATTERN) return false;
  const { ms } = readTimes({ name: stamps.name, cells: stamps.cells.slice(0, 50) });
  const stepMs = ms[1]! - ms[0]!;
  const even = ms.filter((time, row) => time - ms[row - 1]! === stepMs);
  return Math.abs(stepMs) >= (stamps.name === 'Time' ? 1 : 10) * SECOND_MS && even.length >= 0.8 * (ms.length - 1);
}

function neverFalls({ cells }: Column): boolean {
  const values = sampleOf(cells).map(parseFloat);
  return values.length > 3 && values.every((value, at) => !(value < values[at - 1]!));
}

/** Why the likeliest column may all the same not be one latency for each call. */
function doubtAbout(candidate: Candidate): string | null {
  const { table, column } = candidate;
  const [name, counts] = [quoted(column.name), countsBeside(candidate)];
  // A pasted list may have any heading that gives its unit, or none.
  const isPlain = /^(column 1|values?)$/i.test(column.name) || unitNamed(column.name) || mayBeLatencyName(column.name);
  if (table.columns.length === 1 && (isPlain || /[a-z]$/.test(column.cells[0]!))) return null;
  if (counts && !tallyOf(candidate) && !table.isLog)
    return `Beside ${quoted(counts.name)}, each row may sum up many calls. Is ${name} the latency of single calls?`;
  if (!table.isLog && isEvenlySpaced(candidate))
    return `The rows are evenly spaced in time, like a dashboard’s summaries of many calls. Is ${name} the latency of single calls?`;
  if (isLatencyName(column.name)) return null;
  if (!mayBeLatencyName(column.name)) return `Nothing says that ${name} holds latencies. Does it?`;
  return neverFalls(column) ? `${name} never falls, like the time since the start. Does it hold latencies?` : null;
}

/** The columns that a name, or else their numbers, leave in the running. The likeliest is first. */
function contenders(all: Candidate[]): Candidate[] {
  const isFilled = ({ column }: Candidate): boolean =>
    sampleOf(column.cells).filter(isMissing).length < 0.9 * Math.min(200, column.cells.length);
  const where = (test: (column: Column) => boolean): Candidate[] =>
    all.filter((one) => test(one.column) && isFilled(one));
  const named = where(({ name }) => isLatencyName(name) && !PHASE.test(wordsOf(name)));
  const timed = where((column) => mayBeLatencyName(column.name) || isLatencyName(column.name));
  const rivals = timed.filter(
    (one) => !named.includes(one) && /elapsed/i.test(one.column.name) && !neverFalls(one.column),
  );
  if (named.length > 0) return [...named, ...rivals];
  const rest = where(
    (column) => !timed.some((one) => one.column === column) && !saysOutcome(column) && !meaningOf(column.name).role,
  );
  const unknown = rest.filter(({ column }) => all.length === 1 || !(countsRows(column) || isStatuses(column)));
  return [...timed, ...unknown];
}

export function latencyColumns(all: Candidate[], file: string, chosen: string, notices: string[]): Candidate[] {
  const names = all.map(({ column }) => column.name);
  const isSummary = ({ table, column }: Candidate): boolean => table.isSummary === true || isSummaryName(column.name);
  // A table of several metrics, one to a row, would mix them all.
  const metrics = new Set(
    all[0]?.table.latency ? [] : all[0]?.table.columns.find(({ name }) => /^metric([ _]?name)?$/i.test(name))?.cells,
  );
  if (metrics.size > 1)
    throw new Refusal(`The rows are of several metrics: ${listed([...metrics])}. Keep only those of the latency.`);
  const picked = chosen ? namedColumns(chosen, names, 'column').map((at) => all[at]!) : all.filter(isFormatsOwn);
  if (picked.some(isSummary)) notices.push(SUMMARIES);
  if (picked.length > 0) return picked;

  const found = contenders(all.filter((one) => !isSummary(one)));
  const [first] = found;
  const isNamed = first && (isLatencyName(first.column.name) || unitNamed(first.column.name));
  const hasLatencySummary = all.some((one) => isSummary(one) && (!isNamed || isLatencyName(one.column.name)));
  if (hasLatencySummary || all.some(({ table }) => hasPercentiles(table))) throw new Refusal(SUMMARIES);
  const isOfCounts =
    !all[0]?.table.isLog &&
    all[0]?.table.columns.some(isStamps) &&
    all.some(({ column }) => meaningOf(column.name).role === 'requests');
  if (!isNamed && (first ? isEvenlySpaced(first) && !first.table.isLog : isOfCounts)) {
    throw new Refusal(
      `${file} is a series of counts or summaries over time, such as the backtest reads. Give one latency for each request, from a log or a load test, or set ${setting('column')}.`,
    );
  }
  if (!first) {
    throw new Refusal(
      all[0]?.table.isLog || all.length > 0
        ? `${file} has no column of latencies. Log each call’s time, with $request_time in nginx or %D in Apache, or give one latency on each line.`
        : `${file} has no column of numbers. Give one latency on each line, such as 84 or 84 ms.`,
    );
  }
  const doubt =
    found.length > 1
      ? `Which of ${listed(found.map(({ column }) => column.name))} holds the latencies?`
      : doubtAbout(first);
  if (!doubt) return [first];
  const keys = columnKeys(names);
  const options = found
    .slice(0, MOST_COLUMNS_SHOWN)
    .map((one): [string, string] => [keys[all.indexOf(one)]!, one.column.name]);
  throw new Doubt(doubt, { column: options[0]![0] }, { column: options });
}
