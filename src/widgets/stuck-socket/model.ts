import { checkAttempts } from '#sims/kernel/limits.ts';
import { power } from '#sims/kernel/portable.ts';
import { Simulation } from '#sims/kernel/simulation.ts';
import { tidy } from '#sims/math/decimal.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { sendRequest, type RequestObserver } from '#sims/parts/client/arrivals.ts';
import { Retry } from '#sims/parts/client/retry.ts';
import { Timeout } from '#sims/parts/client/timeout.ts';
import { Faulty } from '#sims/parts/faults/faults.ts';
import { Work } from '#sims/parts/server/work.ts';
import { Attempt, type Service } from '#sims/parts/service.ts';
import type { Params } from './params.ts';

export interface TimedAttempt {
  /** The wait that came before it. */
  backoffMs: number;
  fromMs: number;
  /** Infinity if it never ends. */
  untilMs: number;
  outcome: 'answered' | 'timed out' | 'error' | 'hangs';
}

export interface Result {
  /** The attempts of one unlucky call, which starts with the test. */
  attempts: TimedAttempt[];
  /** Every unlucky call ends the same way. */
  ending: TimedAttempt['outcome'];
  callMs: number;
  backoffMs: number;
  backoffCeilingMs: number;
  /** When each unlucky update was sent and when its call ended, each in order of time. */
  sentMs: Float64Array;
  endedMs: Float64Array;
  sendingMs: number;
  /** When the counter stops moving for good. */
  settledMs: number;
}

const HEALTHY_MS = { least: 5, most: 20 };

/** Timeout and retries as version 2 of the AWS SDK for JavaScript applied them to DynamoDB. */
function client(sim: Simulation, p: Params, attempts: TimedAttempt[]): Service {
  const { least, most } = HEALTHY_MS;
  const table = new Work(sim, {
    time: { meanMs: (least + most) / 2, drawMs: (random) => random.between(least, most) },
  });
  const broken = new Faulty(sim, { faults: [{ kind: p.fault, fromMs: 0, untilMs: Infinity }] }, table);
  const sockets: Service = {
    call: (attempt, caller) => (attempt.retry < p.stalls ? broken : table).call(attempt, caller),
  };
  const timed = new Timeout(sim, { timeoutMs: p.timeout }, sockets);
  const watched: Service = {
    call(attempt, caller) {
      if (attempt.request > 0) return timed.call(attempt, caller);
      const backoffMs = sim.nowMs - (attempts.at(-1)?.untilMs ?? 0);
      const current: TimedAttempt = { backoffMs, fromMs: sim.nowMs, untilMs: Infinity, outcome: 'hangs' };
      attempts.push(current);
      timed.call(attempt, {
        complete(outcome) {
          current.untilMs = sim.nowMs;
          current.outcome = outcome === 'ok' ? 'answered' : outcome === 'timeout' ? 'timed out' : 'error';
          caller.complete(outcome);
        },
      });
    },
  };
  const backoff = { policy: p.jitter ? 'full' : 'exponential', baseMs: p.base, capMs: Infinity } as const;
  return new Retry(sim, { retries: p.retries, retryOn: ['timeout', 'failed'], backoff }, watched);
}

/** Only the unlucky calls are simulated; the rest take milliseconds, and are counted as they are sent. */
export function runLoadTest(p: Params, seed: number): Result {
  const unlucky = Math.round((p.updates * p.share) / 100);
  checkAttempts(unlucky * (1 + Math.min(p.stalls, p.retries)), 'Lower the updates, or the share that is unlucky.');
  const sim = new Simulation(seed);
  const attempts: TimedAttempt[] = [];
  const service = client(sim, p, attempts);
  const sendingMs = (p.updates / p.rate) * SECOND_MS;

  // One call is followed even when the share rounds to none.
  const random = sim.random('unlucky');
  const sendsAtMs = (_: number, call: number): number => call && random.between(0, sendingMs);
  const sentMs = new Float64Array(Math.max(1, unlucky)).map(sendsAtMs).sort();
  const endedMs = new Float64Array(sentMs.length).fill(Infinity);
  const observer: RequestObserver = {
    requestStarted() {},
    requestEnded: ({ request }) => void (endedMs[request] = sim.nowMs),
  };
  sentMs.forEach((atMs, request) => {
    sim.runUntil(atMs);
    sendRequest(sim, service, new Attempt(request), observer);
  });
  sim.runToEnd();

  const last = attempts.at(-1)!;
  const ended = endedMs.slice(0, unlucky).sort();
  return {
    attempts,
    ending: last.outcome,
    callMs: last.untilMs,
    backoffMs: attempts.reduce((sum, { backoffMs }) => sum + backoffMs, 0),
    backoffCeilingMs: tidy(p.base * (power(2, p.retries) - 1)),
    sentMs: sentMs.slice(0, unlucky),
    endedMs: ended,
    sendingMs,
    settledMs: Math.max(sendingMs, last.outcome === 'hangs' ? 0 : (ended.at(-1) ?? 0)),
  };
}
