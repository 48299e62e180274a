// What can be counted in a table with a row for each request: all of them, the failed, the slow, and each status.
import { least } from 'd3-array';
import { formatDuration } from '#quantities/format.ts';
import type { SeriesChoices } from '../choices.ts';
import { candidatesOf, latencyColumns } from '../latencies/columns.ts';
import { millisecondsOf } from '../latencies/milliseconds.ts';
import { isLatencyName } from '../latencies/names.ts';
import { listed, quoted } from '../messages.ts';
import { outcomesOf, type Outcomes } from '../table/outcomes.ts';
import { columnNamed, type Table } from '../table/table.ts';
import { meaningOf } from './names.ts';
import type { Role } from './statuses.ts';
import { tally } from '../tally.ts';

interface Count {
  name: string;
  role: Role;
  tells: string;
  doubt?: string;
  counts(row: number): boolean;
}

export const SLOW_ROWS = 'slow rows';
const MOST_STATUSES = 30;

/** The reader may name a column of counts in what looks like a log, or set a threshold on a list of calls. */
export function isReadAsLog(table: Table, { requests, slowerThan, column }: SeriesChoices): boolean {
  if (table.isSummary || (requests && columnNamed(table, requests))) return false;
  const isOfCalls = (): boolean =>
    table.columns.every(({ name }) => meaningOf(name).role !== 'requests') &&
    table.columns.every(({ name }) => name !== 'le' && meaningOf(name).labels.le === undefined) &&
    (column !== '' || table.columns.some(({ name }) => isLatencyName(name)));
  return table.isLog === true || (slowerThan < Infinity && isOfCalls());
}

function outcomeCounts({ column, unknown, hasFailed }: Outcomes, isSlow: (row: number) => boolean): Count[] {
  const sizes = tally(column.cells);
  const failed = [...new Set(column.cells.filter((_, row) => hasFailed(row)))];
  const doubt =
    unknown.length > 0 ? `Did the requests fail whose ${quoted(column.name)} is ${listed(unknown)}?` : undefined;
  // Where no value is known, the rarest is the likeliest failure.
  const rarest =
    unknown.length === sizes.size && sizes.size > 1 ? least(unknown, (value: string) => sizes.get(value)) : undefined;
  const statuses = sizes.size > MOST_STATUSES ? [] : [...sizes.keys()].sort();
  return [
    {
      name: 'failed rows',
      role: 'errors',
      tells: `going by ${quoted(column.name)}${failed.length > 0 ? `, where it is ${listed(failed)}` : ''}`,
      doubt,
      counts: (row) => hasFailed(row) && !isSlow(row),
    },
    ...statuses.map((value): Count => ({
      name: `${column.name} ${value || 'empty'}`,
      role: value === rarest ? 'errors' : 'unrelated',
      tells: 'a row each',
      counts: (row) => column.cells[row] === value && !isSlow(row),
    })),
  ];
}

/** A slow request is counted as slow alone, so that one that also failed is bad only once. */
export function logCounts(table: Table, choices: SeriesChoices, notices: string[]): Count[] {
  const { slowerThan } = choices;
  const latency =
    slowerThan < Infinity ? latencyColumns(candidatesOf([table]), table.file, choices.column, notices)[0] : undefined;
  const ms = latency && millisecondsOf(latency, choices, notices).ms;
  const isSlow = (row: number): boolean => ms !== undefined && ms[row]! > slowerThan;
  const outcomes = outcomesOf(table);
  const counts: Count[] = [
    { name: 'all rows', role: 'requests', tells: 'one request in each', counts: () => true },
    ...(outcomes ? outcomeCounts(outcomes, isSlow) : []),
  ];
  if (!latency) return counts;
  const tells = `${quoted(latency.column.name)} over ${formatDuration(slowerThan)}`;
  return [...counts, { name: SLOW_ROWS, role: 'errors', tells, counts: isSlow }];
}
