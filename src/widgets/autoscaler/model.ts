import { range } from 'd3-array';
import { shedCounter } from '#sims/fleet/shed-counter.ts';
import { watch } from '#sims/fleet/watch.ts';
import { Refusal } from '#sims/kernel/limits.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { meanOf, sumOf, sumsOf } from '#sims/record/buckets.ts';
import type { ServicePart } from '#sims/scenarios/system/part.ts';
import { runSystem } from '#sims/scenarios/system/run.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Params } from './params.ts';
import { BUCKET_MS, DURATION_MS } from './plan.ts';
import { systemOf } from './system.ts';

/**
 * A running copy is a letter for each busy thread: `c` computes, and `d` waits for the database. One that is starting
 * is the seconds since it began.
 */
export type Tile = string | number;

export interface Result {
  // Each series has a value for each bucket.
  frames: Tile[][];
  good: number[];
  bad: number[];
  timedOut: number[];
  shed: number[];
  serving: number[];
  starting: number[];
  /** Null until the first measurement has arrived. */
  seenPercent: (number | null)[];
  failedPercent: number;
  /** How long, in all, more than one request in twenty was failing. */
  shortS: number;
  meanCopies: number;
}

const SHORT_SHARE = 0.05;
/** One to measure, and one for the measurement to arrive. */
const BLIND_BUCKETS = 2;

function watcherOf(frames: Tile[][], shed: number[]): ServicePart {
  return watch(({ sim, fleet, every }) => {
    const computing: number[] = [];
    const movedMs: number[] = [];
    fleet.watchers.push({
      moved: ({ index }) => void (movedMs[index] = sim.nowMs),
      wiped: ({ index }) => void (computing[index] = 0),
    });
    const frame = (): Tile[] =>
      fleet.wanted.map(({ index, state, pool }) =>
        state === 'up'
          ? 'c'.repeat(computing[index]!).padEnd(pool.busy, 'd')
          : Math.round((sim.nowMs - movedMs[index]!) / SECOND_MS),
      );
    // Midway between decisions.
    every(
      () => BUCKET_MS,
      () => frames.push(frame()),
      BUCKET_MS / 2,
    );
    return {
      admit: shedCounter(sim, shed, BUCKET_MS),
      work(inner, copy) {
        computing[copy.index] = 0;
        return {
          call(attempt, caller) {
            const { index, life } = copy;
            computing[index]!++;
            inner.call(attempt, {
              complete(outcome) {
                if (copy.life === life) computing[index]!--;
                caller.complete(outcome);
              },
            });
          },
        };
      },
    };
  });
}

export function runAutoscaler(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  if (p.fewest > p.most)
    throw new Refusal(`“Fewest copies” (${p.fewest}) is more than “Most copies” (${p.most}). Change one of them.`);
  const frames: Tile[][] = [];
  const shed = range(DURATION_MS / BUCKET_MS).fill(0);
  const { callers, services } = runSystem(systemOf(p, watcherOf(frames, shed)), seed, progress);
  const { good, bad, timedOut } = callers;
  const { serving, starting, measured } = services[0]!.readings as Record<
    'serving' | 'starting' | 'measured',
    number[]
  >;
  const up = serving.map(Math.round);
  return {
    frames,
    good,
    bad,
    timedOut,
    shed,
    serving: up,
    starting: sumsOf([serving, starting]).map((count, at) => Math.round(count) - up[at]!),
    seenPercent: measured.map((percent, at) => (at < BLIND_BUCKETS ? null : Math.round(percent))),
    failedPercent: (100 * sumOf(bad)) / (sumOf(good) + sumOf(bad) || 1),
    shortS: (bad.filter((count, at) => count > SHORT_SHARE * (count + good[at]!)).length * BUCKET_MS) / SECOND_MS,
    meanCopies: meanOf(serving) + meanOf(starting),
  };
}
