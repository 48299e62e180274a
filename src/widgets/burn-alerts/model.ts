import { sum } from 'd3-array';
import { standardPairs, thresholdRatio, type PairName, type StandardPair } from '#sims/math/burn-rate.ts';
import { tidy } from '#sims/math/decimal.ts';
import { profileOf, watchPair, watchThreshold, type Profile } from '#sims/math/error-profile.ts';
import type { Interval } from '#sims/math/time.ts';
import { requireBudget } from '#topics/error-budget.ts';
import type { Params } from './params.ts';

export interface Timing {
  /** From the start of the incident. */
  firesMs: number | null;
  /** From the end of the incident; null if it never fires or never stops. */
  clearsMs: number | null;
  /** How often it starts to fire. */
  times: number;
}

export interface Rule extends Timing {
  name: 'threshold' | PairName;
  /** Null for the old rule. */
  pair: StandardPair | null;
  threshold: number;
  /** When each of its conditions holds. */
  conditions: Interval[][];
  firing: Interval[];
}

export interface Result {
  profile: Profile;
  endMs: number;
  /** Long enough for the watched rule's windows to empty. */
  shownMs: number;
  /** In the period that holds the most of the incident. */
  costPercent: number;
  pairs: StandardPair[];
  rules: Record<Rule['name'], Rule>;
  /** The rule whose insides are drawn. */
  watched: Rule;
  /** The fast and slow pairs ring the same pager. */
  page: Timing;
}

/** Spans that overlap or touch count as one. */
function countStarts(spans: Interval[]): number {
  const isCovered = (span: Interval, index: number): boolean =>
    spans.some(({ fromMs, untilMs }, other) =>
      fromMs === span.fromMs ? other < index : fromMs < span.fromMs && span.fromMs <= untilMs,
    );
  return spans.filter((span, index) => !isCovered(span, index)).length;
}

export function watchIncident(p: Params): Result {
  const allowed = requireBudget(p.slo);
  const bursts = Array.from({ length: p.repeats }, (_, index) => {
    const fromMs = index * (p.length + p.gap);
    const untilMs = (index + 1) * (p.length + p.gap) - p.gap;
    return { fromMs, untilMs, ratio: (p.errors - p.baseline) / 100 };
  });
  const endMs = bursts.at(-1)!.untilMs;
  // The bursts are evenly spaced, so no period holds more of them than the first.
  const failingMs = sum(bursts, ({ fromMs }) => Math.max(0, Math.min(p.length, p.period - fromMs)));
  const profile = profileOf(p.baseline / 100, bursts);

  function timingOf(firing: Interval[]): Timing {
    if (firing.length === 0) return { firesMs: null, clearsMs: null, times: 0 };
    const lastMs = Math.max(...firing.map(({ untilMs }) => untilMs));
    return {
      firesMs: Math.max(0, Math.min(...firing.map(({ fromMs }) => fromMs))),
      clearsMs: lastMs === Infinity ? null : lastMs - endMs,
      times: countStarts(firing),
    };
  }

  const pairs = standardPairs(p.period);
  const { above, firing } = watchThreshold(profile, p.above / 100, p.hold);
  const ruleOf = (rule: Omit<Rule, keyof Timing>): Rule => ({ ...rule, ...timingOf(rule.firing) });
  const [fast, slow, ticket] = pairs.map((pair) => {
    const { long, short, firing } = watchPair(profile, pair, p.slo);
    const used = p.short ? { conditions: [long, short], firing } : { conditions: [long], firing: long };
    return ruleOf({ name: pair.name, pair, threshold: thresholdRatio(pair.factor, p.slo), ...used });
  }) as [Rule, Rule, Rule];
  const threshold = ruleOf({ name: 'threshold', pair: null, threshold: p.above / 100, conditions: [above], firing });
  const rules = { threshold, fast, slow, ticket };
  const watched = rules[({ old: 'threshold', fast: 'fast', all: p.watch } as const)[p.lanes]];
  return {
    profile,
    endMs,
    shownMs: Math.max(2 * endMs, endMs + 1.1 * (watched.pair?.longMs ?? 2 * p.hold)),
    costPercent: tidy((p.errors * failingMs) / (allowed * p.period)),
    pairs,
    rules,
    watched,
    page: timingOf([...rules.fast.firing, ...rules.slow.firing]),
  };
}
