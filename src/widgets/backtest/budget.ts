// The budget rolls: data longer than a period is judged by the period that spent the largest share of its own.
import { windowSums } from '#sims/math/alert-replay.ts';
import { exceeds } from '#sims/math/burn-rate.ts';
import { filledCounts, type Traffic } from './traffic.ts';

export interface Period {
  fromStep: number;
  untilStep: number;
  errors: number;
  /** With the usual traffic for any part of the period that has no data. */
  requests: number;
}

export interface Periods {
  worst: Period;
  /** For each step, the errors of the period up to its end, as a share of a whole period's requests. */
  ratios: Float64Array;
}

export function periodsOf(traffic: Traffic, periodMs: number): Periods {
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
  const requests = traffic.requests.between(fromStep, untilStep) + usual * missingSteps + beyondData;
  return { worst: { fromStep, untilStep, errors: errors.between(fromStep, untilStep), requests }, ratios };
}
