import { expect, test } from 'vitest';
import { Simulation } from '../../kernel/simulation.ts';
import { Faulty, slowdownOf } from './faults.ts';
import { Attempt } from '../service.ts';

function broken(faults) {
  const sim = new Simulation(1);
  const reached = [];
  const service = new Faulty(
    sim,
    { faults },
    {
      call(attempt, caller) {
        reached.push(attempt.request);
        caller.complete('ok');
      },
    },
  );
  function send(atMs, request = 0) {
    let heard = 'nothing';
    sim.runUntil(atMs);
    service.call(new Attempt(request), { complete: (outcome) => (heard = outcome) });
    return heard;
  }
  return { send, reached };
}

test.for([
  ['refusing', 'refused'],
  ['errors', 'failed'],
  ['silent', 'nothing'],
])('during a %s fault the caller hears: %s, and the service is not reached', ([kind, heard]) => {
  const { send, reached } = broken([{ kind, fromMs: 100, untilMs: 200 }]);
  expect([99, 100, 199, 200].map((atMs) => send(atMs, atMs))).toEqual(['ok', heard, heard, 'ok']);
  expect(reached).toEqual([99, 200]);
});

test('a partial fault hits its share, and the same attempts in whatever order they come', () => {
  const requests = Array.from({ length: 10_000 }, (_, request) => request);
  const hit = (order) => {
    const { send } = broken([{ kind: 'errors', fromMs: 0, untilMs: Infinity, share: 0.2 }]);
    return order.filter((request) => send(0, request) === 'failed');
  };
  expect(hit(requests).length / requests.length).toBeCloseTo(0.2, 1.6);
  expect(hit(requests.toReversed()).toReversed()).toEqual(hit(requests));
});

test('slowdowns that overlap multiply', () => {
  const factorAt = slowdownOf([
    { fromMs: 10, untilMs: 30, factor: 2 },
    { fromMs: 20, untilMs: 40, factor: 5 },
  ]);
  expect([0, 10, 20, 30, 40].map(factorAt)).toEqual([1, 2, 10, 5, 1]);
});
