// Sends the call again while the first is still out, by [gRPC's
// rules](https://github.com/grpc/proposal/blob/master/A6-client-retries.md). The first success cancels the rest and all
// that they called, which frees their workers at once. A timeout, or a failure that is not `nonFatal`, ends the call.
// Unlike in gRPC, retries may be set too, and each is hedged.
//
// With `runOn`, the servers take no notice of that cancellation. `hedgeCap` is not gRPC's: each call earns that share of
// a hedge, and up to ten can be saved.
import { MINUTE_MS } from '../math/time.ts';
import { GrpcBudget } from '../parts/client/budgets/grpc.ts';
import { Hedge, type HedgeOptions } from '../parts/client/hedge.ts';
import { definePart, type CallFacts } from '../scenarios/system/part.ts';

const NON_FATAL = { none: [], refused: ['refused'], errors: ['refused', 'failed'] } as const;

/** Exponential work has its p95 at three times its mean. */
const nearP95Ms = ({ to }: CallFacts): number => Math.min(10 * MINUTE_MS, Math.ceil(3 * to.holdMs));

export const hedge = definePart({
  name: 'hedge',
  on: 'call',
  title: 'Hedging',
  about: 'Asks again when an answer is slow in coming, takes the first, and cancels the rest.',
  chapter: 'the-slowest-of-a-hundred#ask-twice',
  settings: {
    hedgeMs: {
      label: 'Hedge after',
      hint: 'At the p95, about 5% of calls are sent twice.',
      default: Infinity,
      none: 'never',
      min: 0,
      max: 10 * MINUTE_MS,
    },
    attempts: { label: 'Most attempts', hint: 'The first included.', default: 2, min: 2, max: 5 },
    nonFatal: {
      label: 'Hedge at once after',
      hint: 'Any other failure ends the call.',
      default: 'none',
      options: { none: 'No failure', refused: 'A refusal', errors: 'A refusal or an error' },
    },
    hedgeBudget: {
      label: 'Hedging budget',
      hint: 'gRPC’s throttle. Only those failures drain it, and slow answers do not.',
      default: false,
    },
    runOn: { label: 'Losers run on', hint: 'The server finishes an attempt that was cancelled.', default: false },
    hedgeCapPercent: {
      label: 'Cap on hedges',
      hint: 'As a share of the calls.',
      default: Infinity,
      none: 'none',
      min: 0,
      max: 100,
    },
  },
  readings: { hedges: { label: 'Hedges sent', unit: '/s', counts: 'requests' } },
  suggest: (facts) => ({ hedgeMs: nearP95Ms(facts) }),
  words: ({ attempts, hedgeBudget, runOn, hedgeCapPercent }, show) =>
    `is hedged after ${show('hedgeMs')}` +
    (attempts > 2 ? `, up to ${show('attempts')} attempts` : '') +
    (hedgeBudget ? ', within a budget' : '') +
    (hedgeCapPercent < Infinity ? `, on at most ${show('hedgeCapPercent')} of calls` : '') +
    (runOn ? ', and its losers run on' : ''),
  fixes: {
    hedge: {
      title: 'Hedge slow calls',
      sets: 'A second attempt goes out after three times the usual answer’s time.',
      isOptional: true,
      rules: ({ hedgeMs }, facts) => hedgeMs === Infinity && facts.to.copies > 1 && { hedgeMs: nearP95Ms(facts) },
    },
  },

  attach({ sim, name, readings, countExtra }, rules) {
    const countHedge = readings.counter('hedges');
    const budget = new GrpcBudget();
    const live = (): Omit<HedgeOptions, 'salt' | 'hedged'> => ({
      delayMs: rules.hedgeMs,
      attempts: rules.attempts,
      nonFatal: NON_FATAL[rules.nonFatal],
      budget: rules.hedgeBudget ? budget : undefined,
      hedgesPerCall: rules.hedgeCapPercent / 100,
      losersRunOn: rules.runOn,
    });
    const options: HedgeOptions = {
      ...live(),
      salt: sim.random(`hedge:${name}`).below(0x3fffffff),
      hedged(attempt) {
        countHedge();
        countExtra(attempt);
      },
    };
    return { aroundTry: (inner) => new Hedge(sim, options, inner), changed: () => void Object.assign(options, live()) };
  },
});
