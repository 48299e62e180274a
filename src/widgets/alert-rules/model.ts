import {
  burnOfOneFailure,
  detectionMs,
  standardPairs,
  thresholdRatio,
  type StandardPair,
} from '#sims/math/burn-rate.ts';
import { tidy } from '#sims/math/decimal.ts';
import { HOUR_MS } from '#sims/math/time.ts';
import { formatDuration, formatNumber } from '#quantities/format.ts';
import { pairWarnings, requireBudget } from '#topics/error-budget.ts';
import { indicatorOf, type Indicator } from './indicator.ts';
import type { Params } from './params.ts';

export interface Alert extends StandardPair {
  thresholdPercent: number;
  /** At the chosen error rate. */
  firesMs: number | null;
}

export interface Result {
  /** The fraction of requests that may fail. */
  allowed: number;
  pairs: Alert[];
  first: Alert | null;
  indicator: Indicator;
  warnings: string[];
}

function trafficWarnings(pairs: StandardPair[], p: Params): string[] {
  if (p.rate === 0) return ['With no traffic there is no ratio, and no alert can fire.'];
  const burnOver = ({ longMs }: StandardPair): number => burnOfOneFailure(longMs, p.rate, p.slo);
  const pair = pairs.find((candidate) => burnOver(candidate) > candidate.factor);
  if (!pair) return [];
  const burn = `a ${formatNumber(burnOver(pair))}× burn over ${formatDuration(pair.longMs)}`;
  return [
    `At ${formatNumber((p.rate * HOUR_MS) / 1000)} requests an hour, one failure is ${burn} and fires the ${pair.name} alert.`,
  ];
}

export function alertsFor(p: Params): Result {
  const allowed = requireBudget(p.slo);
  const indicator = indicatorOf(p);
  const pairs = standardPairs(p.period).map((pair) => ({
    ...pair,
    thresholdPercent: tidy(100 * thresholdRatio(pair.factor, p.slo)),
    firesMs: detectionMs(pair, p.errors / 100, p.slo),
  }));
  return {
    allowed,
    pairs,
    first: pairs.find(({ firesMs }) => firesMs !== null) ?? null,
    indicator,
    warnings: [...pairWarnings(pairs, p.slo, p.period), ...trafficWarnings(pairs, p), ...indicator.warnings],
  };
}
