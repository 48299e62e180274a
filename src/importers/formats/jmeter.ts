// JMeter's results in CSV. Its "Latency" is the time to the first byte, so `elapsed` is the latency.
import { range } from 'd3-array';
import { plural } from '#quantities/format.ts';
import { unlessRefused } from '../question.ts';
import { columnNamed, hasColumns, keepRows, mostly, rowCount, type Table } from '../table/table.ts';
import { readTimes } from '../table/times.ts';

const DEFAULT_COLUMNS = 'timeStamp elapsed label responseCode responseMessage threadName dataType success'.split(' ');
const SUB_RESULT = /-\d+$/;

/** Before version 3 there was no header by default. */
function withHeader(table: Table): Table {
  const [first, , , , , , , flags] = table.columns;
  const isIts =
    first?.name === 'column 1' &&
    flags &&
    mostly(first, (cell) => /^1\d{12}$/.test(cell)) &&
    mostly(flags, (cell) => /^(true|false)$/.test(cell));
  return isIts
    ? { ...table, columns: table.columns.map(({ name, cells }, at) => ({ name: DEFAULT_COLUMNS[at] ?? name, cells })) }
    : table;
}

/** A Transaction Controller adds a row that sums up other calls. */
function withoutTransactions(table: Table): Table {
  const messages = columnNamed(table, 'responseMessage')?.cells;
  const calls = keepRows(table, (row) => !messages?.[row]!.startsWith('Number of samples in transaction'));
  return rowCount(calls) > 0 ? calls : table;
}

/** The redirects and embedded resources of "Basket" follow it as "Basket-0" and "Basket-1", within its time. */
function withoutSubResults(table: Table): Table {
  const [labels, threads, elapsed] = ['label', 'threadName', 'elapsed'].map((name) => columnNamed(table, name)?.cells);
  const [names, stamps] = [new Set(labels), columnNamed(table, 'timeStamp')];
  const parentOf = (label: string): string => (SUB_RESULT.test(label) ? label.replace(SUB_RESULT, '') : '\0');
  if (!labels || !stamps || ![...names].some((label) => names.has(parentOf(label)))) return table;
  const startsMs = unlessRefused(() => readTimes(stamps).ms, new Float64Array());
  // Some spellings of the time leave out its milliseconds.
  const slackMs = startsMs.every((ms) => ms % 1000 === 0) ? 1000 : 1;
  const [endsMs, isPart] = [new Map<string, number>(), new Uint8Array(labels.length)];
  const inOrder = range(labels.length).sort(
    (a, b) => startsMs[a]! - startsMs[b]! || labels[a]!.length - labels[b]!.length,
  );
  for (const row of inOrder) {
    const [thread, label, endMs] = [threads?.[row] ?? '', labels[row]!, startsMs[row]! + parseFloat(elapsed![row]!)];
    if (endMs <= endsMs.get(`${thread} ${parentOf(label)}`)! + slackMs) isPart[row] = 1;
    endsMs.set(`${thread} ${label}`, Math.max(endMs, endsMs.get(`${thread} ${label}`) ?? 0));
  }
  return keepRows(table, (row) => !isPart[row]);
}

export function jMeter(given: Table): Table | null {
  const table = withHeader(given);
  // Others borrow its names for fractions of a second.
  const isIts =
    hasColumns(table, 'elapsed') &&
    ['responseCode', 'threadName', 'label'].some((name) => hasColumns(table, name)) &&
    !mostly(columnNamed(table, 'elapsed')!, (cell) => Number(cell) % 1 > 0);
  if (!isIts) return null;
  const samples = withoutTransactions(table);
  const calls = withoutSubResults(samples);
  const leftOut = (what: string, before: Table, after: Table): string[] =>
    after === before ? [] : [`Left out, as ${what}: ${plural(rowCount(before) - rowCount(after), 'row')}.`];
  const notices = [
    ...table.notices,
    ...leftOut('transactions that sum up other calls', table, samples),
    ...leftOut('redirects and embedded resources that their call includes', samples, calls),
  ];
  return { ...calls, format: 'JMeter', isLog: true, latency: { column: 'elapsed', unit: 'ms' }, notices };
}
