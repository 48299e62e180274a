import type { Random } from '../../kernel/random.ts';
import type { Simulation, Task } from '../../kernel/simulation.ts';
import { Attempt, type Caller, type Outcome, type Service } from '../service.ts';
import { slopeOf, type Traffic } from './traffic.ts';

/** Sees whole requests as customers do, whatever attempts they took. */
export interface RequestObserver {
  requestStarted(attempt: Attempt): void;
  requestEnded(attempt: Attempt, outcome: Outcome, startedMs: number): void;
}

export interface ArrivalOptions {
  traffic: Traffic;
  observer?: RequestObserver;
  /** Names the random stream; each source in a run needs its own. */
  name?: string;
  /** Even gaps, for scenes small enough to follow by eye. The default is Poisson. */
  evenly?: boolean;
  kindOf?: (request: number) => number;
  maxRequests?: number;
}

const BATCH = 64;

class OpenRequest implements Caller {
  declare private readonly observer: RequestObserver | undefined;
  declare private readonly attempt: Attempt;
  declare private readonly startedMs: number;

  constructor(observer: RequestObserver | undefined, attempt: Attempt, startedMs: number) {
    this.observer = observer;
    this.attempt = attempt;
    this.startedMs = startedMs;
  }

  complete(outcome: Outcome): void {
    this.observer?.requestEnded(this.attempt, outcome, this.startedMs);
  }
}

/** Sends one request now. */
export function sendRequest(sim: Simulation, service: Service, attempt: Attempt, observer?: RequestObserver): void {
  sim.countAttempt();
  observer?.requestStarted(attempt);
  service.call(attempt, new OpenRequest(observer, attempt, sim.nowMs));
}

class Arrivals implements Task {
  declare private readonly sim: Simulation;
  declare private readonly service: Service;
  declare private readonly options: ArrivalOptions;
  declare private readonly random: Random;
  /** Times are worked out in batches, where the processor can overlap one's logarithm and divisions with the next's. */
  private readonly plannedMs = new Float64Array(BATCH);
  private phaseIndex = 0;
  private sent = 0;

  constructor(sim: Simulation, service: Service, options: ArrivalOptions) {
    this.sim = sim;
    this.service = service;
    this.options = options;
    this.random = sim.random(options.name ?? 'arrivals');
  }

  run(): void {
    const { kindOf, observer, maxRequests } = this.options;
    const attempt = new Attempt(this.sent++);
    if (kindOf) attempt.kind = kindOf(attempt.request);
    sendRequest(this.sim, this.service, attempt, observer);
    if (this.sent !== maxRequests) this.scheduleNext();
  }

  scheduleNext(): void {
    const next = this.sent % BATCH;
    if (next === 0) this.plan();
    const atMs = this.plannedMs[next]!;
    if (atMs < Infinity) this.sim.at(atMs, this);
  }

  private plan(): void {
    for (let i = 0, atMs = this.sim.nowMs; i < BATCH; i++) this.plannedMs[i] = atMs = this.arrivalAfter(atMs);
  }

  // One draw is spent across the phases, so a later change of rate cannot move an earlier arrival.
  private arrivalAfter(atMs: number): number {
    const { traffic, evenly } = this.options;
    let owed = evenly ? 1 : this.random.exponential(1);
    for (; ; this.phaseIndex++) {
      const phase = traffic[this.phaseIndex]!;
      const endMs = this.phaseIndex + 1 < traffic.length ? traffic[this.phaseIndex + 1]!.fromMs : Infinity;
      const slope = slopeOf(phase, endMs);
      const perMs = phase.perS / 1000 + slope * (atMs - phase.fromMs);
      const gapMs = slope === 0 ? owed / perMs : (2 * owed) / (perMs + Math.sqrt(perMs * perMs + 2 * slope * owed));
      if (atMs + gapMs < endMs) return atMs + gapMs;
      if (endMs === Infinity) return Infinity;
      const leftMs = endMs - atMs;
      owed = Math.max(0, owed - leftMs * (perMs + (slope * leftMs) / 2));
      atMs = endMs;
    }
  }
}

/** Customers who keep coming, whatever became of the ones before. */
export function startArrivals(sim: Simulation, service: Service, options: ArrivalOptions): void {
  new Arrivals(sim, service, options).scheduleNext();
}
