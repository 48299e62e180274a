import { Deque } from '../../kernel/deque.ts';
import type { Simulation, Task } from '../../kernel/simulation.ts';
import type { RetryBudget, Verdict } from '../client/budgets/budget.ts';
import { Retry } from '../client/retry.ts';
import type { Attempt, Caller, Outcome, Service } from '../service.ts';

export interface LimitRules {
  /** HTTP/1.1 needs a connection for each request in flight. HTTP/2 shares one, so nothing waits for it. */
  protocol: 'http1' | 'http2';
  maxConnections: number;
  maxPending: number;
  maxRequests: number;
  /** Retries in progress at once, across all requests. */
  maxRetries: number;
  /** The route's retries of a failed request. A refusal or a timeout is never retried. */
  retries: number;
  /** The route's timeout, which covers waiting and retries. It frees the request's place. */
  timeoutMs: number;
}

export const ENVOY_LIMIT_DEFAULTS: Readonly<LimitRules> = {
  protocol: 'http1',
  maxConnections: 1024,
  maxPending: 1024,
  maxRequests: 1024,
  maxRetries: 3,
  retries: 0,
  timeoutMs: 15_000,
};

/** One number for each of the four limits. */
export type PerLimit = Record<'connections' | 'pending' | 'requests' | 'retries', number>;

class Stream implements Caller, Task {
  stage: 'pending' | 'active' | 'over' = 'pending';
  declare readonly gate: Gate;
  declare readonly attempt: Attempt;
  declare readonly caller: Caller;

  constructor(gate: Gate, attempt: Attempt, caller: Caller) {
    this.gate = gate;
    this.attempt = attempt;
    this.caller = caller;
  }

  complete(outcome: Outcome): void {
    this.gate.finish(this, outcome);
  }

  run(): void {
    this.complete('timeout');
  }
}

class Gate implements Service, RetryBudget {
  active = 0;
  pending = 0;
  retrying = 0;
  readonly overflows: PerLimit = { connections: 0, pending: 0, requests: 0, retries: 0 };
  declare private readonly sim: Simulation;
  declare private readonly rules: LimitRules;
  declare private readonly inner: Service;
  private readonly line = new Deque<Stream>();
  private draining = false;

  constructor(sim: Simulation, rules: LimitRules, inner: Service) {
    this.sim = sim;
    this.rules = rules;
    this.inner = inner;
  }

  private get hasConnection(): boolean {
    return this.rules.protocol === 'http2' || this.active < this.rules.maxConnections;
  }

  call(attempt: Attempt, caller: Caller): void {
    if (attempt.deadlineMs <= this.sim.nowMs) return caller.complete('timeout');
    const waits = !this.hasConnection || this.pending > 0;
    if (waits ? this.pending >= this.rules.maxPending : this.active >= this.rules.maxRequests) {
      this.overflows[waits ? 'pending' : 'requests']++;
      return caller.complete('refused');
    }
    const stream = new Stream(this, attempt, caller);
    if (attempt.deadlineMs < Infinity) this.sim.at(attempt.deadlineMs, stream);
    if (!waits) return this.start(stream);
    this.overflows.connections++;
    this.pending++;
    this.line.push(stream);
  }

  finish(stream: Stream, outcome: Outcome): void {
    if (stream.stage === 'over') return;
    this[stream.stage]--;
    stream.stage = 'over';
    stream.caller.complete(outcome);
    this.drain();
  }

  attemptEnded(_verdict: Verdict, isRetry: boolean): void {
    if (isRetry) this.retrying--;
  }

  allowRetry(): boolean {
    const allowed = this.retrying < this.rules.maxRetries;
    if (allowed) this.retrying++;
    else this.overflows.retries++;
    return allowed;
  }

  private start(stream: Stream): void {
    stream.stage = 'active';
    this.active++;
    this.inner.call(stream.attempt, stream);
  }

  // An inner part may complete at once; the flag turns what would be deep recursion into this loop.
  private drain(): void {
    if (this.draining) return;
    this.draining = true;
    const { line } = this;
    while (line.length > 0 && (this.hasConnection || line.oldest!.stage === 'over')) {
      const stream = line.takeOldest()!;
      if (stream.stage === 'over') continue;
      this.pending--;
      this.start(stream);
    }
    this.draining = false;
  }
}

/** What Envoy calls circuit breakers: four caps on work in progress, with no memory. Connections open instantly. */
export class ConcurrencyLimit implements Service {
  /** How often each limit has been met. A request that meets the connection limit waits; it is not refused. */
  declare readonly overflows: Readonly<PerLimit>;
  declare private readonly sim: Simulation;
  declare private readonly rules: LimitRules;
  declare private readonly gate: Gate;
  declare private readonly route: Service;

  /** Rules that are left out take Envoy's defaults. `name` names the random stream of the retries. */
  constructor(sim: Simulation, { name = 'route', ...rules }: Partial<LimitRules> & { name?: string }, inner: Service) {
    this.sim = sim;
    this.rules = { ...ENVOY_LIMIT_DEFAULTS, ...rules };
    this.gate = new Gate(sim, this.rules, inner);
    this.overflows = this.gate.overflows;
    const { retries } = this.rules;
    const backoff = { policy: 'full', baseMs: 25, capMs: 250 } as const;
    this.route = new Retry(sim, { retries, retryOn: ['failed'], backoff, budget: this.gate, name }, this.gate);
  }

  /** How much of each limit is taken now. */
  get inUse(): PerLimit {
    const { active, pending, retrying } = this.gate;
    const connections = this.rules.protocol === 'http2' ? Math.min(1, active) : active;
    return { connections, pending, requests: active, retries: retrying };
  }

  call(attempt: Attempt, caller: Caller): void {
    const sent = attempt.copy();
    sent.deadlineMs = Math.min(attempt.deadlineMs, this.sim.nowMs + this.rules.timeoutMs);
    sent.abandonedAtMs = Math.min(attempt.abandonedAtMs, sent.deadlineMs);
    this.route.call(sent, caller);
  }
}
