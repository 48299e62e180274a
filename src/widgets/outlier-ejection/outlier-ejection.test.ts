import { expect, test } from 'vitest';
import { overSeeds, play } from '#tests/play.ts';

test('a sick host in ten gets 30, 60 and 90 s, each ending at a sweep, for five errors a time', async () => {
  for (const { result, metrics } of await overSeeds('outlier-ejection#preset=one-sick', 3)) {
    expect(result.ejections.map(({ forMs }) => forMs)).toEqual([30_000, 60_000, 90_000]);
    expect(result.ejections.map(({ untilMs }) => untilMs)).toEqual([50_000, 120_000, 220_000]);
    expect(metrics.failed).toBeLessThan(0.2);
  }
});

test('the run in the chapter costs 15 failed requests', async () => {
  const { metrics } = await play('outlier-ejection#preset=one-sick');
  expect((metrics.failed * metrics.requests) / 100).toBeCloseTo(15, 6);
});

test('a cluster of six ejects nobody, until one is always allowed', async () => {
  for (const { metrics } of await overSeeds('outlier-ejection#preset=small', 3)) {
    expect(metrics.ejections).toBe(0);
    expect(metrics.overflows).toBeGreaterThan(100);
    expect(metrics.failed).toBeGreaterThan(9);
  }
  expect((await play('outlier-ejection#preset=small&alwaysOne=on')).metrics.failed).toBeLessThan(0.2);
});

test('three sick hosts in twelve need a cap of 25%', async () => {
  const failed = async (cap) => (await play(`outlier-ejection#preset=zone&cap=${cap}`)).metrics.failed;
  expect(await failed(24)).toBeGreaterThan(8);
  expect(await failed(25)).toBeLessThan(1);
});

test('a flaky host is caught at a sweep by its success rate, if there is enough traffic', async () => {
  const firstOutS = async (keys) =>
    (await play(`outlier-ejection#preset=flaky&duration=1min${keys}`)).table[1].firstOutS;
  expect([await firstOutS(''), await firstOutS('&successRate=off'), await firstOutS('&rate=40')]).toEqual([
    20,
    null,
    null,
  ]);
});

test('a change to a host that does not exist is named', async () => {
  expect((await play('outlier-ejection#hosts=3&sick=1s:7:failing&duration=5s')).notices.join()).toMatch(
    /above number 3/,
  );
});

test('an ejection lasts as long in a run that ends during it', async () => {
  for (const keys of ['base=30s', 'base=47s&interval=13s', 'preset=flaky']) {
    const [short, long] = [await play(`outlier-ejection#${keys}&duration=35s`), await play(`outlier-ejection#${keys}`)];
    expect(long.table[1].firstLastsS).toBeGreaterThanOrEqual(30);
    expect(short.table[1].firstLastsS).toBe(long.table[1].firstLastsS);
  }
});
