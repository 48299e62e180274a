import { expect, test } from 'vitest';
import { overSeeds, play } from '#tests/play.ts';
import { arrowsPath, readingAt, smoothed } from './route.ts';
import toLab from './to-lab.ts';

const runs = (keys) => overSeeds(`knee#${keys}`, 3);
const near = (run, load) => run.table.find((row) => row.load >= load);

test('a test that stops short of capacity is the same with and without defences', async () => {
  const [plain, defended] = [await runs('preset=timid'), await runs('preset=timid&queue=bounded&retries=3&budget=on')];
  plain.forEach((run, seed) => {
    expect(run.metrics.knee).toBeNull();
    expect(run.finding).toContain('never finds the knee');
    expect(defended[seed].metrics.peakGoodput).toBeCloseTo(run.metrics.peakGoodput, 0);
  });
});

test('with no retries, a plain queue comes back where its backlog has drained', async () => {
  // The backlog gained above capacity equals what is drained below it: 100 − √2 × 40.
  const drainedAt = 100 - Math.SQRT2 * 40;
  for (const run of await runs('preset=loop')) {
    expect(Math.abs(run.metrics.knee - 100)).toBeLessThan(8);
    expect(Math.abs(run.metrics.backAt - drainedAt)).toBeLessThan(8);
    expect(near(run, 80).up).toBeGreaterThan(79);
    expect(near(run, 80).down).toBe(0);
  }
});

test('with one retry it never comes back', async () => {
  for (const { metrics, finding } of await runs('retries=1')) {
    expect(metrics.backAt).toBeNull();
    expect(finding).toContain('does not keep up again');
  }
});

test.each([
  ['queue=deadline', [0, 10], [25, 45]],
  ['budget=on', [0, 0], [30, 50]],
  ['queue=deadline&budget=on', [8, 30], [88, 110]],
  ['queue=bounded', [94, 106], [92, 110]],
  ['queue=bounded&budget=on', [94, 106], [92, 110]],
  ['queue=lifo', [94, 106], [88, 110]],
  ['queue=bounded&limit=150', [0, 30], [25, 55]],
])('%s serves %j at the peak, and is back at %j', async (keys, [fewest, most], [lowest, highest]) => {
  for (const { metrics, result } of await runs(keys)) {
    expect(metrics.peakGoodput).toBeGreaterThanOrEqual(fewest);
    expect(metrics.peakGoodput).toBeLessThanOrEqual(most);
    expect(metrics.backAt).toBeGreaterThanOrEqual(lowest);
    expect(metrics.backAt).toBeLessThanOrEqual(highest);
    expect(Math.abs(result.knee.goodput - 100)).toBeLessThan(10);
    expect(result.retraces).toBe(lowest > 80);
    expect(result.undefended.down.at(0).goodput).toBe(0);
  }
});

test('the lab agrees about which queue survives the test', async () => {
  const inLab = async (link) => (await play(`lab#${toLab((await play(link)).params)}&runs=1`)).metrics.served;
  const served = ({ table }) => table.reduce((sum, { up, down }) => sum + ((up + down) * 300) / table.length, 0);
  for (const link of ['knee#preset=cliff', 'knee#preset=bounded'])
    expect(Math.abs((await inLab(link)) / served(await play(link)) - 1)).toBeLessThan(0.2);
});

test('the moving point starts and ends at nothing, and passes through each reading', () => {
  const readings = [10, 30, 20, 6].map((goodput) => ({ goodput, waiting: 0 }));
  const at = (fraction) => readingAt(readings, 40, fraction);
  expect([0, 1 / 8, 3 / 8, 1 / 2, 7 / 8, 1].map((fraction) => at(fraction).goodput)).toEqual([0, 10, 30, 25, 6, 0]);
  expect([0, 0.5, 0.75].map((fraction) => at(fraction).load)).toEqual([0, 40, 20]);
});

test('smoothing evens out noise and leaves a cliff alone', () => {
  const readings = [97, 106, 97, 100, 0, 0].map((goodput) => ({ goodput }));
  expect(smoothed(readings, 100).map(({ goodput }) => goodput)).toEqual([97, 100, 101, 100, 0, 0]);
});

test('arrows are evenly spaced, even where two points coincide', () => {
  const path = arrowsPath(
    [
      [0, 0],
      [0, 0],
      [100, 0],
    ],
    10,
    40,
  );
  expect(path.match(/M[\d.]+/g)).toEqual(['M17.0', 'M57.0', 'M97.0']);
});
