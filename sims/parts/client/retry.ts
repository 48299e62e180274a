import { mix, type Random } from '../../kernel/random.ts';
import type { Simulation, Task } from '../../kernel/simulation.ts';
import { backoffMs, type Backoff } from './backoff.ts';
import type { RetryBudget } from './budgets/budget.ts';
import { succeeded, type Attempt, type Caller, type Outcome, type Service } from '../service.ts';

export interface RetryOptions {
  /** Attempts after the first. */
  retries: number;
  /** The default is timeouts alone. */
  retryOn?: readonly Outcome[];
  /** Without one, a retry goes at once. */
  backoff?: Backoff;
  budget?: RetryBudget;
  /** Make no retry once the deadline that came with the call has passed. */
  honourDeadline?: boolean;
  /** Names the random stream; each retrying layer in a run needs its own. */
  name?: string;
}

interface Layer extends RetryOptions {
  sim: Simulation;
  inner: Service;
  retryOn: readonly Outcome[];
  random: Random;
  salt: number;
}

class RetriedCall implements Caller, Task {
  declare private readonly layer: Layer;
  declare private readonly first: Attempt;
  declare private readonly caller: Caller;
  private retriesUsed = 0;
  private previousWaitMs = 0;

  constructor(layer: Layer, first: Attempt, caller: Caller) {
    this.layer = layer;
    this.first = first;
    this.caller = caller;
  }

  send(attempt: Attempt): void {
    const { sim, budget, inner } = this.layer;
    budget?.attemptStarted?.(this.retriesUsed > 0, sim.nowMs);
    inner.call(attempt, this);
  }

  complete(outcome: Outcome): void {
    const { sim, budget, retries, retryOn, backoff, honourDeadline, random } = this.layer;
    const verdict = succeeded(outcome) ? 'ok' : retryOn.includes(outcome) ? 'retryable' : 'final';
    budget?.attemptEnded?.(verdict, this.retriesUsed > 0, sim.nowMs);
    const again =
      verdict === 'retryable' &&
      this.retriesUsed < retries &&
      !(honourDeadline && sim.nowMs >= this.first.deadlineMs) &&
      (budget?.allowRetry(sim.nowMs) ?? true);
    if (!again) return this.caller.complete(outcome);

    const doublings = this.retriesUsed++;
    if (!backoff) return sim.after(0, this);
    const previousMs = doublings === 0 ? backoff.baseMs : this.previousWaitMs;
    this.previousWaitMs = backoffMs(backoff, doublings, previousMs, random.at(this.key()));
    sim.after(this.previousWaitMs, this);
  }

  /** Sends the retry. */
  run(): void {
    const attempt = this.first.copy();
    attempt.retry = this.retriesUsed;
    attempt.key = this.key();
    this.layer.sim.countAttempt();
    this.send(attempt);
  }

  private key(): number {
    return mix(this.first.key, this.layer.salt + this.retriesUsed);
  }
}

/** Asks again after a failure. */
export class Retry implements Service {
  declare private readonly layer: Layer;

  constructor(sim: Simulation, options: RetryOptions, inner: Service) {
    const random = sim.random(options.name ?? 'retry');
    const { retries, retryOn = ['timeout'], backoff, budget, honourDeadline } = options;
    const salt = random.below(0x3fffffff);
    // Field by field, so that every layer has one shape whichever options it was given.
    this.layer = { sim, inner, retries, retryOn, backoff, budget, honourDeadline, random, salt };
  }

  call(attempt: Attempt, caller: Caller): void {
    new RetriedCall(this.layer, attempt, caller).send(attempt);
  }
}
