import { range, ticks } from 'd3-array';
import { formatNumber } from '#quantities/format.ts';
import { domainOf, type Scale } from './scale.ts';

/** About `count` round values. A log scale has 1, 2 and 5 in each decade if they fit, and otherwise 1 alone. */
export function roundTicks(scale: Scale, count: number): number[] {
  if (!('base' in scale)) return scale.ticks(count);
  const [low, high] = domainOf(scale);
  const leadingWith = (...digits: number[]): number[] =>
    range(-12, 18)
      .flatMap((decade) => digits.map((digit) => Number(`${digit}e${decade}`)))
      .filter((value) => value >= low && value <= high);
  return leadingWith(1, 2, 5).length <= count ? leadingWith(1, 2, 5) : leadingWith(1);
}

const TIME_UNITS: [name: string, ms: number, steps: number[]][] = [
  ['s', 1000, [1, 2, 5, 10, 15, 30]],
  ['min', 60_000, [1, 2, 5, 10, 15, 30]],
  ['h', 3_600_000, [1, 2, 3, 6, 12]],
  ['d', 86_400_000, [1, 2, 5, 10, 30, 60, 90, 180, 365]],
];

/** At most about `count` ticks on whole units of time, for a scale in milliseconds. */
export function timeTicks(
  [fromMs, untilMs]: readonly [number, number],
  count: number,
): { values: number[]; format(ms: number): string } {
  const wantedMs = (untilMs - fromMs) / count;
  const [name, unitMs, steps] =
    TIME_UNITS.find(([, ms, sizes]) => ms * sizes.at(-1)! >= wantedMs) ?? TIME_UNITS.at(-1)!;
  if (wantedMs < 700) {
    const inSeconds = untilMs > 1000;
    const format = (ms: number): string =>
      ms === 0 ? '0' : inSeconds ? `${formatNumber(ms / 1000, 6)} s` : `${formatNumber(ms, 6)} ms`;
    return { values: ticks(fromMs, untilMs, count), format };
  }
  const stepMs = unitMs * (steps.find((step) => step * unitMs >= wantedMs) ?? Math.ceil(wantedMs / unitMs));
  const first = Math.ceil(fromMs / stepMs);
  const values = Array.from(
    { length: Math.floor(untilMs / stepMs) - first + 1 },
    (_, index) => (first + index) * stepMs,
  );
  return { values, format: (ms) => (ms === 0 ? '0' : `${formatNumber(ms / unitMs)} ${name}`) };
}
