import { expect, test } from 'vitest';
import { exponential } from '#sims/kernel/distributions.ts';
import { steady } from '#sims/parts/client/traffic.ts';
import { meanOf } from '#sims/record/buckets.ts';
import { runSingleService } from '#sims/scenarios/single-service.ts';
import { play } from '#tests/play.ts';

test('200 threads at 500 a second are full at 400 ms, and finish 20 a second at 10 s', async () => {
  const run = await play('littles-law#preset=stalled');
  expect(run.metrics).toEqual({ inFlight: 5000, fullAtMs: 400, mostPerS: 20 });
  expect(run.finding).toContain('only 20 of the 500');
});

test('a pool that is exactly full is not reported as short', async () => {
  expect((await play('littles-law#latency=400ms')).finding).toContain('full at a latency of 400 ms');
});

test('the area is the mean number of threads held in a simulated service', async () => {
  const { metrics } = await play('littles-law#rate=500&latency=20ms');
  const service = { traffic: steady(500), durationMs: 60_000, workers: 200, work: exponential(20), queue: {} };
  for (const seed of [1, 2, 3]) {
    const { server } = runSingleService({ ...service, timeoutMs: Infinity, retry: { retries: 0 } }, seed);
    expect(Math.abs(meanOf(server.busy) / metrics.inFlight - 1)).toBeLessThan(0.03);
  }
});

test('a pool that falls just short is not said to finish all', async () => {
  expect((await play('littles-law#latency=400.1ms')).finding).toContain('only 499.9 of the 500');
});
