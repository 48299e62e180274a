// The way in for a reader's latencies: a pasted list, a table, a log, or a load generator's results.
import { Refusal } from '#sims/kernel/limits.ts';
import type { Progress } from '#sims/kernel/simulation.ts';
import { MAX_FILE_ROWS } from './file-limits.ts';
import type { FileColumn } from './file-reading.ts';
import { formatCount, formatDuration, plural } from '#quantities/format.ts';
import { defaultsOf } from '#contract/params.ts';
import type { ReaderFile } from '#contract/widget.ts';
import { LATENCY_CHOICES, type LatencyChoices } from './choices.ts';
import type { Latencies } from './data.ts';
import { candidatesOf, latencyColumns, tallyOf, type Candidate } from './latencies/columns.ts';
import { millisecondsOf } from './latencies/milliseconds.ts';
import { columnKeys, listed, quoted, setting } from './messages.ts';
import { fewEnough, outlineOf, PREVIEW_ROWS, shortCell } from './preview.ts';
import { fileReader, unlessRefused, type Preview } from './question.ts';
import { numberReader } from './table/numbers.ts';
import { openFile } from './table/open.ts';
import { outcomesOf } from './table/outcomes.ts';
import { placeOf, tooManyRows } from './table/table.ts';

const FEWEST_FOR_A_SUM = 10;
const USES = { column: 'Latency' };

/** Many calls at the very top are the mark of a timeout that the file does not mention. */
function pileNotice(sortedMs: Float64Array): string[] {
  const slowestMs = sortedMs.at(-1)!;
  const piled = sortedMs.length - sortedMs.findIndex((ms) => ms >= 0.99 * slowestMs);
  const isPile = piled >= Math.max(5, sortedMs.length / 200) && slowestMs > 2 * sortedMs[sortedMs.length >> 1]!;
  if (!isPile) return [];
  return [
    `${formatCount(piled)} calls pile up at ${formatDuration(slowestMs)}. If a timeout stopped them, the tail is cut off, and they are only known to take at least that long.`,
  ];
}

/** A spreadsheet's sum, at the foot of a column with no label beside it. */
function endsInSum(values: Float64Array): boolean {
  const above = values.subarray(0, -1).reduce((sum, value) => sum + (value || 0), 0);
  return values.length > FEWEST_FOR_A_SUM && above > 0 && Math.abs(values.at(-1)! - above) <= 1e-6 * above;
}

function columnsOf(all: Candidate[], used: Candidate[]): FileColumn[] {
  const keys = columnKeys(all.map(({ column }) => column.name));
  return all.map((one, at) => ({ name: one.column.name, key: keys[at]!, use: used.includes(one) ? 'column' : '' }));
}

function read([file]: readonly ReaderFile[], choices: LatencyChoices, progress: Progress): Latencies {
  const tables = openFile(file!, (fraction) => progress(0.7 * fraction));
  if (tables.length === 0) throw new Refusal(`${file!.name} is empty of data.`);
  const notices = tables.flatMap((table) => table.notices);
  const all = candidatesOf(tables);
  const used = latencyColumns(all, file!.name, choices.column, notices);
  const tally = used.length === 1 ? tallyOf(used[0]!) : undefined;

  const [allMs, timedOutMs, units] = [[] as number[], [] as number[], new Set<string>()];
  let [failed, blank, judgedBy] = [0, 0, ''];
  for (const candidate of used) {
    const { table } = candidate;
    const outcomes = outcomesOf(table);
    const { ms: values, unitWords } = millisecondsOf(candidate, choices, notices);
    const weights = tally && numberReader(table, [candidate.column, tally], choices.decimal)(tally, notices).values;
    units.add(unitWords);
    judgedBy ||= outcomes?.column.name ?? '';
    const hasSum = endsInSum(values);
    if (hasSum) notices.push(`Left out as the sum of the rows above it: ${placeOf(table, values.length - 1)}.`);
    (hasSum ? values.subarray(0, -1) : values).forEach((ms, row) => {
      const calls = weights?.[row] ?? 1;
      if (!Number.isInteger(calls) || calls < 0)
        throw new Refusal(`The count on ${placeOf(table, row)} is not a whole number of calls.`);
      if (allMs.length + calls > MAX_FILE_ROWS) throw tooManyRows(table.file);
      if (Number.isNaN(ms)) return void blank++;
      const [hasFailed, hasTimedOut] = [outcomes?.hasFailed(row), outcomes?.hasTimedOut(row)];
      if (hasFailed && (!hasTimedOut || choices.failures === 'drop')) failed += calls;
      if (hasFailed && choices.failures === 'drop') return;
      for (let call = 0; call < calls; call++) {
        allMs.push(ms);
        if (hasTimedOut) timedOutMs.push(ms);
      }
    });
  }
  if (allMs.length === 0)
    throw new Refusal(
      failed
        ? `Every call failed. To see them, set ${setting('failures', 'keep')}.`
        : `${file!.name} has no latencies in it.`,
    );
  const sortedMs = Float64Array.from(allMs).sort();
  if (blank > 0)
    notices.push(
      `Left out, having no latency: ${plural(blank, 'row')}. If those calls timed out, the real tail is longer.`,
    );
  if (failed > 0 && choices.failures === 'keep') {
    notices.push(
      `The latencies include ${plural(failed, 'failed call')}, and failures are often quick. To see only the others, set ${setting('failures', 'drop')}.`,
    );
  }
  if (timedOutMs.length === 0) notices.push(...pileNotice(sortedMs));

  const failures = failed + timedOutMs.length;
  const fate = failures ? `${formatCount(failures)}, ${choices.failures === 'drop' ? 'left out' : 'kept'}` : 'none';
  const range = `from ${formatDuration(sortedMs[0]!)} to ${formatDuration(sortedMs.at(-1)!)}`;
  const names = listed(used.map(({ column }) => column.name));
  return {
    sortedMs,
    timedOutMs: Float64Array.from(timedOutMs).sort(),
    reading: {
      facts: [
        ['Format', used[0]!.table.format],
        ['Latency', names + (tally ? `, as often as ${quoted(tally.name)} says` : '')],
        ['Unit', [...units].join(', ')],
        ['Failures', judgedBy ? `${fate}, going by ${quoted(judgedBy)}` : 'the file does not say'],
        ['Totals', `${plural(sortedMs.length, 'call')}, ${range}`],
      ],
      columns: columnsOf(all, used),
      uses: USES,
      notices: [...new Set(notices)],
    },
  };
}

function preview([file]: readonly ReaderFile[], choices: LatencyChoices): Preview {
  const all = candidatesOf(openFile(file!));
  const used = latencyColumns(all, file!.name, choices.column, []);
  const columns = fewEnough(columnsOf(all, used).map((column, at) => ({ ...column, candidate: all[at]! })));
  return {
    rows: { heading: 'Row', names: used[0]!.column.cells.slice(0, PREVIEW_ROWS).map((_, row) => `${row + 1}`) },
    columns: columns.map(({ candidate: { table, column }, ...named }) => {
      const read = numberReader(table, [column], choices.decimal);
      const values = unlessRefused(() => read(column, []).values, new Float64Array());
      const firstCells = column.cells.slice(0, PREVIEW_ROWS).map(shortCell);
      return { ...named, firstCells, outline: outlineOf(values, (row) => row / (values.length - 1)) };
    }),
    uses: USES,
  };
}

/** Reads the first file. Throws a `Refusal` that names the cause, or an `AmbiguousFile` that asks. */
export const readLatencies = fileReader({ defaults: defaultsOf(LATENCY_CHOICES), read, preview });
