import { expect, test } from 'vitest';
import { Simulation } from '../../kernel/simulation.ts';
import { Balancer } from './balancer.ts';
import { Attempt } from '../service.ts';

/** How many of 120 calls each copy gets. */
function shares(outcomes, options) {
  const calls = outcomes.map(() => 0);
  const copies = outcomes.map((outcome, index) => ({
    call(_, caller) {
      calls[index]++;
      caller.complete(outcome);
    },
  }));
  const balancer = new Balancer(new Simulation(1), options, copies);
  for (let call = 0; call < 120; call++) balancer.call(new Attempt(call), { complete() {} });
  return calls;
}

const ejectAny = { outliers: { maxEjectionPercent: 100 } };

test('with no outlier detection, a failing copy keeps its turn', () => {
  expect(shares(['ok', 'failed', 'ok'], {})).toEqual([40, 40, 40]);
});

test('ejected copies get nothing, while at least half are in', () => {
  expect(shares(['ok', 'failed', 'timeout', 'ok'], ejectAny)).toEqual([55, 5, 5, 55]);
});

test('with fewer than half in, it panics and sends to all', () => {
  expect(shares(['ok', 'failed', 'failed'], ejectAny)).toEqual([40, 40, 40]);
  expect(shares(['failed'], ejectAny)).toEqual([120]);
});
