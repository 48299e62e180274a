import { csvFormatRows } from 'd3-dsv';
import { tidy } from '#sims/math/decimal.ts';
import type { Cell } from '#quantities/format.ts';
import type { Card } from '#contract/card.ts';
import { RUN_NAMES } from '#run/comparison.ts';
import type { Evaluation } from '#run/evaluate.ts';
import { escapeSpreadsheetCell } from './escape.ts';

const UNITLESS = ['text', 'count', 'number'];

/** The table, unrounded. "Never" is an empty cell, and a comparison adds a column that names the run. */
export function toCsv(card: Card, { a, b }: Evaluation): string {
  const columns = Object.entries(card.columns);
  const head = columns.map(([, { label, unit }]) => (UNITLESS.includes(unit) ? label : `${label} (${unit})`));
  const write = (cell: Cell = null): string =>
    typeof cell === 'number' ? String(tidy(cell)) : escapeSpreadsheetCell(cell ?? '');
  const rows = (b ? [a, b] : [a]).flatMap((run, index) =>
    run.table.map((row) => [...(b ? [RUN_NAMES[index]!] : []), ...columns.map(([name]) => write(row[name]))]),
  );
  const text = `${csvFormatRows([[...(b ? ['Run'] : []), ...head.map(write)], ...rows])}\n`;
  // Excel reads UTF-8 only after a byte-order mark.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}
