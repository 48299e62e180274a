// A rule's conditions over time. A level is a reading divided by its limit, so every condition holds above 1.
import { cornersOf, meanRatio, type Profile } from '#sims/math/error-profile.ts';
import type { Interval } from '#sims/math/time.ts';
import { clamp } from '#charts/layout.ts';
import { formatDuration, formatNumber } from '#quantities/format.ts';
import type { Rule } from './model.ts';

type Corner = [ms: number, level: number];

export interface Gauge {
  name: string;
  isMean?: boolean;
  limit: string;
  /** When the condition holds. */
  spans: Interval[];
  corners: Corner[];
  read(ms: number): string;
}

/** A gauge is full at twice its limit. */
export const FULL = 2;

export const percentText = (ratio: number): string =>
  ratio > 0 && ratio < 1e-7 ? '≈0%' : `${formatNumber(ratio * 100)}%`;

export const holdsAt =
  (ms: number) =>
  ({ fromMs, untilMs }: Interval): boolean =>
    fromMs < ms && ms <= untilMs;

/** Adds a corner wherever the line passes the limit or the top, so that it can be cut there exactly. */
function withCrossings(corners: Corner[]): Corner[] {
  return corners.flatMap(([ms, level], index) => {
    const [lastMs, last] = corners[index - 1] ?? [ms, level];
    const crossings = (last < level ? [1, FULL] : [FULL, 1])
      .filter((mark) => (mark - last) * (mark - level) < 0)
      .map((mark): Corner => [lastMs + ((ms - lastMs) * (mark - last)) / (level - last), mark]);
    return [...crossings, [ms, level]];
  });
}

export function gaugesOf(rule: Rule, profile: Profile, holdMs: number, shownMs: number): Gauge[] {
  const { pair, threshold, conditions } = rule;
  const limit = percentText(threshold);
  const levelOf = (ratio: number): number => ratio / (threshold || 1e-15);
  const ends = ({ fromMs, untilMs }: Interval): number[] => [fromMs, untilMs].map((ms) => clamp(ms, 0, shownMs));
  if (pair) {
    return conditions.map((spans, index) => {
      const windowMs = index ? pair.shortMs : pair.longMs;
      const times = [...cornersOf(profile, windowMs).filter((ms) => ms < shownMs), shownMs];
      return {
        name: `Last ${formatDuration(windowMs)}`,
        isMean: true,
        limit,
        spans,
        corners: withCrossings(times.map((ms) => [ms, levelOf(meanRatio(profile, ms, windowMs))])),
        read: (ms) => percentText(meanRatio(profile, ms, windowMs)),
      };
    });
  }
  const above = conditions[0]!;
  const clock = above.flatMap((span): Corner[] => {
    const climb = ends(span).map((ms): Corner => [ms, Math.min(1e9, (ms - span.fromMs) / holdMs)]);
    return [[climb[0]![0], 0], ...climb, [climb[1]![0], 0]];
  });
  return [
    {
      name: 'Right now',
      limit,
      spans: above,
      corners: profile.flatMap((stretch) => ends(stretch).map((ms): Corner => [ms, levelOf(stretch.ratio)])),
      read: (ms) => percentText(profile.find(holdsAt(ms))!.ratio),
    },
    {
      name: 'Over it for',
      limit: formatDuration(holdMs),
      spans: rule.firing,
      corners: withCrossings(clock),
      read: (ms) => formatDuration(ms - (above.find(holdsAt(ms))?.fromMs ?? ms)),
    },
  ];
}
