import { constant } from '#sims/kernel/distributions.ts';
import { Refusal } from '#sims/kernel/limits.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { sendRequest, startArrivals } from '#sims/parts/client/arrivals.ts';
import { MONTH_MS, SECOND_MS, type Interval } from '#sims/math/time.ts';
import type { BreakerState } from '#sims/parts/client/breaker-machine.ts';
import { Breaker } from '#sims/parts/client/breaker.ts';
import { ailingService, healthIntervals, type HealthInterval } from '#sims/parts/faults/health.ts';
import { Attempt, type Service } from '#sims/parts/service.ts';
import { Timeout } from '#sims/parts/client/timeout.ts';
import { steady } from '#sims/parts/client/traffic.ts';
import { CallerRecorder, type CallerTrace } from '#sims/record/caller-recorder.ts';
import type { RunContext } from '#contract/widget.ts';
import { formatCount } from '#quantities/format.ts';
import type { Params } from './params.ts';

/** The picture needs every call, so this is lower than the limit on a run. */
const MAX_CALLS = 500_000;

export interface Stay extends Interval {
  state: BreakerState;
  /** The first result in the window on show. An open breaker keeps the window that opened it. */
  firstResult: number;
  /** How many results that window needs for a verdict. */
  needed: number;
  /** How many calls it has room for; 0 if it counts seconds. */
  size: number;
}

/** Each result as it arrived, with the window's totals just after. */
interface Results extends Record<'atMs' | 'calls' | 'failed' | 'slow', number[]> {
  mark: ('served' | 'failed' | 'late')[];
}

export interface Result {
  durationMs: number;
  health: HealthInterval[];
  /** When payments heals for the last time; null if that is not in the run. */
  healedMs: number | null;
  /** The breaker ends closed, but failures that are on their way or in its window will open it. */
  reopens: boolean;
  stays: Stay[];
  sentMs: number[];
  refusedMs: number[];
  results: Results;
  trace: CallerTrace;
  /** The same calls with no breaker. */
  bare: CallerTrace;
}

export function lastCallMs(p: Params): number {
  return Math.max(0, ...p.calls.map(({ at }) => at));
}

/** By when the last bad call has ended, and the breaker has judged it. Bad healthy calls have no last one. */
function judgedByMs(p: Params, healedMs: number): number {
  if (p.work > Math.min(p.timeout, p.slowAfter)) return 0;
  const endedMs = healedMs + p.work + (p.timeout < Infinity ? p.timeout : p.slow);
  if (p.windowIn === 'time') return endedMs + p.window * SECOND_MS;
  // Calls come at random, so allow for twice as many as a verdict needs, and a few more.
  return endedMs + (p.rate > 0 ? ((2 * Math.min(p.minimum, p.window) + 20) / p.rate) * SECOND_MS : 0);
}

export function runBreaker(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  // A reader who sends calls one by one must never run out of time.
  const durationMs = p.rate > 0 ? p.duration : Math.max(p.duration, lastCallMs(p) + 2 * p.wait + 3000);
  const expected = (p.rate * durationMs) / 1000;
  if (expected > MAX_CALLS) {
    throw new Refusal(
      `This run has about ${formatCount(expected)} calls, and this figure's limit is ${formatCount(MAX_CALLS)}. Lower the calls a second, or shorten the run.`,
    );
  }
  const health = healthIntervals(p.payments, durationMs);

  const lastHealth = healthIntervals(p.payments, Infinity).at(-1)!;
  const healedMs = lastHealth.is === 'healthy' && lastHealth.fromMs < durationMs ? lastHealth.fromMs : null;

  function run(guard: (sim: Simulation, inner: Service) => Service, done: number): [CallerTrace, Simulation] {
    const sim = new Simulation(seed);
    const observer = new CallerRecorder(sim, durationMs);
    const payments = ailingService(sim, { intervals: health, time: constant(p.work), slowFactor: p.slow / p.work });
    const service = guard(sim, new Timeout(sim, { timeoutMs: p.timeout }, payments));
    startArrivals(sim, service, { traffic: steady(p.rate), observer });
    p.calls.forEach(({ at }, index) =>
      sim.at(at, { run: () => sendRequest(sim, service, new Attempt(-1 - index), observer) }),
    );
    sim.runUntil(durationMs, (fraction) => progress(done + fraction / 2));
    return [observer.finish(), sim];
  }

  const stays: Stay[] = [];
  const sentMs: number[] = [];
  const refusedMs: number[] = [];
  const results: Results = { atMs: [], mark: [], calls: [], failed: [], slow: [] };

  function watchedBreaker(sim: Simulation, inner: Service): Service {
    function turned(state: BreakerState): void {
      const last = stays.at(-1);
      if (last) last.untilMs = sim.nowMs;
      const size = state === 'half-open' ? p.trials : p.windowIn === 'count' ? p.window : 0;
      const fresh = { firstResult: results.atMs.length, needed: breaker.machine.resultsNeeded, size };
      stays.push({ ...(state === 'open' ? last! : fresh), state, fromMs: sim.nowMs, untilMs: durationMs });
    }
    const breaker: Breaker = new Breaker(
      sim,
      {
        failurePercent: p.threshold,
        slowPercent: p.slowThreshold,
        slowMs: p.slowAfter,
        windowKind: p.windowIn,
        windowSize: p.window,
        minimumCalls: p.minimum,
        waitMs: p.wait,
        trials: p.trials,
        observer: {
          turned,
          recorded({ failed, slow }) {
            results.atMs.push(sim.nowMs);
            results.mark.push(failed ? 'failed' : slow ? 'late' : 'served');
            for (const total of ['calls', 'failed', 'slow'] as const)
              results[total].push(breaker.machine.window[total]);
          },
        },
      },
      inner,
    );
    turned('closed');
    return {
      call(attempt, caller) {
        const { refused } = breaker;
        breaker.call(attempt, caller);
        (breaker.refused > refused ? refusedMs : sentMs).push(sim.nowMs);
      },
    };
  }

  const [trace, sim] = run(watchedBreaker, 0);
  const shown = structuredClone({ stays, sentMs, refusedMs, results, trace });
  if (healedMs !== null && stays.at(-1)!.state === 'closed') {
    const mostMs = durationMs + Math.min(MONTH_MS, (MAX_CALLS / p.rate) * SECOND_MS);
    sim.runUntil(Math.max(durationMs, Math.min(mostMs, judgedByMs(p, healedMs))));
  }
  const [bare] = run((_, inner) => inner, 0.5);
  return { ...shown, durationMs, health, healedMs, reopens: stays.length > shown.stays.length, bare };
}
