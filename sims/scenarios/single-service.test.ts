import { expect, test } from 'vitest';
import { exponential } from '../kernel/distributions.ts';
import { chanceOfWaiting, meanLatencyMs } from '../math/queueing.ts';
import { steady } from '../parts/client/traffic.ts';
import { meanOf } from '../record/buckets.ts';
import { runSingleService } from './single-service.ts';

const SEEDS = [1, 2, 3];

function queueRun(perS, workMs, workers, seed, more = {}) {
  const setup = { traffic: steady(perS), durationMs: 3e8 / perS, workers, work: exponential(workMs) };
  return runSingleService({ ...setup, queue: {}, timeoutMs: Infinity, retry: { retries: 0 }, ...more }, seed);
}

const errorOf = (value, expected) => Math.abs(value / expected - 1);

test('the formulas give the textbook values', () => {
  expect(meanLatencyMs(80, 10, 1)).toBeCloseTo(50, 9);
  expect(chanceOfWaiting(100, 10, 2)).toBeCloseTo(1 / 3, 9);
  expect(meanLatencyMs(100, 10, 1)).toBe(Infinity);
});

test.for(SEEDS)('M/M/1 at 0.8 has the mean, tail and utilisation of theory (seed %i)', (seed) => {
  const run = queueRun(80, 10, 1, seed);
  expect(errorOf(run.meanLatencyMs, 50)).toBeLessThan(0.05);
  expect(errorOf(run.p99LatencyMs, 50 * Math.log(100))).toBeLessThan(0.12);
  expect(errorOf(meanOf(run.server.busy), 0.8)).toBeLessThan(0.01);
});

test.for(SEEDS)("M/M/8 follows Erlang's formula and Little's law (seed %i)", (seed) => {
  const { meanLatencyMs: latencyMs, server } = queueRun(130, 50, 8, seed);
  expect(errorOf(latencyMs, meanLatencyMs(130, 50, 8))).toBeLessThan(0.03);
  const inSystem = meanOf(server.busy) + meanOf(server.waiting);
  expect(errorOf(inSystem, (meanOf(server.offered) * latencyMs) / 1000)).toBeLessThan(0.001);
});

test('a bounded queue is never reported deeper than its bound', () => {
  expect(queueRun(200, 10, 1, 1, { queue: { limit: 5 }, durationMs: 10_000 }).server.deepestQueue).toBe(5);
});

test('a run past the limit is refused before it starts', () => {
  expect(() => queueRun(1e6, 1, 1, 1, { durationMs: 60_000 })).toThrow(/limit is 20 million/);
});
