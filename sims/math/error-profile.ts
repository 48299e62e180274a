// An error ratio that changes in steps under steady traffic, and what a sliding window makes of it, in continuous time.
import { exceeds, thresholdRatio, type WindowPair } from './burn-rate.ts';
import type { Interval } from './time.ts';

export interface Stretch extends Interval {
  ratio: number;
}

/** Stretches that cover all of time, in order. */
export type Profile = Stretch[];

const inOrder = (times: number[]): number[] => [...new Set(times)].sort((a, b) => a - b);

/** Each incident adds its ratio to the baseline, up to every request failing. */
export function profileOf(baseline: number, incidents: readonly Stretch[]): Profile {
  const edges = inOrder([-Infinity, Infinity, ...incidents.flatMap(({ fromMs, untilMs }) => [fromMs, untilMs])]);
  return edges.slice(1).map((untilMs, index) => {
    const fromMs = edges[index]!;
    const under = incidents.filter((incident) => incident.fromMs <= fromMs && untilMs <= incident.untilMs);
    const ratio = under.reduce((sum, incident) => sum + incident.ratio, baseline);
    return { fromMs, untilMs, ratio: Math.min(1, ratio) };
  });
}

/** The error ratio over the window that ends at `atMs`. */
export function meanRatio(profile: Profile, atMs: number, windowMs: number): number {
  const overlapMs = ({ fromMs, untilMs }: Interval): number =>
    Math.min(untilMs, atMs) - Math.max(fromMs, atMs - windowMs);
  return profile.reduce((sum, stretch) => sum + stretch.ratio * Math.max(0, overlapMs(stretch)), 0) / windowMs;
}

/** The moments at which a step enters or leaves the window. Between them its ratio is a straight line. */
export function cornersOf(profile: Profile, windowMs: number): number[] {
  return inOrder([0, ...profile.slice(1).flatMap(({ fromMs }) => [fromMs, fromMs + windowMs])]);
}

export function spansAbove(profile: Profile, windowMs: number, threshold: number): Interval[] {
  const spans: Interval[] = [];
  let last = { atMs: -Infinity, ratio: 0 };
  for (const atMs of cornersOf(profile, windowMs)) {
    const ratio = meanRatio(profile, atMs, windowMs);
    const isAbove = exceeds(ratio, threshold);
    if (isAbove !== exceeds(last.ratio, threshold)) {
      const part = Math.max(0, Math.min(1, (threshold - last.ratio) / (ratio - last.ratio)));
      const crossingMs = last.atMs === -Infinity ? -Infinity : last.atMs + part * (atMs - last.atMs);
      if (isAbove) spans.push({ fromMs: crossingMs, untilMs: Infinity });
      else spans.at(-1)!.untilMs = crossingMs;
    }
    last = { atMs, ratio };
  }
  return spans;
}

/** When each window of a pair is above its threshold, and when both are. */
export function watchPair(
  profile: Profile,
  { longMs, shortMs, factor }: WindowPair,
  targetPercent: number,
): Record<'long' | 'short' | 'firing', Interval[]> {
  const threshold = thresholdRatio(factor, targetPercent);
  const long = spansAbove(profile, longMs, threshold);
  const short = spansAbove(profile, shortMs, threshold);
  const firing = long
    .flatMap((a) =>
      short.map((b) => ({ fromMs: Math.max(a.fromMs, b.fromMs), untilMs: Math.min(a.untilMs, b.untilMs) })),
    )
    .filter(({ fromMs, untilMs }) => fromMs < untilMs);
  return { long, short, firing };
}

/** A fixed rule: when the ratio itself is above the threshold, and when it has been so for `holdMs` without a break. */
export function watchThreshold(
  profile: Profile,
  threshold: number,
  holdMs: number,
): Record<'above' | 'firing', Interval[]> {
  const above: Interval[] = [];
  for (const { fromMs, untilMs } of profile.filter(({ ratio }) => exceeds(ratio, threshold))) {
    const last = above.at(-1);
    if (last?.untilMs === fromMs) last.untilMs = untilMs;
    else above.push({ fromMs, untilMs });
  }
  const firing = above
    .map(({ fromMs, untilMs }) => ({ fromMs: fromMs + holdMs, untilMs }))
    .filter(({ fromMs, untilMs }) => fromMs <= untilMs);
  return { above, firing };
}
