// What a question shows of a column.
import type { PreviewColumn } from './file-reading.ts';
import { MOST_COLUMNS_SHOWN } from './messages.ts';

export const PREVIEW_ROWS = 3;
const OUTLINE_POINTS = 48;
const LONGEST_CELL = 24;

export const shortCell = (cell = ''): string => (cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell);

/** `placeOf` gives a value's place from 0 to 1. Each point is the greatest of its values, so that a spike shows. */
export function outlineOf(
  values: Float64Array,
  placeOf: (index: number) => number,
  { rows = values.length, adds = false } = {},
): PreviewColumn['outline'] {
  const outline = new Array<number | null>(Math.min(OUTLINE_POINTS, rows)).fill(null);
  values.forEach((value, index) => {
    const point = Math.round((placeOf(index) || 0) * (outline.length - 1));
    const held = outline[point] ?? null;
    if (!Number.isNaN(value)) outline[point] = held === null ? value : adds ? held + value : Math.max(held, value);
  });
  return outline;
}

/** Of very many columns, those in use and the first of the others. */
export function fewEnough<T extends { use: string }>(columns: T[]): T[] {
  let room = MOST_COLUMNS_SHOWN - columns.filter(({ use }) => use).length;
  return columns.filter(({ use }) => use || room-- > 0);
}
