// d3-scale would take an eighth of a chapter's script budget; these two scales are all that the figures use.
import { nice, ticks } from 'd3-array';
import { formatNumber } from '#quantities/format.ts';
import { px } from './layout.ts';

type Span = readonly [number, number];

export interface Scale {
  (value: number): number;
  invert(pixel: number): number;
  ticks(count: number): number[];
  domain: Span;
  range: Span;
}

export function linearScale(domain: Span, range: Span): Scale {
  const perUnit = (range[1] - range[0]) / (domain[1] - domain[0] || 1);
  return Object.assign((value: number) => px(range[0] + (value - domain[0]) * perUnit), {
    invert: (pixel: number) => domain[0] + (pixel - range[0]) / perUnit,
    ticks: (count: number) => ticks(domain[0], domain[1], count),
    domain,
    range,
  });
}

/** A value under the domain, such as 0, sits at its start. */
export function logScale(domain: Span, range: Span): Scale {
  const decades = linearScale([Math.log10(domain[0]), Math.log10(domain[1])], range);
  const roundValues = (digits: number[]): number[] =>
    Array.from({ length: 30 }, (_, decade) => digits.map((digit) => Number(`${digit}e${decade - 12}`)))
      .flat()
      .filter((value) => value >= domain[0] && value <= domain[1]);
  return Object.assign((value: number) => decades(Math.log10(Math.max(value, domain[0]))), {
    invert: (pixel: number) => 10 ** decades.invert(pixel),
    ticks: (count: number) => (roundValues([1, 2, 5]).length <= count ? roundValues([1, 2, 5]) : roundValues([1])),
    domain,
    range,
  });
}

/** A round number at or above `peak`, for the top of an axis. */
export function niceTop(peak: number, tickCount = 4): number {
  return peak > 0 ? nice(0, peak, tickCount)[1]! : 1;
}

const TIME_UNITS: [name: string, ms: number, steps: number[]][] = [
  ['s', 1000, [1, 2, 5, 10, 15, 30]],
  ['min', 60_000, [1, 2, 5, 10, 15, 30]],
  ['h', 3_600_000, [1, 2, 3, 6, 12]],
  ['d', 86_400_000, [1, 2, 5, 10, 30, 60, 90, 180, 365]],
];

/** At most about `count` ticks on whole units of time, for a scale in milliseconds. */
export function timeTicks([fromMs, untilMs]: Span, count: number): { values: number[]; format(ms: number): string } {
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
