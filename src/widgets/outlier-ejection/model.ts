import { constant } from '#sims/kernel/distributions.ts';
import { checkAttempts } from '#sims/kernel/limits.ts';
import { Simulation, type Progress } from '#sims/kernel/simulation.ts';
import { startArrivals } from '#sims/parts/client/arrivals.ts';
import { Balancer } from '#sims/parts/routing/balancer.ts';
import type { Spell } from '#sims/parts/faults/faults.ts';
import { ailingService, healthSpells, type HealthSpell } from '#sims/parts/faults/health.ts';
import { ejectionCap, type OutlierOptions } from '#sims/parts/routing/outliers.ts';
import { steady } from '#sims/parts/client/traffic.ts';
import { CallerRecorder } from '#sims/record/caller-recorder.ts';
import type { Params } from './definition.ts';

const WORK_MS = 20;

interface Ejection extends Spell {
  /** From 0. */
  host: number;
  /** Which of the places under the cap it takes. */
  seat: number;
  /** The time that it was given, which it serves until the next sweep. */
  forMs: number;
}

export interface Result {
  /** For each host. */
  health: HealthSpell[][];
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

export function runCluster(p: Params, seed: number, progress: Progress): Result {
  checkAttempts((p.rate * p.duration) / 1000, 'Shorten the run, or lower the rate.');
  const sim = new Simulation(seed);
  const health = Array.from({ length: p.hosts }, (_, index) =>
    healthSpells(
      p.sick.filter(({ host }) => host === index + 1),
      p.duration,
    ),
  );
  const ejections: Ejection[] = [];
  const bench: (Ejection | undefined)[] = [];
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
        while (bench[seat]) seat++;
        ejections.push((bench[seat] = { host, seat, fromMs, forMs, untilMs: p.duration }));
      },
      returned(host, atMs) {
        const ejection = bench.find((seated) => seated?.host === host)!;
        ejection.untilMs = atMs;
        bench[ejection.seat] = undefined;
      },
    },
  };
  const hosts = health.map((spells) =>
    ailingService(sim, { spells, time: constant(WORK_MS), errorShare: p.errors / 100 }),
  );
  const balancer = new Balancer(sim, { outliers }, hosts);
  const observer = new CallerRecorder(sim, p.duration);
  startArrivals(sim, balancer, { traffic: steady(p.rate), observer });
  sim.runUntil(p.duration, progress);
  balancer.detector!.advanceTo(p.duration);

  const { served, failed } = observer.finish();
  const sent = served.map((count, span) => count + failed[span]!);
  return { health, ejections, seats: ejectionCap(p.hosts, rules), spared: balancer.detector!.overflows, sent, failed };
}
