// The general reader for text in rows and columns.
import { Refusal } from '#sims/kernel/limits.ts';
import type { Progress } from '#sims/kernel/simulation.ts';
import { formatCount } from '#quantities/format.ts';
import { quoted } from '../messages.ts';
import { eachRow, layoutOf, type Layout } from './layout.ts';
import { isMissing, isNumber } from './numbers.ts';
import type { Table } from './table.ts';
import { isTime } from './times.ts';

const MOST_COLUMNS = 5000;
const ROWS_PER_REPORT = 8192;
const SUMMARY_ROW =
  /^(grand |sub)?(totals?|totale|totaal|sum|summe|somme|suma|gesamt\w*|average|avg|mean|median|min|max|mittelwert|moyenne|итого|合計|合计)\s*:?$/i;

const noNumbers = (file: string): Refusal =>
  new Refusal(`${file} has no rows of numbers. Export it again with its data.`);

/** One kind of line end, and a list typed on one line turned into a column. */
function inLines(whole: string): string {
  const text = whole
    .replace(/\r+\n?/g, (ends) => (ends.endsWith('\n') ? '\n' : '\n'.repeat(ends.length)))
    // Excel's hint is blanked, not removed, so that lines keep their numbers.
    .replace(/^\s*"?sep=.*/i, '');
  const line = text.trim();
  if (line.includes('\n') || !/^[\d.]/.test(line) || isTime(line.split(/[,;\t]/, 1)[0]!)) return text;
  return line.split([/[;\t]/, /, /, / +(?=\d)/].find((gap) => gap.test(line)) ?? ',').join('\n');
}

/** A quotation mark left open swallows the rows below it. */
function holdsRows(cell: string, { separator, names }: Layout): boolean {
  const inside = cell.includes('\n') ? cell.split('\n', 2)[1]! : '';
  return /\d/.test(inside) && inside.split(separator).length === names.length;
}

function isRemark(cells: string[], first: string, width: number): boolean {
  if (cells.some((cell) => SUMMARY_ROW.test(cell))) return !cells.some(isTime);
  return width > 1 && !/^[\d+-]/.test(first) && !cells.some(isNumber) && !cells.some(isTime) && !cells.every(isMissing);
}

export function readDelimited(file: string, whole: string, lineCount: number, progress: Progress): Table {
  const text = inLines(whole);
  const layout = layoutOf(text);
  if (!layout) throw noNumbers(file);
  const { separator, format, header, names, preamble, rowsToSkip } = layout;
  const width = names.length;
  if (width > MOST_COLUMNS) {
    throw new Refusal(`${file} has more columns than the limit of 5,000. Give each time a row, and add up the series.`);
  }
  const columns = names.map((name) => ({ name, cells: [] as string[] }));
  const lines: number[] = [];
  const remarks: string[] = [];
  let [seen, shortRows, isLastShort] = [0, 0, false];

  eachRow(text, separator, (cells, line) => {
    if (++seen % ROWS_PER_REPORT === 0) progress(Math.min(1, line / lineCount));
    const first = cells.find(Boolean)!;
    const isComment = /^(#\s|#[a-z]{4}|\/\/)/.test(first);
    if (seen <= rowsToSkip || isComment || cells.every((cell, at) => cell === header?.[at])) return;
    if (cells.some((cell) => holdsRows(cell, layout))) {
      throw new Refusal(`In ${file}, a quotation mark on line ${formatCount(line)} is never closed. Remove it.`);
    }
    if (isRemark(cells, first, width)) return void remarks.push(`line ${formatCount(line)} (${quoted(first)})`);
    if (cells.length > width && cells.slice(width).some(Boolean)) {
      throw new Refusal(
        `In ${file}, line ${formatCount(line)} has ${cells.length} cells where the header has ${width}. A number such as 60,000 may be split at its comma: export again without formatting.`,
      );
    }
    isLastShort = cells.length < width;
    if (isLastShort) shortRows++;
    lines.push(line);
    for (let at = 0; at < width; at++) {
      const kept = columns[at]!.cells;
      const [cell, above] = [cells[at] ?? '', kept.at(-1)];
      // Many cells repeat the one above, and sharing its string saves memory.
      kept.push(cell === above ? above : cell);
    }
  });

  if (lines.length === 0) throw noNumbers(file);
  const notices: string[] = [];
  if (isLastShort && shortRows === 1 && lines.length > 1) {
    for (const { cells } of columns) cells.pop();
    notices.push(
      `The last row, on line ${formatCount(lines.pop()!)}, is cut short and is left out. Is the file whole?`,
    );
  }
  if (remarks.length > 0) {
    const more = remarks.length > 1 ? ` and ${formatCount(remarks.length - 1)} more` : '';
    notices.push(`Left out as totals or remarks: ${remarks[0]}${more}.`);
  }
  if (width === 1 && / [\d.,]+$/.test(header?.[0] ?? '')) notices.push(`${quoted(names[0]!)} is taken as a heading.`);
  return { file, format, columns, lines, preamble, separator, notices };
}
