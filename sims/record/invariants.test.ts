import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exponential } from '../kernel/distributions.ts';
import { Simulation } from '../kernel/simulation.ts';
import { sendRequest, startArrivals } from '../parts/client/arrivals.ts';
import { BACKOFF_NAMES } from '../parts/client/backoff.ts';
import { Faulty } from '../parts/faults/faults.ts';
import { Pool } from '../parts/server/pool.ts';
import { rulesOf } from '../parts/server/queue.ts';
import { Retry } from '../parts/client/retry.ts';
import { Attempt } from '../parts/service.ts';
import { Timeout } from '../parts/client/timeout.ts';
import { Work } from '../parts/server/work.ts';
import { Invariants } from './invariants.ts';

const tier = fc.record({
  workers: fc.integer({ min: 1, max: 5 }),
  workMs: fc.integer({ min: 1, max: 60 }),
  queue: fc.constantFrom('fifo', 'deadline', 'bounded', 'lifo', 'codel'),
  limit: fc.integer({ min: 0, max: 10 }),
  timeoutMs: fc.integer({ min: 5, max: 400 }),
  propagate: fc.boolean(),
  retries: fc.integer({ min: 0, max: 2 }),
  policy: fc.constantFrom(...BACKOFF_NAMES),
});
const scenario = fc.record({
  seed: fc.nat(),
  perS: fc.integer({ min: 5, max: 150 }),
  tiers: fc.array(tier, { minLength: 1, maxLength: 3 }),
});

function run({ seed, perS, tiers }, change = {}) {
  const { atMs = 1000, laterPerS = perS, faults = [], restart = false } = change;
  const sim = new Simulation(seed);
  const observer = new Invariants(sim);
  let service;
  tiers.forEach(({ workers, workMs, queue, limit, timeoutMs, propagate, retries, policy }, index) => {
    const work = new Work(sim, { time: exponential(workMs), name: `work ${index}` }, service);
    const pool = new Pool(sim, { workers, queue: rulesOf(queue, limit), observer }, work);
    if (restart) sim.at(atMs, { run: () => pool.restart() });
    const timed = new Timeout(sim, { timeoutMs, propagate }, new Faulty(sim, { faults }, pool));
    const backoff = { policy, baseMs: 5, capMs: 50 };
    service = new Retry(
      sim,
      { retries, backoff, retryOn: ['timeout', 'refused', 'failed'], name: `retry ${index}` },
      timed,
    );
  });
  const traffic = [
    { fromMs: 0, perS },
    { fromMs: atMs, perS: laterPerS },
    { fromMs: 1500, perS: 0 },
  ];
  startArrivals(sim, service, { traffic, observer });
  sim.runToEnd();
  return observer;
}

test('in random nested systems every request ends once, and busy never exceeds workers', async () => {
  await fc.assert(
    fc.property(scenario, fc.boolean(), (system, restart) => void expect(run(system, { restart }).unfinished).toBe(0)),
    { seed: 1, numRuns: 120 },
  );
});

test('a change at some time leaves the run before it untouched', async () => {
  const change = fc.record({
    atMs: fc.integer({ min: 100, max: 1400 }),
    laterPerS: fc.integer({ min: 0, max: 300 }),
    kind: fc.constantFrom('refusing', 'silent', 'errors'),
    restart: fc.boolean(),
  });
  const property = fc.property(scenario, change, (system, { kind, ...rest }) => {
    const past = ({ history }) =>
      history
        .filter(({ atMs }) => atMs < rest.atMs)
        .map(({ atMs, event }) => `${atMs} ${event}`)
        .join();
    const changed = run(system, { ...rest, faults: [{ kind, fromMs: rest.atMs, untilMs: Infinity }] });
    expect(past(changed)).toBe(past(run(system, { atMs: 1499 })));
  });
  await fc.assert(property, { seed: 2, numRuns: 60 });
});

test('the checker catches a part that completes twice', () => {
  const sim = new Simulation(1);
  const twice = { call: (_, caller) => ['ok', 'ok'].forEach((outcome) => caller.complete(outcome)) };
  expect(() => sendRequest(sim, twice, new Attempt(0), new Invariants(sim))).toThrow('Impossible');
});
