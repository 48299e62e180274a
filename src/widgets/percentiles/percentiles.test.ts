import { expect, test } from 'vitest';
import { overSeeds, play, rowOf } from '#tests/play.ts';

test('at 2% the mean is too high, the weighted mean too low, and the truth near the slow server’s median', async () => {
  for (const { metrics } of await overSeeds('percentiles')) {
    expect(metrics.meanMs).toBeGreaterThan(1.8 * metrics.trueMs);
    expect(metrics.weightedMs).toBeLessThan(0.6 * metrics.trueMs);
    expect(Math.abs(metrics.trueMs - 250)).toBeLessThan(35);
  }
});

test('at an even split the mean is too low', async () => {
  for (const { metrics } of await overSeeds('percentiles#share=50', 3))
    expect(metrics.meanMs).toBeLessThan(0.75 * metrics.trueMs);
});

test.each([0, 0.5, 30, 100])('the counts add up with %s%% of traffic on B', async (share) => {
  const run = await play(`percentiles#share=${share}&requests=2000`);
  const [a, b, both] = ['A', 'B', 'both'].map((name) => rowOf(run, name));
  expect(a.good + b.good).toBe(both.good);
  expect([b.requests, both.requests]).toEqual([20 * share, 2000]);
});

test('an idle server has no percentile and does not enter the mean', async () => {
  const run = await play('percentiles#share=0');
  expect(rowOf(run, 'B').percentileMs).toBeNull();
  expect(run.metrics.meanMs).toBe(run.metrics.trueMs);
});

test('a sample too small for its percentile gets a warning', async () => {
  expect((await play('percentiles#percentile=99.9')).notices).toEqual([expect.stringContaining('B has 400 requests')]);
});

test('a p99 below the median is refused', async () => {
  await expect(play('percentiles#tailB=100ms')).rejects.toThrow('Raise “p99 of B”, or lower “Median of B”.');
});
