import { describe, expect, test } from 'vitest';
import { sumOf } from '#sims/record/buckets.ts';
import { overSeeds, play, rowOf } from '#tests/play.ts';
import toLab from './to-lab.ts';

test.each([
  ['zones=2&busy=60', 120],
  ['zones=6&busy=75', 90],
  ['zones=4&busy=40&lost=2', 80],
  ['lost=0', 60],
  ['lost=3', null],
])('%s leaves the rest at %s%', async (keys, percent) => {
  expect((await play(`zones#${keys}`)).metrics.busyAfter).toBe(percent);
});

test.each(['preset=holds', 'zones=2&busy=45', 'zones=6&busy=75'])('%s holds', async (keys) => {
  for (const { metrics } of await overSeeds(`zones#${keys}`)) {
    expect(metrics.crashes).toBe(0);
    expect(metrics.failedPercent).toBeLessThan(0.1);
  }
});

test('a zone that sheds is drawn as refusing, and one that is down is not', async () => {
  const [sheds, falls] = [(await play('zones#preset=sheds')).result, (await play('zones#preset=falls')).result];
  expect(sumOf(sheds.shed)).toBeGreaterThan(0.9 * sumOf(sheds.bad));
  expect(sheds.shed.filter((count, at) => count + sheds.timedOut[at] > sheds.bad[at])).toEqual([]);
  expect(sumOf(falls.shed)).toBe(0);
});

describe('three zones at 80%', () => {
  test('fall one after another, in about a quarter of a minute', async () => {
    for (const { metrics, result } of await overSeeds('zones#preset=falls')) {
      expect(Math.abs(metrics.firstCrashS - 15)).toBeLessThan(5);
      expect(result.crashesMs[1] - result.crashesMs[0]).toBeLessThan(2000);
      expect(sumOf(result.good, Math.ceil(result.crashesMs[1] / 1000), result.crashesMs[0] / 1000 + 4)).toBe(0);
    }
  });

  test('are still down at the end of about half of the runs', async () => {
    const runs = await overSeeds('zones#preset=falls', 20);
    const down = runs.filter(({ metrics }) => metrics.finalServedPercent < 50).length;
    expect(down).toBeGreaterThanOrEqual(8);
    expect(down).toBeLessThanOrEqual(13);
  });

  test('are not saved by capacity that starts after 15 s', async () => {
    for (const { metrics } of await overSeeds('zones#preset=falls&outage=15s'))
      expect(metrics.crashes).toBeGreaterThan(1);
  });

  test('refuse a sixth and recover if they shed load', async () => {
    for (const run of await overSeeds('zones#preset=sheds')) {
      const { good, bad } = run.result;
      expect(run.metrics).toMatchObject({ crashes: 0, finalServedPercent: 100 });
      expect(sumOf(bad, 30, 80) / (sumOf(bad, 30, 80) + sumOf(good, 30, 80))).toBeCloseTo(1 / 6, 1.3);
      expect(rowOf(run, 100).failed).toBe(0);
    }
  });
});

test('the zone that the reader chose is the one switched off', async () => {
  const { result } = await play('zones#first=3');
  expect(result.zones.map(({ states }) => states.map(({ is }) => is).join())).toEqual([
    'up',
    'up',
    'up,off,starting,up',
  ]);
});

test('more zones lost than there are is refused by name', async () => {
  await expect(play('zones#zones=2&lost=3')).rejects.toThrow(/“Zones lost” \(3\)/);
});

test.each(['holds', 'falls', 'sheds'])('the lab serves the same requests as %s', async (preset) => {
  const { params, result } = await play(`zones#preset=${preset}`);
  expect((await play(`lab#${toLab(params)}&runs=1`)).metrics.served).toBe(sumOf(result.good));
});
