// Packs a lane's items into a bounded number of rows, so that no bar, grip or label lies on another.
import { shorten, textWidth } from '#charts/text.ts';

type Span = readonly [left: number, right: number];

export interface Wanted {
  bar: Span;
  /** The bar with its grips. */
  reach: Span;
  words: string;
  brief?: string;
  /** With either, it needs no label. */
  number?: number;
  isEcho?: boolean;
  /** It is solid enough to write on. */
  holdsWords: boolean;
}

export interface Packed {
  row: number;
  label: { text: string; span: Span; side: 'on' | 'after' | 'before' } | null;
}

export const MOST_ROWS = 3;
const BESIDE_PX = 8;
const ON_BAR_PX = 7;
const SHORTEST_LABEL_PX = 40;

const isWordless = ({ number, isEcho }: Wanted): boolean => Boolean(number || isEcho);
const touches = (a: Span, b: Span): boolean => a[0] < b[1] && b[0] < a[1];

/** Whole if it can be, and otherwise in brief or cut, on the roomiest side. `others` is all else in the row. */
function labelOf({ bar, words, brief, holdsWords }: Wanted, others: Span[], [first, last]: Span): Packed['label'] {
  const before = Math.max(first, ...others.filter(([left]) => left < bar[0]).map(([, right]) => right + BESIDE_PX));
  const after = Math.min(last, ...others.filter(([, right]) => right > bar[1]).map(([left]) => left - BESIDE_PX));
  const rooms = [
    { side: 'on', roomPx: holdsWords ? bar[1] - bar[0] - 2 * ON_BAR_PX : 0 },
    { side: 'after', roomPx: after - bar[1] - BESIDE_PX },
    { side: 'before', roomPx: bar[0] - BESIDE_PX - before },
  ] as const;
  const whole = rooms.find(({ roomPx }) => roomPx >= textWidth(words));
  const { side, roomPx } = whole ?? rooms.reduce((a, b) => (b.roomPx > a.roomPx ? b : a));
  if (!whole && roomPx < SHORTEST_LABEL_PX) return null;
  const text = whole ? words : shorten(brief ?? words, roomPx);
  const left = { on: bar[0] + ON_BAR_PX, after: bar[1] + BESIDE_PX, before: bar[0] - BESIDE_PX - textWidth(text) }[
    side
  ];
  return { text, side, span: [left, left + textWidth(text)] };
}

/** A tight packing minds only the bars, and a loose one the words too. */
function packOneWay(items: Wanted[], rowCount: number, bounds: Span, isTight: boolean): (Packed | null)[] {
  const rows = Array.from({ length: rowCount }, (): Wanted[] => []);
  const clearPx = (item: Wanted, row: Wanted[]): number =>
    Math.min(...row.map(({ reach }) => Math.max(reach[0] - item.reach[1], item.reach[0] - reach[1])));
  const isLegible = (row: Wanted[]): boolean =>
    labelsOf(row).every((label, at) => isWordless(row[at]!) || label?.text === row[at]!.words);
  function labelsOf(row: Wanted[]): Packed['label'][] {
    const written: Span[] = [];
    return row.map((item) => {
      const others = row.filter((other) => other !== item).map(({ reach }) => reach);
      const label = isWordless(item) ? null : labelOf(item, [...others, ...written], bounds);
      if (label) written.push(label.span);
      return label;
    });
  }
  for (const item of items) {
    const free = rows.filter((row) => !row.some(({ reach }) => touches(reach, item.reach)));
    const first = free.find((row) => isTight || isLegible([...row, item]));
    (first ?? free.sort((a, b) => clearPx(item, b) - clearPx(item, a) || 0)[0])?.push(item);
  }
  const labels = rows.map(labelsOf);
  return items.map((item) => {
    const row = rows.findIndex((members) => members.includes(item));
    return row < 0 ? null : { row, label: labels[row]![rows[row]!.indexOf(item)] ?? null };
  });
}

/** Earlier items are placed first. Null for one that finds no room. */
export function pack(items: Wanted[], rowCount: number, bounds: Span): (Packed | null)[] {
  const loose = packOneWay(items, rowCount, bounds, false);
  if (!loose.includes(null)) return loose;
  const tight = packOneWay(items, rowCount, bounds, true);
  return tight.filter(Boolean).length > loose.filter(Boolean).length ? tight : loose;
}

/** One row for each lane, and what is left of `most` for those that have a use for it, in turn. */
export function shareRows(lanes: Wanted[][], most: number, bounds: Span): number[] {
  const wanted = lanes.map(
    (items) => Math.max(0, ...pack(items, MOST_ROWS, bounds).map((at) => at?.row ?? Infinity)) + 1,
  );
  const rows = lanes.map(() => 1);
  let spare = most - lanes.length;
  for (let turn = 1; turn < MOST_ROWS; turn++) {
    for (const lane of rows.keys()) if (wanted[lane]! > turn && spare-- > 0) rows[lane]!++;
  }
  return rows;
}
