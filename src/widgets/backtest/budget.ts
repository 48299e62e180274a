// The budget rolls: data longer than a period is judged by the period that spent the largest share of its own.
import { windowSums } from '#sims/math/alert-replay.ts';
import { exceeds } from '#sims/math/burn-rate.ts';
import { allowedFraction } from '#sims/math/decimal.ts';
import type { Interval } from '#sims/math/time.ts';
import { filledCounts, type Traffic } from './traffic.ts';
import type { Params } from './params.ts';

export interface Periods {
  /** The period that spent the most, or all the data if that is shorter. `budget` is the errors that it allows. */
  worst: Interval & { errors: number; budget: number };
  /** For each step, the errors of the period up to its end, as a share of a whole period's requests. */
  ratios: Float64Array;
}

export function periodsOf(traffic: Traffic, { period: periodMs, slo }: Params): Periods {
  const { series, errors, usual } = traffic;
  const periodSteps = Math.max(1, Math.round(periodMs / series.stepMs));
  const steps = Math.min(periodSteps, series.requests.length);
  const beyondData = series.requests.length < periodSteps ? usual * (periodMs / series.stepMs - steps) : 0;
  const requestsOver = windowSums(filledCounts(traffic, 0).total, 0);
  const ratios = series.requests.map((_, step) => {
    const requests = requestsOver(Math.max(step, steps - 1), steps) + beyondData;
    return errors.between(Math.max(0, step + 1 - steps), step + 1) / requests || 0;
  });
  let last = steps - 1;
  for (let step = steps; step < ratios.length; step++) if (exceeds(ratios[step]!, ratios[last]!)) last = step;

  const [fromStep, untilStep] = [last + 1 - steps, last + 1];
  const missingSteps = series.requests.subarray(fromStep, untilStep).filter(Number.isNaN).length;
  // Any part of the period that has no data counts as the usual traffic.
  const budget =
    allowedFraction(slo) * (traffic.requests.between(fromStep, untilStep) + usual * missingSteps + beyondData);
  const [fromMs, untilMs] = [fromStep * series.stepMs, untilStep * series.stepMs];
  return { worst: { fromMs, untilMs, errors: errors.between(fromStep, untilStep), budget }, ratios };
}
