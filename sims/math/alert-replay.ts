// Replays burn-rate alerts over counts, as a rule evaluated at the end of every step would see them.
import { exceeds, thresholdRatio, type WindowPair } from './burn-rate.ts';

export interface Counts {
  /** Requests in each step. NaN, for a step with no data, counts as none. */
  total: ArrayLike<number>;
  bad: ArrayLike<number>;
  stepMs: number;
  /** The counts of every step before the first. Without it, a window holds only what it covers of the data. */
  history?: { total: number; bad: number };
}

/** In milliseconds from the start of the first step. `untilMs` is null if it still fires when the data ends. */
export interface Firing {
  fromMs: number;
  untilMs: number | null;
}

/** The sum over the window that ends with a step. A step that the window cuts counts in proportion. */
export function windowSums(
  values: ArrayLike<number>,
  eachBefore: number,
): (step: number, windowSteps: number) => number {
  const running = new Float64Array(values.length + 1);
  for (let step = 0; step < values.length; step++) running[step + 1] = running[step]! + (values[step] || 0);
  return (step, windowSteps) => {
    const start = step + 1 - windowSteps;
    if (start <= 0) return running[step + 1]! - start * eachBefore;
    const cut = Math.floor(start);
    return running[step + 1]! - running[cut]! - (start - cut) * (values[cut] || 0);
  };
}

/** Gives bad ÷ total over the window that ends with a step, in constant time. No traffic gives NaN, as in Prometheus. */
export function windowRatios({ total, bad, stepMs, history }: Counts): (step: number, windowMs: number) => number {
  const totalOver = windowSums(total, history?.total ?? 0);
  const badOver = windowSums(bad, history?.bad ?? 0);
  return (step, windowMs) => {
    const windowSteps = Math.max(1, windowMs / stepMs);
    const requests = totalOver(step, windowSteps);
    return requests > 0 ? badOver(step, windowSteps) / requests : NaN;
  };
}

/** For each pair, in order, the intervals during which it fires. */
export function replayAlerts(counts: Counts, targetPercent: number, pairs: readonly WindowPair[]): Firing[][] {
  const ratioAt = windowRatios(counts);
  return pairs.map(({ longMs, shortMs, factor }) => {
    const threshold = thresholdRatio(factor, targetPercent);
    const firings: Firing[] = [];
    let open: Firing | null = null;
    for (let step = 0; step < counts.total.length; step++) {
      const firing = exceeds(ratioAt(step, shortMs), threshold) && exceeds(ratioAt(step, longMs), threshold);
      const nowMs = (step + 1) * counts.stepMs;
      if (firing && !open) {
        open = { fromMs: nowMs, untilMs: null };
        firings.push(open);
      } else if (!firing && open) {
        open.untilMs = nowMs;
        open = null;
      }
    }
    return firings;
  });
}
