// How far a series' running totals may stray before a backtest of it comes out differently.
import { windowSums, type Counts } from '#sims/math/alert-replay.ts';
import { exceeds, thresholdRatio } from '#sims/math/burn-rate.ts';
import type { Series } from '#importers/data.ts';
import type { Bounds, Leeway } from '#importers/packing/smooth.ts';
import type { Params } from './params.ts';
import type { Verdict } from './model.ts';
import { countsForAlerts, filledCounts, trafficOf } from './traffic.ts';

interface Gauge {
  /** The errors by which the window that ends with a step is over its threshold; negative if it is under. */
  margin(step: number): number;
  keep(step: number): void;
}

/** A window's margin is shared between two totals at each of its two ends, with a little to spare. */
const SHARES = 4.1;

function narrow(bounds: Bounds, at: number, towards: number): void {
  const limits = towards > 0 ? bounds.up : bounds.down;
  if (Math.abs(towards) < limits[at]!) limits[at] = Math.abs(towards);
}

function pin(bounds: Bounds, ...steps: number[]): void {
  for (const at of steps) bounds.up[at] = bounds.down[at] = 0;
}

/** Gives gauges of these counts. To keep one is to narrow the leeway until it must stay on its side of the threshold. */
function gaugesOf(counts: Counts, leeway: Leeway): (windowMs: number, threshold: number) => Gauge {
  const totalOver = windowSums(counts.total, counts.history?.total ?? 0);
  const badOver = windowSums(counts.bad, 0);
  return (windowMs, threshold) => {
    const steps = Math.max(1, windowMs / counts.stepMs);
    function margin(step: number): number {
      const bad = badOver(step, steps);
      const allowed = threshold * totalOver(step, steps);
      return exceeds(bad, allowed) ? bad - allowed : Math.min(0, bad - allowed);
    }
    function limit(at: number, errors: number): void {
      if (at <= 0) return;
      if (errors === 0) return [leeway.errors, leeway.requests].forEach((bounds) => pin(bounds, at));
      narrow(leeway.errors, at, errors);
      narrow(leeway.requests, at, -errors / threshold);
    }
    function keep(step: number): void {
      const share = margin(step) / SHARES;
      limit(step + 1, -share);
      limit(Math.floor(step + 1 - steps), share);
      limit(Math.ceil(step + 1 - steps), share);
    }
    return { margin, keep };
  };
}

/** Keeps each run's verdict. At `otherTargets` it keeps only the moments at which alerts fire and clear. */
export function leewayFor(series: Series, runs: [Params, Verdict][], otherTargets: number[]): Leeway {
  const { stepMs, requests } = series;
  const unlimited = (): Float64Array => new Float64Array(requests.length + 1).fill(Infinity);
  const leeway = { requests: { up: unlimited(), down: unlimited() }, errors: { up: unlimited(), down: unlimited() } };
  const traffic = trafficOf(series);
  const stepAt = (ms: number): number => Math.round(ms / stepMs);

  for (const [p, { alerts, worst, spanMs }] of runs) {
    const gaugeOf = gaugesOf(countsForAlerts(traffic, p.before === 'quiet'), leeway);
    for (const { factor, shortMs, longMs, firings } of alerts) {
      const pairAt = (target: number): Gauge[] =>
        [shortMs, longMs].map((windowMs) => gaugeOf(windowMs, thresholdRatio(factor, target)));
      for (const target of [p.slo, ...otherTargets]) {
        const [short, long] = pairAt(target) as [Gauge, Gauge];
        for (let step = 0; step < requests.length; step++) {
          // Both windows hold an alert on, and the lower is enough to hold it off.
          const [ofShort, ofLong] = [short.margin(step), long.margin(step)];
          const isFiring = ofShort > 0 && ofLong > 0;
          if (isFiring || ofShort <= ofLong) short.keep(step);
          if (isFiring || ofShort > ofLong) long.keep(step);
        }
      }
      // The short window also dates each firing's onset, and says whether the data ends in trouble.
      const short = pairAt(p.slo)[0]!;
      short.keep(requests.length - 1);
      for (const { onsetMs, fromMs, untilMs } of firings) {
        for (let step = Math.max(0, stepAt(onsetMs) - 1); step < stepAt(fromMs); step++) short.keep(step);
        pin(leeway.errors, stepAt(onsetMs), stepAt(untilMs ?? spanMs));
      }
    }

    // No other period may overtake the worst.
    const filled = filledCounts(traffic, 0);
    const [from, until] = [stepAt(worst.fromMs), stepAt(worst.untilMs)];
    const worstRatio = worst.errors / windowSums(filled.total, 0)(until - 1, until - from);
    const period = gaugesOf(filled, leeway)((until - from) * stepMs, worstRatio);
    for (let step = until - from - 1; step < requests.length; step++) period.keep(step);
    pin(leeway.requests, from, until);
    pin(leeway.errors, from, until);
  }
  return leeway;
}
