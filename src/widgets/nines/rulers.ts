import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { px } from '#charts/layout.ts';
import { PERIODS, type Period } from './periods.ts';

const RULER_COUNT = 4;
const FUNNEL_PX = 54;
const BAR_PX = 28;
const UNITS: [ms: number, name: string][] = [
  [DAY_MS, 'day'],
  [HOUR_MS, 'hour'],
  [MINUTE_MS, 'minute'],
  [SECOND_MS, 'second'],
  [SECOND_MS / 10, 'tenth'],
];

/** A span of time cut into cells. A long one is stacked into weeks, which fill from the bottom. */
export interface Ruler {
  title: string;
  spanMs: number;
  cellMs: number;
  stack: number;
  cellWidth: number;
  cellHeight: number;
  top: number;
  bottom: number;
}

/** Each ruler magnifies the first cell of the one before. */
export function rulersFor(period: Period, width: number, narrow: boolean): Ruler[] {
  const periodMs = PERIODS[period].ms;
  const first = periodMs > DAY_MS ? 0 : 1;
  let bottom = 24 - FUNNEL_PX;
  return UNITS.slice(first, first + RULER_COUNT).map(([cellMs, cellName], index) => {
    const [spanMs, spanName] = UNITS[first + index - 1] ?? [periodMs, period];
    const cells = spanMs / cellMs;
    const stack = cells > 100 ? 7 : 1;
    const cellHeight = stack === 1 ? BAR_PX : narrow ? 7 : 14;
    const top = bottom + FUNNEL_PX;
    bottom = top + stack * cellHeight;
    const title = `one ${spanName}: ${cells} ${cellName}s`;
    return { title, spanMs, cellMs, stack, cellWidth: width / Math.ceil(cells / stack), cellHeight, top, bottom };
  });
}

/** The cells that hold the first `untilMs` of a ruler, the last of them in part. */
export function cellsPath({ spanMs, cellMs, stack, cellWidth, cellHeight, bottom }: Ruler, untilMs: number): string {
  const cells = Math.min(untilMs, spanMs) / cellMs;
  const gap = cellWidth < 8 ? 1 : 2;
  return Array.from({ length: Math.ceil(cells) }, (_, cell) => {
    const width = px(Math.max(0.4, Math.min(1, cells - cell) * (cellWidth - gap)));
    const corner = `${px(Math.floor(cell / stack) * cellWidth)},${bottom - (cell % stack) * cellHeight}`;
    return `M${corner}h${width}v${(stack > 1 ? gap : 0) - cellHeight}h${-width}z`;
  }).join('');
}

export function placeOn({ cellMs, stack, cellWidth }: Ruler, ms: number): number {
  return px(cellWidth * (stack > 1 ? Math.floor(ms / cellMs / stack) + 0.5 : ms / cellMs));
}

export function timeAt({ cellMs, stack, cellWidth }: Ruler, x: number): number {
  return (x / cellWidth) * stack * cellMs;
}
