import { expect, test } from 'vitest';
import { Simulation } from '../../kernel/simulation.ts';
import { Breaker } from './breaker.ts';
import { Attempt } from '../service.ts';
import { Timeout } from './timeout.ts';

function setUp(rules, timeoutMs = Infinity) {
  const sim = new Simulation(1);
  const [inFlight, outcomes, turns] = [[], [], []];
  const inner = new Timeout(sim, { timeoutMs }, { call: (_, caller) => inFlight.push(caller) });
  const breaker = new Breaker(sim, { ...rules, observer: { turned: (state) => turns.push(state) } }, inner);
  function send(count) {
    for (let call = 0; call < count; call++) breaker.call(new Attempt(call), { complete: (o) => outcomes.push(o) });
  }
  const answer = (count, outcome) => inFlight.splice(0, count).forEach((caller) => caller.complete(outcome));
  return { sim, breaker, inFlight, outcomes, turns, send, answer };
}

test('of ten calls at once with one trial allowed, one passes and nine are refused', () => {
  const { sim, breaker, inFlight, send, answer } = setUp({ windowSize: 2, trials: 1, waitMs: 1000 });
  send(2);
  answer(2, 'failed');
  sim.runUntil(1001);
  send(10);
  expect([inFlight.length, breaker.refused]).toEqual([1, 9]);
});

test('failures that arrive while it is open do not restart the wait', () => {
  const { sim, turns, send, answer } = setUp({ windowSize: 2, waitMs: 1000 });
  send(10);
  answer(2, 'failed');
  sim.runUntil(900);
  answer(8, 'failed');
  sim.runUntil(1001);
  send(1);
  expect(turns).toEqual(['open', 'half-open']);
});

test('a silent service opens it only through a timeout', () => {
  const turnsWith = (timeoutMs) => {
    const { sim, turns, send } = setUp({}, timeoutMs);
    send(500);
    sim.runUntil(3_600_000);
    return turns;
  };
  expect([turnsWith(Infinity), turnsWith(1000)]).toEqual([[], ['open']]);
});

test('it passes outcomes on unchanged, and a degraded answer is no failure', () => {
  const { outcomes, turns, send, answer } = setUp({ windowSize: 3 });
  send(3);
  answer(2, 'degraded');
  answer(1, 'expired');
  expect([outcomes, turns]).toEqual([['degraded', 'degraded', 'expired'], []]);
});
