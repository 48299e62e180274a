import { expect, test } from 'vitest';
import { overSeeds, play, rowOf } from '#tests/play.ts';
import { nextNine } from './extra-nine.ts';

test('the tally closes on the product', async () => {
  for (const { metrics, table } of await overSeeds('chain#clicks=50000')) {
    // Three standard errors.
    expect(Math.abs(metrics.tally - metrics.availability)).toBeLessThan(0.095);
    const failed = table.reduce((sum, row) => sum + row.failed, 0);
    expect(metrics.tally).toBeCloseTo(100 - failed / 500, 9);
  }
});

test('most failures pile up at the weakest service, and the chain is worse than it', async () => {
  for (const run of await overSeeds('chain#preset=uneven')) {
    expect(rowOf(run, 'inventory').failed).toBeGreaterThan(0.85 * (100 - run.metrics.tally) * 100);
    expect(run.metrics.availability).toBeCloseTo(99 * 0.9999 ** 4, 9);
  }
});

test('improving the weakest service wins days, and perfecting a good one under an hour', async () => {
  const hours = async (auth, inventory) =>
    (await play(`chain#services=auth:${auth};b:99.99;inventory:${inventory};d:99.99;e:99.99`)).metrics.hoursPerYear;
  const before = await hours(99.99, 99);
  expect(before - (await hours(100, 99))).toBeLessThan(1);
  expect(before - (await hours(99.99, 99.9))).toBeGreaterThan(72);
});

test('adding a service leaves the failures at the earlier ones as they were', async () => {
  const [five, six] = [await play('chain'), await play('chain#count=6')];
  expect(six.table.slice(0, 5)).toEqual(five.table);
});

test('pressing a service adds a nine exactly, and starts again after five', () => {
  expect([99, 99.9, 99.95, 99.999].map(nextNine)).toEqual([99.9, 99.99, 99.995, 99]);
});

test('the ends of the range hold', async () => {
  expect((await play('chain#availability=100')).metrics).toEqual({ availability: 100, hoursPerYear: 0, tally: 100 });
  expect((await play('chain#availability=0')).metrics).toEqual({ availability: 0, hoursPerYear: 8760, tally: 0 });
  expect((await play('chain#availability=99.9999')).finding).toContain('99.9995%');
  expect((await play('chain#availability=0.999')).notices).toEqual([expect.stringContaining('99.9%')]);
});
