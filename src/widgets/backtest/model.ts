import { allowedFraction } from '#sims/math/decimal.ts';
import type { Series } from '#importers/data.ts';
import type { FileReading } from '#importers/file-reading.ts';
import { alertsOf, type Alert } from './alerts.ts';
import { periodsOf, type Periods } from './budget.ts';
import type { Params } from './params.ts';
import { trafficOf } from './traffic.ts';

const MOST_SLICES = 336;

/** All that the finding, the metrics and the table may rest on. A link's data gives exactly this again. */
export interface Verdict {
  isSample: boolean;
  startMs: number;
  stepMs: number;
  spanMs: number;
  /** The part of the span that has data. */
  knownMs: number;
  zone: string;
  offsetMs: number;
  hasTraffic: boolean;
  requests: number;
  errors: number;
  worst: Periods['worst'];
  alerts: Alert[];
}

/** A stretch of the data about two pixels wide; null where there is no data. */
export type Slice = { perStep: number; worstRatio: number } | null;

export interface Result extends Verdict {
  slices: Slice[];
  /** For each slice, the most of the rolling budget that is spent, where 1 is all of it. */
  spent: number[];
  /** The error ratio of the first step that has traffic. */
  openingRatio: number;
  reading: FileReading | null;
}

function judge(series: Series, p: Params): { verdict: Verdict; periodRatios: Float64Array } {
  const { startMs, stepMs, zone, hasTraffic } = series;
  const steps = series.requests.length;
  const traffic = trafficOf(series);
  const { worst, ratios } = periodsOf(traffic, p);
  const verdict = {
    isSample: series.reading === null,
    startMs,
    stepMs,
    spanMs: steps * stepMs,
    knownMs: traffic.knownSteps * stepMs,
    zone: zone.name,
    offsetMs: zone.offsetMsAt(startMs),
    hasTraffic,
    requests: traffic.requests.between(0, steps),
    errors: traffic.errors.between(0, steps),
    worst,
    alerts: alertsOf(traffic, p),
  };
  return { verdict, periodRatios: ratios };
}

export const verdictOf = (series: Series, p: Params): Verdict => judge(series, p).verdict;

export function backtest(series: Series, p: Params): Result {
  const { verdict, periodRatios } = judge(series, p);
  const [total, bad] = [series.requests, series.errors!];
  const sliceCount = Math.min(MOST_SLICES, total.length);
  const spent: number[] = [];
  let step = 0;
  const slices = Array.from({ length: sliceCount }, (_, index): Slice => {
    let [requests, knownSteps, worstRatio, periodRatio] = [0, 0, 0, 0];
    for (; step < ((index + 1) * total.length) / sliceCount; step++) {
      periodRatio = Math.max(periodRatio, periodRatios[step]!);
      if (Number.isNaN(total[step])) continue;
      knownSteps++;
      requests += total[step]!;
      worstRatio = Math.max(worstRatio, bad[step]! / total[step]! || 0);
    }
    spent.push(p.slo < 100 ? periodRatio / allowedFraction(p.slo) : 0);
    return knownSteps > 0 ? { perStep: requests / knownSteps, worstRatio } : null;
  });
  const opening = total.findIndex((count) => count > 0);
  return { ...verdict, slices, spent, openingRatio: bad[opening]! / total[opening]! || 0, reading: series.reading };
}
