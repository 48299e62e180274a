import { expect, test } from 'vitest';
import { Simulation } from '../../kernel/simulation.ts';
import { Fallback } from './fallback.ts';
import { Attempt } from '../service.ts';
import { Timeout } from './timeout.ts';

function heardThrough(inner, sim = new Simulation(1)) {
  const heard = [];
  new Fallback(inner).call(new Attempt(0), { complete: (outcome) => heard.push([outcome, sim.nowMs]) });
  sim.runToEnd();
  return heard;
}

const endsAs = (outcome) => ({ call: (_, caller) => caller.complete(outcome) });

test('a full answer passes through', () => {
  expect(heardThrough(endsAs('ok'))).toEqual([['ok', 0]]);
});

test.for(['degraded', 'failed', 'refused', 'timeout', 'expired'])('%s becomes a lesser answer', (outcome) => {
  expect(heardThrough(endsAs(outcome))).toEqual([['degraded', 0]]);
});

test('a fallback is no help against silence until a timeout turns it into a failure', () => {
  const sim = new Simulation(1);
  const silent = { call() {} };
  expect(heardThrough(silent)).toEqual([]);
  expect(heardThrough(new Timeout(sim, { timeoutMs: 250 }, silent), sim)).toEqual([['degraded', 250]]);
});
