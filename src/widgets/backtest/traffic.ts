// What the alerts see: the data, and what is assumed where there is none.
import type { Counts } from '#sims/math/alert-replay.ts';
import { MINUTE_MS } from '#sims/math/time.ts';
import type { Series } from '#importers/data.ts';
import { runningTotal, type RunningTotal } from '#importers/running-total.ts';

/** Up to this, and up to two steps, a gap is a few missed readings: the steps around it speak for it. */
const BRIEF_GAP_MS = 5 * MINUTE_MS;

export interface Traffic {
  series: Series;
  requests: RunningTotal;
  errors: RunningTotal;
  knownSteps: number;
  /** The mean requests of a step that has data. */
  usual: number;
}

export function trafficOf(series: Series): Traffic {
  const requests = runningTotal(series.requests);
  const knownSteps = series.requests.reduce((known, count) => known + Number(!Number.isNaN(count)), 0);
  const usual = requests.between(0, series.requests.length) / knownSteps;
  return { series, requests, errors: runningTotal(series.errors!), knownSteps, usual };
}

/** The counts with the usual traffic, and no errors, before the data and in each gap of more than `briefSteps`. */
export function filledCounts({ series, usual }: Traffic, briefSteps: number): Counts {
  const total = series.requests.slice();
  let gapFrom = 0;
  for (let step = 0; step <= total.length; step++) {
    if (Number.isNaN(total[step])) continue;
    if (step - gapFrom > briefSteps) total.fill(usual, gapFrom, step);
    gapFrom = step + 1;
  }
  return { total, bad: series.errors!, stepMs: series.stepMs, history: { total: usual, bad: 0 } };
}

/** With nothing assumed, one bad step just after a gap would be all that a long window held, and would page. */
export function countsForAlerts(traffic: Traffic, isQuiet: boolean): Counts {
  const { requests: total, errors, stepMs } = traffic.series;
  return isQuiet ? filledCounts(traffic, Math.max(2, BRIEF_GAP_MS / stepMs)) : { total, bad: errors!, stepMs };
}
