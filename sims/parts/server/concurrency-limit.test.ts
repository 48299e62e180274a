import { expect, test } from 'vitest';
import { Simulation } from '../../kernel/simulation.ts';
import { ConcurrencyLimit } from './concurrency-limit.ts';
import { Attempt } from '../service.ts';

const NONE = { connections: 0, pending: 0, requests: 0, retries: 0 };

function setUp(rules, count) {
  const sim = new Simulation(1);
  const [upstream, outcomes] = [[], []];
  const limit = new ConcurrencyLimit(sim, rules, { call: (attempt, caller) => upstream.push({ attempt, caller }) });
  for (let call = 0; call < count; call++) limit.call(new Attempt(call), { complete: (o) => outcomes.push(o) });
  return { sim, limit, upstream, outcomes };
}

test('on the defaults, 1,024 go, 1,024 wait and the rest are refused', () => {
  const { limit, outcomes } = setUp({}, 2050);
  expect(limit.inUse).toEqual({ connections: 1024, pending: 1024, requests: 1024, retries: 0 });
  expect(limit.overflows).toEqual({ ...NONE, connections: 1024, pending: 2 });
  expect(outcomes).toEqual(['refused', 'refused']);
});

test('a freed connection goes to the oldest pending request', () => {
  const { upstream } = setUp({ maxConnections: 1 }, 3);
  upstream[0].caller.complete('ok');
  expect(upstream.map(({ attempt }) => attempt.request)).toEqual([0, 1]);
});

test('over HTTP/2 nothing waits, and the limit on requests refuses', () => {
  const { limit } = setUp({ protocol: 'http2', maxConnections: 1, maxRequests: 5 }, 8);
  expect(limit.inUse).toEqual({ ...NONE, connections: 1, requests: 5 });
  expect(limit.overflows).toEqual({ ...NONE, requests: 3 });
});

test('three retries may be in progress, and the other callers get their first failure', () => {
  const { sim, limit, upstream, outcomes } = setUp({ retries: 1 }, 5);
  for (const { caller } of upstream.splice(0)) caller.complete('failed');
  expect([outcomes, limit.inUse.retries, limit.overflows.retries]).toEqual([['failed', 'failed'], 3, 2]);
  sim.runUntil(25);
  for (const { caller } of upstream) caller.complete('ok');
  expect([outcomes.slice(2), limit.inUse]).toEqual([['ok', 'ok', 'ok'], NONE]);
});

test('the route timeout frees every place, is not retried, and ignores a late answer', () => {
  const { sim, limit, upstream, outcomes } = setUp({ maxConnections: 1, retries: 1 }, 3);
  sim.runUntil(15_000);
  expect(outcomes).toEqual([]);
  sim.runToEnd();
  upstream[0].caller.complete('ok');
  expect([outcomes, limit.inUse]).toEqual([['timeout', 'timeout', 'timeout'], NONE]);
});
