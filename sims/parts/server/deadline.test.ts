import { expect, test } from 'vitest';
import { constant } from '../../kernel/distributions.ts';
import { Simulation } from '../../kernel/simulation.ts';
import { Attempt } from '../service.ts';
import { Timeout } from '../client/timeout.ts';
import { Work } from './work.ts';

/** A caller who waits 30 s, a service that works and then calls on, and a dependency that never answers. */
function relay(workMs, options) {
  const sim = new Simulation(1);
  const seen = { told: [], middle: [], caller: [] };
  const silent = { call: (attempt) => seen.told.push([attempt.deadlineMs - sim.nowMs, attempt.abandonedAtMs]) };
  const service = new Work(sim, { time: constant(workMs) }, new Timeout(sim, options, silent));
  const middle = {
    call: (attempt) => service.call(attempt, { complete: (outcome) => seen.middle.push([outcome, sim.nowMs]) }),
  };
  const first = new Attempt(0);
  new Timeout(sim, { timeoutMs: 30_000 }, middle).call(first, {
    complete: (outcome) => seen.caller.push([outcome, sim.nowMs]),
  });
  sim.runToEnd();
  return { ...seen, first };
}

test('a propagated deadline of 30 s, less 7 s of work, leaves 23 s', () => {
  const { told, middle } = relay(7000, { timeoutMs: 30_000, propagate: true });
  expect(told).toEqual([[23_000, 30_000]]);
  expect(middle).toEqual([['timeout', 30_000]]);
});

test('a separate timeout starts afresh, and outlasts the caller', () => {
  const { told, middle, caller } = relay(7000, { timeoutMs: 30_000 });
  expect(told).toEqual([[30_000, 30_000]]);
  expect(caller).toEqual([['timeout', 30_000]]);
  expect(middle).toEqual([['timeout', 37_000]]);
});

test('a hop’s own timeout wins when it is sooner than the deadline', () => {
  const { told, middle } = relay(7000, { timeoutMs: 5000, propagate: true });
  expect(told).toEqual([[5000, 12_000]]);
  expect(middle).toEqual([['timeout', 12_000]]);
});

test('a hop with no timeout of its own still keeps to the deadline', () => {
  expect(relay(7000, { timeoutMs: Infinity, propagate: true }).middle).toEqual([['timeout', 30_000]]);
  expect(relay(7000, { timeoutMs: Infinity }).middle).toEqual([]);
});

test.for([30_000, 33_000])('no onward call is made after %i ms of a 30 s deadline', (workMs) => {
  const { told, middle } = relay(workMs, { timeoutMs: 30_000, propagate: true });
  expect(told).toEqual([]);
  expect(middle).toEqual([['expired', workMs]]);
});

test('the caller’s own attempt is left as it was, so a retry starts with a whole timeout', () => {
  expect(relay(7000, { timeoutMs: 1000, propagate: true }).first).toEqual(new Attempt(0));
});
