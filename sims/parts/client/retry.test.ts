import { expect, test } from 'vitest';
import { Simulation } from '../../kernel/simulation.ts';
import { GrpcBudget } from './budgets/grpc.ts';
import { Retry } from './retry.ts';
import { Attempt } from '../service.ts';

/** Sends one request to a server that answers at once from a script, whose last answer repeats. */
function send(options, script, deadlineMs = Infinity) {
  const sim = new Simulation(1);
  const seen = { atMs: [], keys: [], outcomes: [] };
  const server = {
    call(attempt, caller) {
      seen.atMs.push(sim.nowMs);
      seen.keys.push(attempt.key);
      caller.complete(script[attempt.retry] ?? script.at(-1));
    },
  };
  const attempt = Object.assign(new Attempt(0), { deadlineMs });
  new Retry(sim, options, server).call(attempt, { complete: (outcome) => seen.outcomes.push(outcome) });
  sim.runToEnd();
  return seen;
}

const backoff = { policy: 'exponential', baseMs: 100, capMs: 500 };

test('stops at the first success, and answers once', () => {
  expect(send({ retries: 5 }, ['timeout', 'ok'])).toMatchObject({ atMs: [0, 0], outcomes: ['ok'] });
});

test('retries only timeouts unless told otherwise', () => {
  expect(send({ retries: 2 }, ['failed']).atMs).toHaveLength(1);
  expect(send({ retries: 2, retryOn: ['failed'] }, ['failed'])).toMatchObject({
    atMs: [0, 0, 0],
    outcomes: ['failed'],
  });
});

test('waits the base first, then doubles up to the cap', () => {
  expect(send({ retries: 5, backoff }, ['timeout']).atMs).toEqual([0, 100, 300, 700, 1200, 1700]);
});

test('gives each attempt its own random draws', () => {
  expect(new Set(send({ retries: 5 }, ['timeout']).keys).size).toBe(6);
});

test('grants no retry after the deadline, when asked to honour it', () => {
  expect(send({ retries: 5, backoff, honourDeadline: true }, ['timeout'], 300).atMs).toEqual([0, 100, 300]);
});

test('a budget hears of the last attempt too, and never blocks a first one', () => {
  const budget = new GrpcBudget();
  const attempts = () => send({ retries: 2, budget }, ['timeout']).atMs.length;
  expect([attempts(), budget.tokens]).toEqual([3, 7]);
  expect([attempts(), attempts(), attempts()]).toEqual([2, 1, 1]);
});
