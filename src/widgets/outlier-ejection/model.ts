import { constant } from '#sims/kernel/distributions.ts';
import { checkAttempts } from '#sims/kernel/limits.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import type { Interval } from '#sims/math/time.ts';
import { startArrivals } from '#sims/parts/client/arrivals.ts';
import { steady } from '#sims/parts/client/traffic.ts';
import { ailingService, healthIntervals, type HealthInterval } from '#sims/parts/faults/health.ts';
import { Balancer } from '#sims/parts/routing/balancer.ts';
import { ejectionCap, type OutlierOptions } from '#sims/parts/routing/outliers.ts';
import { Buckets } from '#sims/record/buckets.ts';
import { RequestRecorder } from '#sims/record/request-recorder.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Params } from './params.ts';

export const WORK_MS = 20;
const BUCKETS = 240;

interface Ejection extends Interval {
  /** From 0. */
  host: number;
  /** Which of the places under the cap it takes. */
  seat: number;
  /** The time that it was given, which it serves until the next sweep. */
  forMs: number;
}

export interface Result {
  /** For each host. */
  health: HealthInterval[][];
  ejections: Ejection[];
  /** How many hosts may be out at once. */
  seats: number;
  /** How many ejections the cap refused. */
  spared: number;
  sent: Float64Array;
  failed: Float64Array;
}

/** Even if the run ends first: a host returns at the first sweep after its time is up. */
export function returnsAtMs({ fromMs, untilMs, forMs }: Ejection, p: Params): number {
  return untilMs < p.duration ? untilMs : Math.ceil((fromMs + forMs) / p.interval) * p.interval;
}

export function runCluster(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  checkAttempts((p.rate * p.duration) / 1000, 'Shorten the run, or lower the rate.');
  const sim = new Simulation(seed);
  const changesTo = (index: number): Params['sick'] => p.sick.filter(({ host }) => host === index + 1);
  const health = Array.from({ length: p.hosts }, (_, index) => healthIntervals(changesTo(index), p.duration));
  const ejections: Ejection[] = [];
  const ejectedBySeat: (Ejection | undefined)[] = [];
  const rules = { maxEjectionPercent: p.cap, alwaysEjectOne: p.alwaysOne };
  const outliers: OutlierOptions = {
    ...rules,
    consecutive: p.consecutive,
    intervalMs: p.interval,
    baseEjectionMs: p.base,
    maxEjectionMs: p.longest,
    bySuccessRate: p.successRate,
    observer: {
      ejected(host, fromMs, forMs) {
        let seat = 0;
        while (ejectedBySeat[seat]) seat++;
        ejections.push((ejectedBySeat[seat] = { host, seat, fromMs, forMs, untilMs: p.duration }));
      },
      returned(host, atMs) {
        const ejection = ejectedBySeat.find((seated) => seated?.host === host)!;
        ejection.untilMs = atMs;
        ejectedBySeat[ejection.seat] = undefined;
      },
    },
  };
  const hosts = health.map((intervals) =>
    ailingService(sim, { intervals, time: constant(WORK_MS), errorShare: p.errors / 100 }),
  );
  const balancer = new Balancer(sim, { outliers }, hosts);
  const observer = new RequestRecorder(sim, new Buckets(p.duration, BUCKETS));
  startArrivals(sim, balancer, { traffic: steady(p.rate), observer });
  sim.runUntil(p.duration, progress);
  balancer.detector!.advanceTo(p.duration);

  const { good, bad: failed } = observer;
  const sent = good.map((count, span) => count + failed[span]!);
  return { health, ejections, seats: ejectionCap(p.hosts, rules), spared: balancer.detector!.overflows, sent, failed };
}
