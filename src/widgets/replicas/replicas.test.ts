import { expect, test } from 'vitest';
import { overSeeds, play, rowOf } from '#tests/play.ts';

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test.each(['shared=0', 'shared=50', 'failover=60', 'copies=4&needed=3&shared=20&failover=70'])(
  'sampled years agree with the formula, and each copy keeps its availability: %s',
  async (keys) => {
    const runs = await overSeeds(`replicas#availability=80&${keys}`, 8);
    const sampledHours = mean(runs.map(({ metrics }) => metrics.hoursThisYear));
    expect(Math.abs(sampledHours / runs[0].metrics.hoursPerYear - 1)).toBeLessThan(0.1);
    const copyHours = runs.map((run) => rowOf(run, 'copy 2 by itself').hours + rowOf(run, 'shared').hours);
    expect(mean(copyHours) / (0.2 * 8760)).toBeCloseTo(1, 1);
  },
);

test('an independent pair has no outage in most years, and one in the year that opens', async () => {
  const outages = (await overSeeds('replicas', 30)).map((run) => rowOf(run, 'service').outages);
  expect(outages.filter((count) => count === 0).length).toBeGreaterThan(15);
  expect(outages[0]).toBe(1);
});

test('shared downtime is a floor that more copies do not lower', async () => {
  expect((await play('replicas#shared=20&copies=15')).metrics.availability).toBeCloseTo(99.8, 9);
});

test('failover must work 99 times in 100 to cost as little as bad luck', async () => {
  const ratio = async (failover) => {
    const { causes } = (await play(`replicas#failover=${failover}`)).result;
    return causes.failover / causes.chance;
  };
  expect(await ratio(98)).toBeGreaterThan(1);
  expect(await ratio(99)).toBeLessThan(1);
});

test('many copies are never said to be perfect', async () => {
  const { finding, metrics } = await play('replicas#copies=15&availability=99.99');
  expect(metrics.availability).toBeLessThan(100);
  expect(finding).toContain('over 99.9999999%');
});

test('needing more copies than there are is refused', async () => {
  await expect(play('replicas#needed=3')).rejects.toThrow('Raise “Copies”, or lower “Needed”');
});
