import { downWhenAllNeeded } from '#sims/math/availability.ts';
import { allowedFraction, tidy } from '#sims/math/decimal.ts';
import { MONTH_MS } from '#sims/math/time.ts';
import { digitsApart } from '#quantities/digits-apart.ts';
import { formatAvailability, formatDowntime } from '#quantities/downtime-text.ts';
import type { Result } from './model.ts';
import type { Params } from './params.ts';

const lostMsOf = (downtimesMs: number[]): number =>
  tidy(downWhenAllNeeded(downtimesMs.map((ms) => ms / MONTH_MS)) * MONTH_MS);

/** What one more fallback would do, on the critical dependency that costs most. */
function nextFallback({ spenders, lostMs }: Result, { dependencies, coverage }: Params): string {
  const criticalMs = spenders.map(({ ownMs }, index) => (dependencies[index]!.fallback ? 0 : ownMs));
  const mostMs = Math.max(...criticalMs);
  if (mostMs === 0) return '';
  const passedOnMs = spenders.map((spender) => spender.passedOnMs);
  const wonMs = lostMs - lostMsOf(passedOnMs.with(criticalMs.indexOf(mostMs), mostMs * allowedFraction(coverage)));
  return ` A new fallback would win back ${coverage > 0 && wonMs > 0 ? `at most ${formatDowntime(wonMs)}` : 'nothing'}.`;
}

export function describeCeiling(result: Result, p: Params): string {
  const { spenders, lostMs, allowanceMs, ceiling } = result;
  const onFallbacksMs = lostMsOf(spenders.map(({ ownMs }) => ownMs)) - lostMs;
  const lesser =
    onFallbacksMs > 0 ? `, counting ${formatAvailability((100 * onFallbacksMs) / MONTH_MS, 2)} on a fallback` : '';
  const digits = digitsApart(ceiling, [p.slo], formatAvailability, 3);
  const best = `The dependencies allow ${formatAvailability(ceiling, digits)} at best${lesser}`;
  if (allowanceMs === 0) return `${best}, and an SLO of 100% leaves no budget for them to spend.`;
  const slo = formatAvailability(p.slo, 6);
  return lostMs > allowanceMs
    ? `${best}. They break an SLO of ${slo} by ${formatDowntime(lostMs - allowanceMs)} in 30 days.${nextFallback(result, p)}`
    : `${best}. An SLO of ${slo} leaves ${formatDowntime(allowanceMs - lostMs)} in 30 days for your own mistakes.`;
}
