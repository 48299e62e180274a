import { expect, test } from 'vitest';
import { exponential } from '../../kernel/distributions.ts';
import { Simulation } from '../../kernel/simulation.ts';
import { startArrivals } from '../client/arrivals.ts';
import { Pool } from './pool.ts';
import { Attempt } from '../service.ts';
import { Timeout } from '../client/timeout.ts';
import { steady } from '../client/traffic.ts';
import { Work } from './work.ts';

const bulkhead = (sim, workers, inner) => new Pool(sim, { workers, queue: { limit: 0 } }, inner);

function callerOf(service) {
  const outcomes = [];
  return { outcomes, send: () => service.call(new Attempt(0), { complete: (outcome) => outcomes.push(outcome) }) };
}

test('a full bulkhead refuses at once, and admits again when a place is given back', () => {
  const held = [];
  const { send, outcomes } = callerOf(bulkhead(new Simulation(1), 2, { call: (_, caller) => held.push(caller) }));
  for (let call = 0; call < 3; call++) send();
  expect([held.length, outcomes]).toEqual([2, ['refused']]);
  held[0].complete('failed');
  send();
  expect([held.length, outcomes]).toEqual([3, ['refused', 'failed']]);
});

test('against silence, only a timeout inside the bulkhead gives places back', () => {
  const sim = new Simulation(1);
  const silent = { call() {} };
  const inside = callerOf(bulkhead(sim, 1, new Timeout(sim, { timeoutMs: 100 }, silent)));
  const outside = callerOf(new Timeout(sim, { timeoutMs: 100 }, bulkhead(sim, 1, silent)));
  for (const untilMs of [200, 400]) {
    inside.send();
    outside.send();
    sim.runUntil(untilMs);
  }
  expect(inside.outcomes).toEqual(['timeout', 'timeout']);
  expect(outside.outcomes).toEqual(['timeout', 'refused']);
});

test('a bulkhead refuses the share of healthy calls that Erlang’s loss formula gives', () => {
  const sim = new Simulation(1);
  const counts = { ok: 0, refused: 0 };
  startArrivals(sim, bulkhead(sim, 2, new Work(sim, { time: exponential(100) })), {
    traffic: steady(4),
    maxRequests: 50_000,
    observer: { requestStarted() {}, requestEnded: (_, outcome) => counts[outcome]++ },
  });
  sim.runToEnd();
  expect(counts.ok + counts.refused).toBe(50_000);
  expect(counts.refused / 50_000).toBeCloseTo(0.08 / (1 + 0.4 + 0.08), 2);
});
