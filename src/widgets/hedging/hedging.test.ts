import { describe, expect, test } from 'vitest';
import { overSeeds, play } from '#tests/play.ts';
import { isDenied, raceMsOf, racerOf } from './race.ts';
import toLab from './to-lab.ts';

const runsOf = async (keys) => (await overSeeds(`hedging#${keys}`, 3)).map(({ result }) => result);

describe('on a fleet with room', () => {
  test('a hedge near the p95 halves the p99 for about 5% more calls', async () => {
    for (const { plain, hedged } of await runsOf('preset=idle')) {
      expect(hedged.hedgedPercent).toBeCloseTo(5.4, 0);
      expect(hedged.p99Ms).toBeLessThan(0.56 * plain.p99Ms);
      expect(hedged.p999Ms).toBeLessThan(0.35 * plain.p999Ms);
    }
  });

  test('a hedge at once doubles the work, and one at the p99 leaves the p99 alone', async () => {
    for (const { plain, hedged } of await runsOf('delay=0ms'))
      expect(hedged.busyPercent / plain.busyPercent).toBeCloseTo(2, 0.9);
    for (const { plain, hedged } of await runsOf('delay=200ms')) expect(hedged.p99Ms / plain.p99Ms).toBeCloseTo(1, 1);
  });

  test('even work leaves nothing to gain', async () => {
    for (const { plain, hedged } of await runsOf('tail=2&delay=16ms'))
      expect(hedged.p99Ms).toBeGreaterThan(0.98 * plain.p99Ms);
  });
});

describe('on a busy fleet', () => {
  test('the hedge that helps at 60% overloads it at 70%, and half of the work is wasted', async () => {
    for (const { plain, hedged } of await runsOf('busy=60')) expect(hedged.p99Ms).toBeLessThan(0.75 * plain.p99Ms);
    for (const { plain, hedged, isOverloaded, wasted } of await runsOf('preset=busy')) {
      expect(isOverloaded).toBe(true);
      expect(hedged.p99Ms).toBeGreaterThan(10 * plain.p99Ms);
      expect(wasted.at(-5)).toBeGreaterThan(40);
    }
  });

  test('gRPC’s throttle changes nothing', async () => {
    expect(await runsOf('preset=busy&throttle=on')).toEqual(await runsOf('preset=busy'));
  });

  test('losers that stop leave it less busy than with no hedging, unless the work is even', async () => {
    for (const { plain, hedged } of await runsOf('preset=busy&loser=stops')) {
      expect(hedged.busyPercent).toBeLessThan(plain.busyPercent - 5);
      expect(hedged.p99Ms).toBeLessThan(0.5 * plain.p99Ms);
    }
    for (const run of await runsOf('preset=busy&loser=stops&tail=2&delay=0ms')) expect(run.isOverloaded).toBe(true);
  });

  test('a cap keeps it up, and a later hedge then does more with fewer', async () => {
    const later = await runsOf('preset=capped&delay=200ms');
    for (const [seed, { hedged, isOverloaded }] of (await runsOf('preset=capped')).entries()) {
      expect(isOverloaded).toBe(false);
      expect(hedged.hedgedPercent).toBeLessThan(5.1);
      expect(later[seed].hedged.p999Ms).toBeLessThan(0.9 * hedged.p999Ms);
      expect(later[seed].hedged.hedgedPercent).toBeLessThan(2);
    }
  });
});

test.each(['preset=busy', 'preset=capped', 'loser=stops'])('the lab serves the same calls as %s', async (keys) => {
  const { params, result } = await play(`hedging#${keys}`);
  expect((await play(`lab#${toLab(params)}&runs=1`)).metrics.served).toBe(result.served);
});

test.each(['idle', 'busy', 'capped'])('the race of %s is a slow call whose answer is in sight', async (preset) => {
  for (const { params, result } of await overSeeds(`hedging#preset=${preset}`, 3)) {
    const call = racerOf(result, params);
    expect(call.answeredMs).toBeGreaterThan(params.delay);
    expect(call.answeredMs).toBeLessThanOrEqual(raceMsOf(result, params));
    expect(call.stays).toHaveLength(isDenied(call, params) ? 1 : 2);
  }
});
