import { expect, test } from 'vitest';
import { Simulation } from '../../kernel/simulation.ts';
import { Attempt } from '../service.ts';
import { localRefusalChance, Throttle } from './throttle.ts';

/** A throttle before a backend whose answer the test sets. `send` returns how many calls got through. */
function rig(k, seed = 1) {
  const sim = new Simulation(seed);
  const backend = { answer: 'ok', calls: 0, call: (_, caller) => (backend.calls++, caller.complete(backend.answer)) };
  const throttle = new Throttle(sim, { k }, backend);
  let sent = 0;
  function send(count) {
    const before = backend.calls;
    for (let i = 0; i < count; i++) throttle.call(new Attempt(sent++), { complete() {} });
    return backend.calls - before;
  }
  return { sim, backend, throttle, send };
}

test('the chance of a local refusal follows the published formula', () => {
  expect(localRefusalChance(0, 0, 2)).toBe(0);
  expect(localRefusalChance(100, 50, 2)).toBe(0);
  expect(localRefusalChance(99, 20, 2)).toBe(0.59);
});

test('calls refused locally count as requests', () => {
  const { backend, throttle, send } = rig(2);
  backend.answer = 'refused';
  expect(send(1000)).toBeLessThan(30);
  expect([throttle.requests, throttle.accepts]).toEqual([1000, 0]);
});

test('an error counts as accepted, and a timeout does not', () => {
  const { backend, throttle, send } = rig(2);
  backend.answer = 'failed';
  send(10);
  backend.answer = 'timeout';
  send(5);
  expect([throttle.requests, throttle.accepts]).toEqual([15, 10]);
});

test('calls still in flight are not taken for refusals', () => {
  let calls = 0;
  const throttle = new Throttle(new Simulation(1), { k: 2 }, { call: () => calls++ });
  for (let i = 0; i < 100; i++) throttle.call(new Attempt(i), { complete() {} });
  expect(calls).toBe(100);
});

test('counts are forgotten after two minutes', () => {
  const { sim, backend, send } = rig(2);
  backend.answer = 'refused';
  send(1000);
  backend.answer = 'ok';
  sim.runUntil(119_000);
  expect(send(1)).toBe(0);
  sim.runUntil(240_000);
  expect(send(100)).toBe(100);
});

test('a smaller K is slower to find that the backend is well again', () => {
  for (const seed of [1, 2, 3]) {
    const [strict, loose] = [1.1, 2].map((k) => {
      const { backend, send } = rig(k, seed);
      send(500);
      backend.answer = 'refused';
      send(2000);
      backend.answer = 'ok';
      return send(5000);
    });
    expect(loose).toBeGreaterThan(2 * strict);
  }
});
