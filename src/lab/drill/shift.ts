// One course of a drill, run and cut down to what its dashboards show.
import { allowedBadRequests, firstPageMs } from '#sims/judge/objective.ts';
import { Refusal } from '#sims/kernel/limits.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { meanOf, sumOf, sumsOf } from '#sims/record/buckets.ts';
import { startPlan } from '#sims/scale/run.ts';
import { shrunkTo, type Size } from '#sims/scale/shrink.ts';
import { isEntry, type System } from '#sims/scenarios/system/description.ts';
import { sloOf } from '#sims/scenarios/system/judge.ts';
import type { SystemRun } from '#sims/scenarios/system/run.ts';
import type { Step } from '#contract/job.ts';
import type { Params } from '../scenario/params.ts';
import type { Demand } from '../scenario/to-system.ts';
import { systemOn, type Course } from './course.ts';
import { dashboardsOf, drawn, type Dashboard } from './dashboards.ts';
import { lostPerSecond } from './score.ts';

/** Whole requests a second, counted when their fate was settled. */
type Fates = Record<'served' | 'late' | 'failed' | 'refused', number[]>;

/** Each series has a value for each bucket, which owes nothing to what came after that bucket. */
export interface Shift extends Fates {
  bucketMs: number;
  /** Attempts a second that all traffic sent. A crowd’s return after a failure is a retry. */
  firstAttempts: number[];
  retries: number[];
  dashboards: Dashboard[];
  /** The running total, in percent of 30 days' error budget. */
  spent: number[];
  spentPercent: number;
  /** The first burn-rate alert that pages. */
  alert: { atMs: number; pair: 'fast' | 'slow' } | null;
  /** From when callers were served as usual for good; null if the drill ends first. */
  recoveredAtMs: number | null;
}

/** All that a shift depends on. */
export interface Trial {
  p: Params;
  demand: Demand;
  seed: number;
  size: Size;
  course: Course;
}

const STEPS = 500;

/** A block or a limit stops returns and fresh requests alike, so returns keep their share of what gets through. */
function triesAgain(
  { sent, retries, readings }: SystemRun['calls'][number],
  started: number[],
  bucketMs: number,
): number[] {
  return retries.map((perS, at) => {
    const returns = ((readings.returns?.[at] ?? 0) * bucketMs) / SECOND_MS;
    return perS + (sent[at]! - perS) * Math.min(1, returns / (started[at] || 1));
  });
}

function shiftOf(p: Params, system: System, run: SystemRun): Shift {
  const { account, bucketMs, firesAtMs } = run;
  const allowed = allowedBadRequests(sloOf(system));
  if (!(allowed > 0)) throw new Refusal('A drill is scored in error budget, and with no traffic there is none.');
  const { length } = run.callers.started;
  /** The judge's whole seconds that have ended when a bucket does. */
  const endS = (bucket: number): number => Math.floor(((bucket + 1) * p.duration) / length / SECOND_MS);
  const perS = (counts: Uint32Array): number[] =>
    drawn(Array.from({ length }, (_, at) => meanOf(counts, endS(at - 1), endS(at))));
  const losses = lostPerSecond(system, account.settled);
  let lost = 0;
  const spent = Array.from({ length }, (_, at) => {
    lost += sumOf(losses, endS(at - 1), endS(at));
    return (100 * lost) / allowed;
  });
  const entries = run.calls.filter((_, at) => isEntry(system.calls[at]!));
  const retries = sumsOf(entries.map((call, at) => triesAgain(call, run.sources[at]!.started, bucketMs)));
  const alertMs = firstPageMs(firesAtMs);
  return {
    bucketMs,
    served: perS(account.settled.good),
    late: perS(account.settled.late),
    failed: perS(account.settled.failed),
    refused: perS(account.settled.refused),
    firstAttempts: drawn(sumsOf(entries.map(({ sent }) => sent)).map((sent, at) => Math.max(0, sent - retries[at]!))),
    retries: drawn(retries),
    dashboards: dashboardsOf(p, system, run),
    spent: drawn(spent),
    spentPercent: spent.at(-1)!,
    alert: alertMs === null ? null : { atMs: alertMs, pair: alertMs === firesAtMs.fast ? 'fast' : 'slow' },
    recoveredAtMs: run.wellFromMs,
  };
}

/** A job, so it may be called in any worker. */
export function* runShift({ p, demand, seed, size, course }: Trial): Generator<Step<Shift>, Shift> {
  const system = systemOn(p, demand, course);
  const { sim, finish } = startPlan(shrunkTo(system, size), seed);
  for (let step = 1; step < STEPS; step++) {
    sim.runUntil((p.duration * step) / STEPS);
    yield { fraction: step / STEPS };
  }
  sim.runUntil(p.duration);
  sim.close();
  return shiftOf(p, system, finish());
}
