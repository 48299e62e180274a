import { expect, test } from 'vitest';
import { constant } from '../../kernel/distributions.ts';
import { Simulation } from '../../kernel/simulation.ts';
import { Sequence } from './sequence.ts';
import { Attempt } from '../service.ts';
import { Work } from '../server/work.ts';

/** Each step takes 10 ms and ends as given. */
function callInTurn(endings) {
  const sim = new Simulation(1);
  const heard = [];
  const steps = endings.map(
    (ending) => new Work(sim, { time: constant(10) }, { call: (_, caller) => caller.complete(ending) }),
  );
  new Sequence(sim, steps).call(new Attempt(0), { complete: (outcome) => heard.push(outcome) });
  sim.runToEnd();
  return { heard, tookMs: sim.nowMs };
}

test('steps run one after another, so their times add', () => {
  expect(callInTurn(['ok', 'ok', 'ok'])).toEqual({ heard: ['ok'], tookMs: 30 });
});

test('with no steps it answers at once', () => {
  expect(callInTurn([])).toEqual({ heard: ['ok'], tookMs: 0 });
});

test.for(['failed', 'refused', 'timeout', 'expired'])(
  'a step that ends as %s fails the whole, and later steps never run',
  (ending) => {
    expect(callInTurn(['degraded', ending, 'ok'])).toEqual({ heard: ['failed'], tookMs: 20 });
  },
);

test('one degraded step makes the whole answer degraded', () => {
  expect(callInTurn(['ok', 'degraded', 'ok'])).toEqual({ heard: ['degraded'], tookMs: 30 });
});
