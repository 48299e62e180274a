// Counting rows before parsing them lets a file past the limit be refused at once.
import { MAX_FILE_ROWS } from '../file-limits.ts';
import { tooManyRows } from './table.ts';

const ROOM_FOR_HEADINGS = 100;

/** Counts the marks that end a row. */
export function countRows(file: string, text: string, rowEnd: string): number {
  let rows = 0;
  for (let at = text.indexOf(rowEnd); at >= 0; at = text.indexOf(rowEnd, at + 1)) {
    if (++rows > MAX_FILE_ROWS + ROOM_FOR_HEADINGS) throw tooManyRows(file);
  }
  return rows + 1;
}

/** Parsing 100 MB of JSON takes seconds, so its records and its lists of plain values are counted first. */
export function countJsonRows(file: string, text: string): void {
  const recordStart = /(?:^|\[)\s*(\{\s*"[^"]*")/g;
  for (const start of new Set([...text.slice(0, 4096).matchAll(recordStart)].map((match) => match[1]!))) {
    countRows(file, text, start);
  }
  const lengths = new Map<string | undefined, number>();
  let end = 0;
  for (const { 0: opening, 1: key, index } of text.matchAll(/(?:^|"(\w+)": ?)\[\s*["\d-]/g)) {
    if (index < end) continue;
    end = text.indexOf(']', index);
    if (end < 0) end = text.length;
    const list = text.slice(index + opening.length, end);
    const length = (lengths.get(key) ?? 0) + countRows(file, list, opening.endsWith('"') ? '",' : ',');
    if (length > MAX_FILE_ROWS) throw tooManyRows(file);
    lengths.set(key, length);
  }
}
