// Works out from the top of a text how it is laid out: its separator, its header, and where its data starts.
import { greatest } from 'd3-array';
import { dsvFormat } from 'd3-dsv';
import { isMissing, isNumber } from './numbers.ts';
import { isTime } from './times.ts';

export interface Layout {
  separator: string;
  format: string;
  header: string[] | undefined;
  names: string[];
  /** The rows above the data, the header among them. */
  preamble: string[][];
  /** How many rows are not to be read. A row between the header and the data may be broken data, so it is. */
  rowsToSkip: number;
}

/** Stands for the separator of a file with one column. */
const NONE = '\x1f';
const SEPARATORS: Record<string, string> = { '\t': 'tab', ';': 'semicolon', ',': 'comma', '|': 'bar', ' ': 'space' };
const SAMPLE = { letters: 200_000, rows: 120 };
const UNIT_CELL = /^[([]?(|-|utc|count|%|[mµun]?s|sec(onds)?|rps|\w*\/(s|sec|min))[)\]]?$/i;

export const isValue = (cell: string): boolean => isNumber(cell) || isTime(cell);

const tidyCell = (cell: string): string => {
  const trimmed = cell.trim();
  // A spreadsheet's ways of forcing text: ="12" and '12.
  return trimmed[0] === '=' || trimmed[0] === "'" ? trimmed.replace(/^="(.*)"$|^'(.*?)'?$/, '$1$2') : trimmed;
};

/** Visits every row that is not empty or a ruled line. */
export function eachRow(text: string, separator: string, visit: (cells: string[], line: number) => void): void {
  const isSpaced = separator === ' ';
  // A space before a clock time or a unit is part of the cell.
  const gap = / {2,}| (?!\d\d?:\d\d|[AP]M\b|[+-]\d\d:?\d\d\b|(UTC|[mµun]?s|K|Mil|req\/s)\b|[%(])/g;
  const split = isSpaced ? text.replace(/^ +| +$/gm, '').replace(gap, '\t') : text;
  const mark = isSpaced ? '\t' : separator;
  const paddedQuote = new RegExp(`(?<=^|[${mark}]) +(?=")|(?<=") +(?=[${mark}]|$)`, 'gm');
  const unpadded = / "|" /.test(split) ? split.replace(paddedQuote, '') : split;
  dsvFormat(mark).parseRows(unpadded, (row, index) => {
    const cells = row.map(tidyCell);
    const isRule = cells.every((cell) => cell === '' || /^[-=:+]{3,}$/.test(cell));
    if (!isRule) visit(cells, index + 1);
    return null;
  });
}

function sampleRows(sample: string, separator: string): string[][] {
  const rows: string[][] = [];
  eachRow(sample, separator, (cells) => rows.push(cells));
  return rows;
}

/** The separator under which most of the text is numbers and times. */
function findSeparator(sample: string): string {
  // What follows a closing quotation mark can only be the separator.
  const afterQuotes = [...sample.matchAll(/(?<=^|[,;\t| ])"(?:[^"]|"")*" *([,;\t|])?/gm)].flatMap(
    (match) => match[1] ?? [],
  );
  if (afterQuotes.length >= sample.split('\n').length / 3) {
    return greatest(new Set(afterQuotes), (mark) => afterQuotes.filter((other) => other === mark).length)!;
  }
  const byComma = sampleRows(sample, ',');
  // "1,84" is one number or two. A heading of two names settles it, and so does a timestamp.
  const dataAt = byComma.findIndex(([first]) => isValue(first!));
  const isTwoColumns = dataAt >= 0 && (byComma[dataAt - 1]?.length ?? 0) > 1 && byComma[dataAt - 1]!.every(Boolean);
  const hasStamps = byComma.some((row) => row.length > 1 && isTime(row[0]!));
  const candidates = [...Object.keys(SEPARATORS), NONE].filter((separator) =>
    separator === NONE ? !isTwoColumns && !hasStamps : sample.includes(separator),
  );
  const score = (separator: string): number => {
    const cells = sampleRows(sample, separator).flat();
    const letters = cells.reduce((sum, cell) => sum + (isValue(cell) ? cell.replace(/\s/g, '').length : 0), 0);
    // Spaces part anything, so they win only where nothing else does.
    return separator === ' ' ? 0.7 * letters : letters;
  };
  return greatest(candidates, score) ?? NONE;
}

/** The place of the first row that looks like the rows further down; −1 if there is none. */
function findData(rows: string[][]): number {
  const body = rows.slice(rows.length >> 1);
  const mostly = (column: number, test: (cell: string) => boolean): boolean =>
    body.filter((row) => row[column] && test(row[column])).length >= body.length / 2;
  const places = greatest(body, (row) => row.length)!.map((_, column) => column);
  const timed = places.find((column) => mostly(column, isTime));
  const counted = places.filter((column) => mostly(column, (cell) => isNumber(cell) || isMissing(cell)));
  function isData(row: string[]): boolean {
    const isTitle = counted.length > 1 && row.filter(Boolean).length === 1;
    const fitting = counted.filter((column) => isNumber(row[column] ?? '') || isMissing(row[column] ?? '?'));
    const fits = !isTitle && fitting.length >= counted.length / 2;
    if (timed !== undefined) return fits && isTime(row[timed] ?? '');
    // A header of percentiles has "50%" for half of its names.
    const isHeader =
      counted.filter((column) => /^\p{L}/u.test(row[column] ?? '') && !fitting.includes(column)).length > 2;
    return fits && !isHeader && fitting.length > counted.length / 2 && counted.some((column) => row[column]);
  }
  return rows.findIndex(timed !== undefined || counted.length > 0 ? isData : (row) => row.some(isValue));
}

/** Of the rows above the data, the lowest that names the most columns. */
function findHeader(above: string[][], width: number): string[] | undefined {
  function score(row: string[]): number {
    if (row.every((cell) => UNIT_CELL.test(cell))) return 0.7;
    // "about 84" is likelier to be a mistyped number than a name.
    const worth = (cell: string): number =>
      !cell ? 0 : isValue(cell) ? 0.01 : width === 1 && / [\d.,]+$/.test(cell) ? 0.5 : 1;
    return row.slice(0, width).reduce((sum, cell) => sum + worth(cell), 0);
  }
  const header = greatest(above.filter((row) => !row.every(isValue)).reverse(), score);
  const isTitle = header?.filter(Boolean).length === 1 && width > 2;
  return isTitle ? undefined : header;
}

/** Null for a text with no rows of numbers near its top. */
export function layoutOf(text: string): Layout | null {
  const lines = text.trimStart().slice(0, SAMPLE.letters).split('\n');
  const filled = lines.filter((line) => /[^\s,;"]/.test(line));
  const sample = filled.slice(0, SAMPLE.rows).join('\n');
  if (!/[\p{L}\d]/u.test(sample)) return null;
  const separator = findSeparator(sample);
  const rows = sampleRows(sample, separator);
  const dataAt = rows.length > 0 ? findData(rows) : -1;
  if (dataAt < 0) return null;

  const preamble = rows.slice(0, dataAt);
  const widest = greatest(rows.slice(dataAt), (row) => row.length)!;
  const header = findHeader(preamble, widest.length);
  const below = header && preamble[preamble.indexOf(header) + 1];
  const units = below?.every((cell) => UNIT_CELL.test(cell)) ? below : undefined;
  const names = (header ?? widest).map((_, at) => {
    const name = header?.[at]!.replace(/^#\s*(?=\w)/, '') || `column ${at + 1}`;
    return /[^-]/.test(units?.[at] ?? '') ? `${name} ${units![at]}` : name;
  });
  const format = separator === NONE ? 'one column' : `${SEPARATORS[separator]}-separated`;
  const lastSkipped = header ? preamble.indexOf(units ?? header) : preamble.findLastIndex((row) => !row.every(isValue));
  return { separator, format, header, names, preamble, rowsToSkip: lastSkipped + 1 };
}
