// A dashboard knows only the seconds that have ended.
import { SECOND_MS } from '#sims/math/time.ts';

const SMOOTHING_S = 4;

export function secondsBy(timeMs: number): number {
  return Math.floor(timeMs / SECOND_MS);
}

/** The mean of the few seconds before `seconds`. A centred mean would let the future show. */
export function lately(series: readonly number[], seconds: number, spanS: number = SMOOTHING_S): number {
  const recent = series.slice(Math.max(0, seconds - spanS), seconds);
  return recent.reduce((sum, value) => sum + value, 0) / (recent.length || 1);
}
