import { describe, expect, test } from 'vitest';
import { Random } from '../../kernel/random.ts';
import { BACKOFF_NAMES, backoffMs } from './backoff.ts';

function draws(policy, doublings, { baseMs = 100, capMs = 1000, previousMs = baseMs } = {}) {
  const random = new Random(1, 'test');
  return Array.from({ length: 4000 }, () => backoffMs({ policy, baseMs, capMs }, doublings, previousMs, random));
}

test.for([
  ['none', 100, 100],
  ['exponential', 400, 400],
  ['grpc', 320, 480],
  ['equal', 200, 400],
  ['full', 0, 400],
  ['decorrelated', 100, 750],
])('the third %s wait is spread evenly from %d to %d ms', ([policy, low, high]) => {
  const waits = draws(policy, 2, { previousMs: 250 }).sort((a, b) => a - b);
  for (const share of [0, 0.25, 0.5, 0.75, 1]) {
    const error = waits[Math.round(share * (waits.length - 1))] - (low + share * (high - low));
    expect(Math.abs(error)).toBeLessThanOrEqual((high - low) * 0.03);
  }
  expect(waits[0]).toBeGreaterThanOrEqual(low);
  expect(waits.at(-1)).toBeLessThanOrEqual(high);
});

describe.each([31, 32, 1026])('at attempt %d, with a cap of 15 minutes', (attempt) => {
  const capMs = 900_000;
  test.for(BACKOFF_NAMES)('a %s wait is finite, positive and within its cap', (policy) => {
    const waits = draws(policy, attempt, { capMs, previousMs: capMs });
    expect(Math.min(...waits)).toBeGreaterThan(0);
    expect(Math.max(...waits)).toBeLessThanOrEqual(policy === 'grpc' ? 1.2 * capMs : capMs);
  });

  test('a base of zero stays zero', () => {
    expect(draws('full', attempt, { baseMs: 0 })[0]).toBe(0);
  });
});

test('decorrelated waits pile on the cap, as the published formula has it', () => {
  const waits = draws('decorrelated', 9, { previousMs: 1000 });
  expect(waits.filter((ms) => ms === 1000).length / waits.length).toBeCloseTo(2000 / 2900, 1);
});

test('only gRPC’s jitter passes the cap', () => {
  const passing = BACKOFF_NAMES.filter((policy) => draws(policy, 9, { previousMs: 1000 }).some((ms) => ms > 1000));
  expect(passing).toEqual(['grpc']);
});
