// What the drill says. Nothing here states a result: those come from the runs.
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { formatCount, formatNumber } from '#quantities/format.ts';
import type { Brief, Debrief } from '#lab/drill/play.ts';
import { momentWords } from '#lab/scenario/clock.ts';

/** The names give nothing away. */
export const SHIFT_NAMES = { tuesday: 'Tuesday morning', friday: 'Friday evening', sunday: 'Sunday night' };
export type ShiftName = keyof typeof SHIFT_NAMES;
/** In place of a packed scenario's title, which might name the cause. */
export const PACKED_NAME = 'Your shift';

/** A running clock keeps its width. In a long incident the seconds would be a blur. */
export function clockWords(timeMs: number, brief: Brief): string {
  const isLong = brief.duration >= 2 * HOUR_MS;
  const unitMs = isLong ? MINUTE_MS : SECOND_MS;
  const words = momentWords(Math.floor(timeMs / unitMs) * unitMs, brief);
  return brief.clock && !isLong && words.length === 5 ? `${words}:00` : words;
}

export const titleOf = (action: string, { actions }: Brief): string =>
  actions.find(({ name }) => name === action)?.title ?? action;

export function referenceName({ decisions }: NonNullable<Debrief['reference']>): string {
  return decisions.length > 0 ? 'A good response' : 'The real response';
}

/** Two decimals, so that the figures can be compared at a glance, unless they are very large or very small. */
export function share(percent: number): string {
  const size = Math.abs(percent);
  return `${size >= 100 ? formatCount(size) : size > 0 && size < 0.01 ? formatNumber(size, 1) : size.toFixed(2)}%`;
}
