import { tidy } from '#sims/math/decimal.ts';
import { cornersOf, meanRatio, profileOf, spansAbove, type Profile } from '#sims/math/error-profile.ts';
import { SECOND_MS, type Interval } from '#sims/math/time.ts';
import { requireBudget } from '#topics/error-budget.ts';
import type { Params } from './params.ts';

export interface Result {
  profile: Profile;
  /** The fraction of requests that may fail. */
  allowed: number;
  allowedBad: number;
  shownMs: number;
  /** The corners of the budget's curve. */
  left: { atMs: number; percent: number }[];
  lowest: { atMs: number; percent: number };
  overspent: Interval[];
  overspentMs: number;
  /** Each event's share of the budget. */
  costPercents: number[];
}

export function spendBudget(p: Params): Result {
  const allowed = requireBudget(p.slo);
  const events = p.events.map(({ at, length, errors }) => ({ fromMs: at, untilMs: at + length, ratio: errors / 100 }));
  const shownMs = Math.max(2 * p.period, ...events.map(({ untilMs }) => untilMs));
  const steady = { fromMs: 0, untilMs: shownMs, ratio: p.burn * allowed };
  const profile = profileOf(p.baseline / 100, [...events, steady]);

  const beyond = (budgets: number): Interval[] =>
    spansAbove(profile, p.period, budgets * allowed)
      .map(({ fromMs, untilMs }) => ({ fromMs: Math.max(0, fromMs), untilMs: Math.min(shownMs, untilMs) }))
      .filter(({ fromMs, untilMs }) => fromMs < untilMs);
  const overspent = beyond(1);
  // The picture colours the curve below 0% and cuts it off at −100%, so those crossings are corners too.
  const crossings = [...overspent, ...beyond(2)].flatMap(({ fromMs, untilMs }) => [fromMs, untilMs]);
  const left = [...cornersOf(profile, p.period).filter((ms) => ms < shownMs), ...crossings, shownMs]
    .sort((a, b) => a - b)
    .map((atMs) => ({
      atMs,
      percent: Number((100 - (100 * meanRatio(profile, atMs, p.period)) / allowed).toFixed(9)),
    }));

  return {
    profile,
    allowed,
    allowedBad: tidy((allowed * p.rate * p.period) / SECOND_MS),
    shownMs,
    left,
    lowest: left.reduce((lowest, point) => (point.percent < lowest.percent ? point : lowest)),
    overspent,
    overspentMs: overspent.reduce((sum, { fromMs, untilMs }) => sum + untilMs - fromMs, 0),
    costPercents: p.events.map(({ length, errors }) => tidy((errors * length) / (allowed * p.period))),
  };
}
