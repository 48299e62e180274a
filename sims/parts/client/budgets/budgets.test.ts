import { RetryThrottler } from '@grpc/grpc-js/build/src/retrying-call.js';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../kernel/random.ts';
import { GrpcBudget } from './grpc.ts';
import { budgetNamed } from './named.ts';

function repeat(times, action) {
  return Array.from({ length: times }, action);
}

/** Asks for retries until one is refused. */
function drain(budget, nowMs = 0) {
  let granted = 0;
  while (budget.allowRetry(nowMs)) granted++;
  return granted;
}

describe('gRPC', () => {
  function failureMayRetry(budget) {
    budget.attemptEnded('retryable');
    return budget.allowRetry();
  }

  test('decides as the throttler in @grpc/grpc-js does, over seeded random sequences', () => {
    const decisions = { true: 0, false: 0 };
    for (let seed = 1; seed <= 200; seed++) {
      const random = new Random(seed, 'sequence');
      const [maxTokens, ratio] = seed % 2 ? [10, 0.1] : [1 + random.below(100), (1 + random.below(1000)) / 1000];
      const [ours, real] = [new GrpcBudget(maxTokens, ratio), new RetryThrottler(maxTokens, ratio)];
      // Near the break-even rate the level keeps crossing the threshold.
      const failing = (ratio / (1 + ratio)) * random.between(0.7, 1.5);
      const [ourAnswers, realAnswers] = [[], []];
      for (let step = 0; step < 1000; step++) {
        const verdict = random.chance(0.05) ? 'final' : random.chance(failing) ? 'retryable' : 'ok';
        ours.attemptEnded(verdict);
        if (verdict === 'ok') real.addCallSucceeded();
        if (verdict !== 'retryable') continue;
        real.addCallFailed();
        ourAnswers.push(ours.allowRetry());
        realAnswers.push(real.canRetryCall());
        decisions[realAnswers.at(-1)]++;
      }
      expect([ourAnswers, ours.tokens], `seed ${seed}`).toEqual([realAnswers, real.tokens]);
    }
    expect(Math.min(decisions.true, decisions.false)).toBeGreaterThan(5000);
  });

  test('four failures may retry, and the fifth may not', () => {
    const budget = budgetNamed('grpc');
    expect(repeat(5, () => failureMayRetry(budget))).toEqual([true, true, true, true, false]);
  });

  test.for([
    [60, false],
    [61, true],
  ])('from empty, after %d successes a failure may retry: %s', ([successes, allowed]) => {
    const budget = budgetNamed('grpc');
    repeat(20, () => failureMayRetry(budget));
    repeat(successes, () => budget.attemptEnded('ok'));
    expect(failureMayRetry(budget)).toBe(allowed);
  });
});

describe('AWS', () => {
  test('a full bucket pays for 35 retries, and time refills nothing', () => {
    const budget = budgetNamed('aws');
    budget.attemptEnded('ok', false);
    expect([budget.tokens, drain(budget), drain(budget, 1e9)]).toEqual([500, 35, 0]);
  });

  test('a first-try success adds one token, and a successful retry is refunded', () => {
    const budget = budgetNamed('aws');
    drain(budget);
    repeat(3, () => budget.attemptEnded('ok', false));
    expect(drain(budget)).toBe(0);
    budget.attemptEnded('ok', false);
    expect([drain(budget), budget.tokens]).toEqual([1, 0]);
    budget.attemptEnded('ok', true);
    expect(budget.tokens).toBe(14);
  });
});

describe('Envoy', () => {
  test.for([
    [0, 3],
    [19, 3],
    [20, 4],
    [104, 20],
  ])('with %d calls in flight it allows %d retries at once', ([inFlight, retries]) => {
    const budget = budgetNamed('envoy');
    repeat(inFlight, () => budget.attemptStarted(false));
    expect(drain(budget)).toBe(retries);
  });

  test('a retry gives its place back when it ends, even in failure', () => {
    const budget = budgetNamed('envoy');
    drain(budget);
    budget.attemptStarted(true);
    expect(drain(budget)).toBe(0);
    budget.attemptEnded('retryable', true);
    expect(drain(budget)).toBe(1);
  });
});

describe('Finagle', () => {
  test('has a reserve of 100, earns one retry for five requests, and charges nothing for a refusal', () => {
    const budget = budgetNamed('finagle');
    expect(drain(budget)).toBe(100);
    repeat(4, () => budget.attemptStarted(false, 0));
    expect(drain(budget)).toBe(0);
    budget.attemptStarted(false, 0);
    expect(drain(budget)).toBe(1);
  });

  test('forgets deposits and withdrawals after ten seconds', () => {
    const budget = budgetNamed('finagle');
    drain(budget);
    repeat(50, () => budget.attemptStarted(false, 0));
    expect([budget.balance(9999), budget.balance(10_000), budget.balance(1e9)]).toEqual([10, 100, 100]);
  });
});

test('Google’s allows a tenth of requests, and retries earn nothing', () => {
  const budget = budgetNamed('google');
  expect(drain(budget)).toBe(0);
  repeat(100, () => budget.attemptStarted(false, 0));
  repeat(100, () => budget.attemptStarted(true, 0));
  expect(drain(budget)).toBe(10);
});

test('each name gives a fresh budget, and none gives no budget', () => {
  expect(budgetNamed('grpc')).not.toBe(budgetNamed('grpc'));
  expect(budgetNamed('none')).toBeUndefined();
});
