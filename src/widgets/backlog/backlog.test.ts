import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { overSeeds, play } from '#tests/play.ts';
import { servedAgeMs, sharesSentBefore } from './pile.ts';
import toLab from './to-lab.ts';

/** A quarter of the chapter's outage teaches the same, in a quarter of the time. */
const metricsOf = async (keys) => (await overSeeds(`backlog#outage=15min&due=75s&${keys}`, 3)).map((r) => r.metrics);
const plain = await metricsOf('order=oldest');

test.each([
  ['busy=50', 15],
  ['busy=80', 60],
  ['busy=80&extra=5', (15 * 8) / 7],
])('with %s, the spare capacity clears it in %d minutes', async (keys, minutes) => {
  for (const { drainsAfterMin } of await metricsOf(keys))
    expect(Math.abs(drainsAfterMin / minutes - 1)).toBeLessThan(0.25);
});

test('most late messages are sent after the outage, and none waits longer than it', () => {
  for (const { late, deepest, longestWaitMin } of plain) {
    expect(late / deepest).toBeGreaterThan(3.5);
    expect(longestWaitMin).toBeCloseTo(15, 0);
  }
});

test('newest first clears no sooner, serves new work at once, and makes the oldest wait for it all', async () => {
  for (const [seed, newest] of (await metricsOf('order=newest')).entries()) {
    expect(newest).toMatchObject({ drainsAfterMin: plain[seed].drainsAfterMin, deepest: plain[seed].deepest });
    expect(newest.freshAfterMin).toBeLessThan(1);
    expect(newest.late).toBeLessThan(plain[seed].late / 3);
    expect(newest.longestWaitMin).toBeGreaterThan(14 + newest.drainsAfterMin);
  }
});

test.each([
  ['retention=1min', 0],
  ['depth=100', 100],
])('%s clears it quickly, by losing work', async (keys, late) => {
  for (const metrics of await metricsOf(keys)) {
    expect(metrics.drainsAfterMin).toBeLessThan(8);
    expect(metrics.lost).toBeGreaterThan(1200);
    expect(metrics.late).toBe(late);
  }
});

describe('a hundred consumers', () => {
  test('do no harm before the outage, and then do everything twice and never catch up', async () => {
    for (const { metrics, result, finding } of await overSeeds('backlog#preset=redelivery&outage=15min', 3)) {
      expect(result.repeats.slice(0, 10)).toEqual(Array(10).fill(0));
      expect(result.repeats.at(-1) / result.done.at(-1)).toBeCloseTo(1, 0);
      expect(metrics.drainsAfterMin).toBeNull();
      expect(finding).toContain('not shrinking');
    }
  });

  test.each(['consumers=50', 'consumers=100&heartbeat=on', 'consumers=100&visibility=1min'])(
    'are cured by %s, which is no quicker than twenty',
    async (keys) => {
      for (const [seed, { repeats, late }] of (await metricsOf(keys)).entries())
        expect({ repeats, late }).toEqual({ repeats: 0, late: plain[seed].late });
    },
  );

  test('send good messages to the dead letters if one delivery is allowed', async () => {
    for (const { deadLetters } of await metricsOf('consumers=100&deliveries=1'))
      expect(deadLetters).toBeGreaterThan(4000);
  });
});

test.each(['busy=5&outage=1min', 'outage=1min&consumers=1&depth=1', 'outage=1min&consumers=500&visibility=5s'])(
  '%s gives a whole picture',
  async (keys) => {
    const { result } = await play(`backlog#${keys}`);
    expect([...result.samples.lasts, ...result.depth, ...result.oldestS].every(Number.isFinite)).toBe(true);
  },
);

test('the listing follows the settings, in seconds', async () => {
  const { listings } = await play('backlog#outage=1min&visibility=2min&retention=1h&deliveries=3&due=10min');
  const { Orders, OrdersAreOld } = parse(listings[0].code, { logLevel: 'error' }).Resources;
  expect(Orders.Properties).toMatchObject({
    VisibilityTimeout: 120,
    MessageRetentionPeriod: 3600,
    RedrivePolicy: { maxReceiveCount: 3 },
  });
  expect(OrdersAreOld.Properties.Threshold).toBe(300);
});

test.each(['preset=hour&extra=3', 'preset=newest&depth=300', 'preset=redelivery'])(
  'the lab serves the same messages as %s',
  async (keys) => {
    const { params, result } = await play(`backlog#${keys}&outage=10min`);
    expect((await play(`lab#${toLab(params)}&runs=1`)).metrics.served).toBe(result.counts.served);
  },
);

test('halfway through the drain, the order decides whose messages lie in the pile, and the age of those served', async () => {
  for (const [order, outageShare, ageMin] of [
    ['oldest', 0, 7.5],
    ['newest', 1, 0],
  ]) {
    for (const { result } of await overSeeds(`backlog#outage=15min&due=75s&order=${order}`, 3)) {
      const atMs = result.resumesMs + result.drainsAfterMs / 2;
      expect(sharesSentBefore(result, atMs, [result.resumesMs])[0]).toBeCloseTo(outageShare, 0.5);
      expect(Math.abs(servedAgeMs(result, atMs) / 60_000 - ageMin)).toBeLessThan(2);
    }
  }
});
