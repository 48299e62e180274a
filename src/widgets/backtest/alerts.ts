// Each alert's firings, and what each of them cost.
import { Refusal } from '#sims/kernel/limits.ts';
import { replayAlerts, windowRatios, type Firing } from '#sims/math/alert-replay.ts';
import { exceeds, standardPairs, thresholdRatio, type PairName, type WindowPair } from '#sims/math/burn-rate.ts';
import { tidy } from '#sims/math/decimal.ts';
import type { Params } from './params.ts';
import { countsForAlerts, type Traffic } from './traffic.ts';

const LABELS = { fast: 'fast page', slow: 'slow page', ticket: 'ticket' };

export interface CostedFiring extends Firing {
  /** When the errors that set it off began: within its long window, and after the firing before it. */
  onsetMs: number;
  /** From the onset until it clears. */
  errors: number;
  /** Of the reader's clock when it fires. */
  offsetMs: number;
}

export interface Alert extends WindowPair {
  name: PairName;
  label: string;
  /** In order of time. */
  firings: CostedFiring[];
  isTooCoarse: boolean;
  /** Its short window is over the threshold when the data ends, so it fires if the errors go on. */
  endsBurning: boolean;
}

function pairsOf(p: Params): (WindowPair & { name: PairName })[] {
  return standardPairs(p.period).map(({ name, budgetPercent }) => {
    const [longMs, shortMs, chosen] = [p[`${name}Long`], p[`${name}Short`], p[`${name}Factor`]];
    if (shortMs > longMs) {
      throw new Refusal(`The ${LABELS[name]}’s short window is longer than its long one. Shorten it.`);
    }
    const factor = chosen < Infinity ? chosen : tidy((budgetPercent * p.period) / (100 * longMs));
    return { name, longMs, shortMs, factor };
  });
}

export function alertsOf(traffic: Traffic, p: Params): Alert[] {
  const { startMs, stepMs, zone, requests } = traffic.series;
  const counts = countsForAlerts(traffic, p.before === 'quiet');
  const ratioAt = windowRatios(counts);
  const pairs = pairsOf(p);
  const replayed = p.slo < 100 ? replayAlerts(counts, p.slo, pairs) : [];
  const stepsIn = (ms: number): number => Math.round(ms / stepMs);

  return pairs.map((pair, index) => {
    const threshold = thresholdRatio(pair.factor, p.slo);
    const isBurning = (step: number): boolean => exceeds(ratioAt(step, pair.shortMs), threshold);
    let cleared = 0;
    const firings = (replayed[index] ?? []).map(({ fromMs, untilMs }): CostedFiring => {
      const earliest = Math.max(cleared, stepsIn(fromMs) - Math.ceil(pair.longMs / stepMs));
      let rose = stepsIn(fromMs) - 1;
      while (rose > earliest && isBurning(rose - 1)) rose--;
      const onset = Math.max(earliest, rose + 1 - Math.ceil(pair.shortMs / stepMs));
      cleared = untilMs === null ? requests.length : stepsIn(untilMs);
      const errors = traffic.errors.between(onset, cleared);
      return { fromMs, untilMs, onsetMs: onset * stepMs, errors, offsetMs: zone.offsetMsAt(startMs + fromMs) };
    });
    const [isTooCoarse, endsBurning] = [stepMs > pair.shortMs, isBurning(requests.length - 1)];
    return { ...pair, label: LABELS[pair.name], firings, isTooCoarse, endsBurning };
  });
}
