import { tidy } from '#sims/math/decimal.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import type { RangedParam } from './params.ts';

const NINES = [50, 80, 90, 95, 97, 98, 99, 99.5, 99.7, 99.8, 99.9, 99.95, 99.98, 99.99, 99.995, 99.999, 99.9999];
const ROUND = Array.from({ length: 14 }, (_, decade) =>
  [1, 1.2, 1.5, 2, 2.5, 3, 4, 5, 6, 8].map((digits) => Number(`${digits}e${decade - 4}`)),
).flat();
const ROUND_MS = [
  ...ROUND.filter((ms) => ms <= 50 * SECOND_MS),
  ...[1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50].map((minutes) => minutes * MINUTE_MS),
  ...[1, 1.5, 2, 3, 4, 6, 8, 12, 18].map((hours) => hours * HOUR_MS),
  ...[1, 2, 3, 4, 5, 7, 10, 14, 21, 28, 30, 60, 90, 180, 365].map((days) => days * DAY_MS),
];

/** The round values that a slider or a dragged number passes through, smallest first. */
export function stopsOf(param: RangedParam): number[] {
  const { slider = { min: param.min, max: param.max, step: 'log' } } = param;
  const none = param.none ? [Infinity] : [];
  if (!('step' in slider)) return [...slider, ...none];
  const { min, max, step } = slider;
  const candidates =
    typeof step === 'number'
      ? Array.from({ length: Math.round((max - min) / step) }, (_, index) => tidy(min + index * step))
      : step === 'nines'
        ? NINES
        : param.kind === 'duration'
          ? ROUND_MS
          : ROUND.filter((value) => !param.integer || Number.isInteger(value));
  return [min, ...candidates.filter((value) => value > min && value < max), max, ...none];
}

export function nearestStop(stops: readonly number[], value: number): number {
  const above = stops.findIndex((stop) => stop >= value);
  if (above <= 0) return above === 0 ? 0 : stops.length - 1;
  return value - stops[above - 1]! < stops[above]! - value ? above - 1 : above;
}
