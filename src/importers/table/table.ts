import { range } from 'd3-array';
import { Refusal } from '#sims/kernel/limits.ts';
import { MAX_FILE_ROWS } from '../file-limits.ts';
import type { Role } from '../series/statuses.ts';
import { formatCount } from '#quantities/format.ts';
import type { LatencyUnit } from '../choices.ts';
import type { Amount } from '../series/names.ts';

export interface Column {
  name: string;
  cells: string[];
  /** The table's rows that the cells come from, if they are only some of them. */
  rows?: number[];
  /** What the format says that it counts, whatever its name. */
  role?: Role;
  /** How CloudWatch summed it up, if not by adding. */
  statistic?: string;
}

/** Any file, once opened: named columns of text, and what its format says about them. */
export interface Table {
  file: string;
  /** Such as "Prometheus" or "semicolon-separated". */
  format: string;
  columns: Column[];
  /** The line of the file on which each row stands. JSON has none. */
  lines?: number[];
  /** Rows above the data, the header among them. */
  preamble?: string[][];
  separator?: string;
  /** A program wrote the numbers, so a point is a decimal point. */
  isMachineWritten?: boolean;
  /** What the format says that the numbers are, or else makes likely. */
  amount?: Amount;
  likelyAmount?: 'rate';
  /** A query's whole answer: a status code that is absent did not occur. */
  isWholeAnswer?: boolean;
  /** Its running totals start from zero when the file does. */
  startsAtZero?: boolean;
  /** How long a row lasts, if the format says. */
  stepMs?: number;
  /** One row for each call. */
  isLog?: boolean;
  /** The column that the format gives to a call's latency. */
  latency?: {
    column: string;
    unit: LatencyUnit;
    /** For a tool that starts its clock once connected: the longest that it waits for that. */
    connectTimeoutMs?: number;
  };
  /** Exactly a column of times and one of values. */
  isOneSeries?: boolean;
  /** Each row sums up many calls. */
  isSummary?: boolean;
  notices: string[];
}

export const rowCount = (table: Table): number => table.columns[0]?.cells.length ?? 0;

const lettersOf = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');

/** Blind to case and punctuation, which people and spreadsheets change. */
export const columnNamed = (table: Table, name: string): Column | undefined =>
  table.columns.find((column) => lettersOf(column.name) === lettersOf(name));

export const hasColumns = (table: Table, ...names: string[]): boolean =>
  names.every((name) => columnNamed(table, name));

export function placeOf(table: Table, row: number): string {
  return `${table.lines ? 'line' : 'entry'} ${formatCount(table.lines?.[row] ?? row + 1)}`;
}

export function keepRows(table: Table, keep: (row: number) => boolean): Table {
  const kept = range(rowCount(table)).filter(keep);
  if (kept.length === rowCount(table)) return table;
  const only = <T>(values: T[]): T[] => kept.map((row) => values[row]!);
  const columns = table.columns.map((column) => ({ ...column, cells: only(column.cells) }));
  return { ...table, columns, lines: table.lines && only(table.lines) };
}

/** Up to 200 cells from all along a column, for judging what it holds. */
export function sampleOf(cells: readonly string[]): string[] {
  const count = Math.min(200, cells.length);
  return Array.from({ length: count }, (_, index) => cells[Math.floor((index * cells.length) / count)]!);
}

/** Whether a test holds for at least half of the cells that are filled. */
export function mostly({ cells }: Column, test: (cell: string) => boolean): boolean {
  const sample = sampleOf(cells).filter(Boolean);
  return sample.length > 0 && sample.filter(test).length >= sample.length / 2;
}

/** Row numbers, as a data frame writes them. */
export function countsRows({ cells }: Column): boolean {
  const first = Number(cells[0]);
  return cells.length > 3 && first < 2 && cells.every((cell, row) => Number(cell) === first + row);
}

export function tooManyRows(file: string): Refusal {
  return new Refusal(
    `${file} has more rows than the limit of ${MAX_FILE_ROWS / 1e6} million. Export a shorter time range or a coarser step.`,
  );
}
