import { downtimeMs, downWhenAllNeeded, percentUp } from '#sims/math/availability.ts';
import { allowedFraction, tidy } from '#sims/math/decimal.ts';
import { MONTH_MS } from '#sims/math/time.ts';
import type { Params } from './params.ts';

export interface Result {
  /** Downtime in 30 days: the dependency's own, and what gets past its fallback. */
  spenders: { ownMs: number; passedOnMs: number; hasExtraNine: boolean }[];
  lostMs: number;
  allowanceMs: number;
  ceiling: number;
}

export function spendAllowance({ slo, coverage, dependencies }: Params): Result {
  const allowanceMs = downtimeMs(slo, MONTH_MS);
  const spenders = dependencies.map(({ availability, fallback }) => {
    const ownMs = downtimeMs(availability, MONTH_MS);
    const passedOnMs = fallback ? tidy(ownMs * allowedFraction(coverage)) : ownMs;
    return { ownMs, passedOnMs, hasExtraNine: passedOnMs <= tidy(allowanceMs / 10) };
  });
  const down = downWhenAllNeeded(spenders.map(({ passedOnMs }) => passedOnMs / MONTH_MS));
  return { spenders, lostMs: tidy(down * MONTH_MS), allowanceMs, ceiling: percentUp(down) };
}
