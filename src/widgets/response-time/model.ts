import { Refusal } from '#sims/kernel/limits.ts';
import { downtimeMs } from '#sims/math/availability.ts';
import { tidy } from '#sims/math/decimal.ts';
import { MONTH_MS } from '#sims/math/time.ts';
import { formatCount, formatDuration } from '#quantities/format.ts';
import type { Params } from './params.ts';

export type StepName = 'detect' | 'wake' | 'login' | 'fix' | 'rollback';

export interface Result {
  steps: { name: StepName; fromMs: number; untilMs: number }[];
  lengthMs: number;
  /** Of all the month's incidents, as time with everybody down. */
  costMs: number;
  allowanceMs: number;
  /** How long each incident may last. */
  mayLastMs: number;
}

export function timeResponse(p: Params): Result {
  const names: StepName[] = p.automatic ? ['detect', 'rollback'] : ['detect', 'wake', 'login', 'fix'];
  let lengthMs = 0;
  const steps = names.map((name) => ({ name, fromMs: lengthMs, untilMs: (lengthMs += p[name]) }));
  if (p.incidents * lengthMs > MONTH_MS) {
    throw new Refusal(
      `${formatCount(p.incidents)} incidents of ${formatDuration(lengthMs)} do not fit in 30 days. Have fewer incidents, or shorten the response.`,
    );
  }
  const weight = (p.incidents * p.exposure) / 100;
  const allowanceMs = downtimeMs(p.slo, MONTH_MS);
  return { steps, lengthMs, costMs: tidy(lengthMs * weight), allowanceMs, mayLastMs: tidy(allowanceMs / weight) };
}
