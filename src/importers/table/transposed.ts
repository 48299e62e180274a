// A table that lies on its side, as a pivot table does: times along the top, and a row for each series.
import { dsvFormat } from 'd3-dsv';
import type { Progress } from '#sims/kernel/simulation.ts';
import { MAX_FILE_ROWS } from '../file-limits.ts';
import { readDelimited } from './delimited.ts';
import { eachRow, isValue } from './layout.ts';
import { isMissing, isNumber } from './numbers.ts';
import { tooManyRows, type Table } from './table.ts';
import { isTime } from './times.ts';

const TOP = { lines: 10, letters: 600, labels: 4 };

/** How many cells come before the times; 0 if the rest of the row is not times. The last may be cut, or a total. */
function labelsBeforeTimes(row: string[]): number {
  const labels = row.findIndex(isTime);
  const times = row.slice(labels, Math.max(labels + 2, row.length - 1));
  const isHeader = times.length > 1 && times.every(isTime) && !row.slice(0, labels).some(isValue);
  return labels > 0 && labels <= TOP.labels && isHeader ? labels : 0;
}

function findHeader(lines: string[]): { at: number; separator: string; labels: number } | null {
  for (const separator of ['\t', ';', ',']) {
    const rows = lines.map((line) => dsvFormat(separator).parseRows(line.slice(0, TOP.letters))[0] ?? []);
    const tidy = rows.map((row) => row.map((cell) => cell.trim()));
    const at = tidy.findIndex((row) => row.slice(1).some(isValue));
    const labels = labelsBeforeTimes(tidy[at] ?? []);
    const below = tidy.slice(at + 1).filter((row) => row.length > labels && row.some(Boolean));
    // A title may give a range of time, and every row may have a start and an end.
    const isSeries = (row: string[]): boolean =>
      !row.slice(0, labels + 1).some(isTime) && (isNumber(row[labels]!) || isMissing(row[labels]!));
    if (labels > 0 && below.length > 0 && below.every(isSeries)) return { at, separator, labels };
  }
  return null;
}

/** Null for a table that is the usual way up. */
export function readTransposed(file: string, text: string, progress: Progress): Table | null {
  const lineEnd = text.includes('\n') ? '\n' : '\r';
  const lines = text.split(lineEnd, TOP.lines);
  const header = findHeader(lines);
  if (!header) return null;
  const { at, separator, labels } = header;
  const start = lines.slice(0, at).reduce((letters, line) => letters + line.length + 1, 0);
  const rows: string[][] = [];
  eachRow(text.slice(start), separator, (cells) => void (cells.length > labels && rows.push(cells)));
  const times = rows[0]!.slice(labels);
  if (times.length * (rows.length - 1) > MAX_FILE_ROWS) throw tooManyRows(file);
  const names = rows.map((row, index) => (index === 0 ? 'time' : row.slice(0, labels).join(' ').trim()));
  const upright = [names, ...times.map((_, column) => rows.map((row) => row[labels + column] ?? ''))];
  const table = readDelimited(file, dsvFormat(separator).formatRows(upright), upright.length, progress);
  const notice = 'The times run along the top, so each row is taken as a series.';
  return { ...table, lines: undefined, notices: [notice, ...table.notices] };
}
