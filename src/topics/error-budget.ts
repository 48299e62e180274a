// What every figure about an error budget asks, and what it warns of.
import { Refusal } from '#sims/kernel/limits.ts';
import { canFire, lowestTargetPercent, type StandardPair } from '#sims/math/burn-rate.ts';
import { allowedFraction, tidy } from '#sims/math/decimal.ts';
import { DAY_MS, HOUR_MS, MONTH_MS, YEAR_MS } from '#sims/math/time.ts';
import { formatDuration, formatNumber } from '#quantities/format.ts';
import { duration, percent } from '#contract/params.ts';
import type { Metric } from '#contract/widget.ts';

export const promiseParams = {
  slo: percent({ label: 'Target', default: 99.9, slider: { min: 80, max: 99.999, step: 'nines' }, group: 'Promise' }),
  period: duration({
    label: 'Period',
    default: MONTH_MS,
    min: HOUR_MS,
    max: YEAR_MS,
    slider: [1, 7, 14, 28, 30, 90].map((days) => days * DAY_MS),
    group: 'Promise',
  }),
};

export const ALLOWANCE_SPENT: Metric = { label: 'Allowance spent', unit: '%', better: 'lower', ifNull: 'no budget' };

export function percentOfAllowance(ms: number, { allowanceMs }: { allowanceMs: number }): number | null {
  return allowanceMs > 0 ? tidy((100 * ms) / allowanceMs) : null;
}

/** The fraction of requests that may fail. */
export function requireBudget(targetPercent: number): number {
  const allowed = allowedFraction(targetPercent);
  if (allowed > 0) return allowed;
  throw new Refusal('A target of 100% leaves no error budget: one failure breaks it. Choose a target below 100%.');
}

export function pairWarnings(pairs: readonly StandardPair[], targetPercent: number, periodMs: number): string[] {
  return pairs.flatMap(({ name, factor, longMs }) => {
    const factorText = `${formatNumber(factor, 4)}×`;
    const lowest = `${formatNumber(lowestTargetPercent(factor), 4)}%`;
    return [
      !canFire(factor, targetPercent) &&
        `The ${name} alert can never fire, even in a total outage: ${factorText} needs a target above ${lowest}.`,
      factor < 1 &&
        `The ${name} alert’s factor, ${factorText}, is below 1: it can fire while the target is being met.${
          longMs > periodMs ? ` Its long window (${formatDuration(longMs)}) is longer than the period.` : ''
        }`,
    ].filter((warning) => warning !== false);
  });
}
