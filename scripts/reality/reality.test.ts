import { expect, test } from 'vitest';
import { sumOf } from '#sims/record/buckets.ts';
import { measure } from './measure.ts';

// Normal load is 40% of capacity and 160% with retries, so neither verdict hangs on how punctual the timers are.
const EXPERIMENT = {
  workers: 2,
  workMs: 80,
  loadPerS: 10,
  burstPerS: 100,
  fromS: 1,
  untilS: 3,
  durationS: 12,
  timeoutMs: 1000,
  retries: 3,
  limit: 4,
  seed: 1,
};

test('after a burst, a real unbounded queue with retries stays down and a bounded one recovers', async () => {
  const [unbounded, bounded] = await Promise.all([measure(EXPERIMENT, 'fifo', 3), measure(EXPERIMENT, 'bounded', 3)]);
  const atEnd = (series) => sumOf(series, 7);
  expect(sumOf(unbounded.good)).toBeGreaterThan(0);
  expect(atEnd(unbounded.started)).toBeGreaterThan(20);
  expect(atEnd(unbounded.good)).toBe(0);
  expect(atEnd(bounded.good)).toBeGreaterThan(atEnd(bounded.started) / 2);
});
