// d3's scales, to a tenth of a pixel.
import { nice } from 'd3-array';
import { scaleLinear, scaleLog, scaleSqrt, type ScaleContinuousNumeric } from 'd3-scale';
import { px } from './layout.ts';

export type Scale = ScaleContinuousNumeric<number, number>;
type Span = readonly number[];

const toPixels = (from: number, to: number) => (share: number) => px(from + share * (to - from));

/** An empty domain sits at the start of the range, where d3 would put it in the middle. */
export function linearScale([from, until]: Span, range: Span): Scale {
  return scaleLinear([from!, until === from ? from! + 1 : until!], range).interpolate(toPixels);
}

/** A value outside the domain, such as 0, sits at its edge. */
export function logScale(domain: Span, range: Span): Scale {
  return scaleLog(domain, range).interpolate(toPixels).clamp(true);
}

/** Gives both the small and the large room. */
export function sqrtScale(domain: Span, range: Span): Scale {
  return scaleSqrt(domain, range).interpolate(toPixels).clamp(true);
}

/** The time to draw at, for what moves with the playhead: a pixel at a time in playback, and exact when paused. */
export function pixelTimeMs(x: Scale, timeMs: number, readoutMs: number): number {
  return Math.max(readoutMs, Math.min(timeMs, x.invert(Math.floor(x(timeMs)))));
}

export const rangeOf = (scale: Scale): [number, number] => scale.range() as [number, number];
export const domainOf = (scale: Scale): [number, number] => scale.domain() as [number, number];

/** A round number at or above `peak`, for the top of an axis. */
export function niceTop(peak: number, tickCount = 4): number {
  return peak > 0 ? nice(0, peak, tickCount)[1]! : 1;
}

/** Gives a function for the most that a measure reaches in a run or its peer, so that a comparison shares its scales. */
export function mostOfRuns<Run>(
  runs: () => [Run, Run | undefined],
): (measure: (run: Run) => number | Iterable<number>) => number {
  const valuesOf = (measured: number | Iterable<number>): number[] =>
    typeof measured === 'number' ? [measured] : [...measured];
  return (measure) => Math.max(...runs().flatMap((run) => (run ? valuesOf(measure(run)) : [])));
}
