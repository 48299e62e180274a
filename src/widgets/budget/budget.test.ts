import { expect, test } from 'vitest';
import { play } from '#tests/play.ts';

const bare = (keys) => play(`budget#baseline=0&${keys}`);

test('99.9% of 1,000 a second allows exactly 2,592,000 bad requests, or 43.2 minutes of outage', async () => {
  expect((await play('budget')).metrics).toMatchObject({ allowedBad: 2_592_000, outageMin: 43.2 });
  expect((await play('budget#slo=99.9999')).metrics.allowedBad).toBe(2592);
});

test('a failure comes back one period after it happened', async () => {
  const { result } = await bare('events=10d:21.6min');
  const leftOn = (day) => result.left.findLast(({ atMs }) => atMs <= day * 86_400_000).percent;
  expect([9, 11, 39, 41].map(leftOn)).toEqual([100, 50, 50, 100]);
});

test('two outages overspend only when one period holds them both', async () => {
  const [near, apart] = [await bare('events=1d:30min;21d:30min'), await bare('events=1d:30min;32d:30min')];
  expect(near.metrics.goneAfterH).toBeCloseTo(21 * 24 + 13.2 / 60);
  expect(near.metrics.overspentH).toBeCloseTo(10 * 24, 0);
  expect(apart.metrics).toMatchObject({ goneAfterH: null, overspentH: 0 });
});

test('a burn rate divides the period, and 1× just lasts', async () => {
  const goneAfterH = async (burn) => (await play(`budget#preset=burn&burn=${burn}`)).metrics.goneAfterH;
  expect(await goneAfterH(1)).toBeNull();
  expect(await goneAfterH(10)).toBeCloseTo(72);
  expect(await goneAfterH(14.4)).toBeCloseTo(50);
  expect(await goneAfterH(1000)).toBeCloseTo(0.72);
});

test('no more than every request can fail', async () => {
  expect((await bare('events=1d:21.6min;1d:21.6min')).metrics.lowestLeft).toBe(50);
});

test('the ordinary month fits in 99.9% and not in 99.95%', async () => {
  expect((await play('budget')).metrics.goneAfterH).toBeNull();
  expect((await play('budget#slo=99.95')).metrics.overspentH).toBeGreaterThan(0);
});

test('a target of 100% has no budget', async () => {
  await expect(play('budget#slo=100')).rejects.toThrow(/no error budget/);
});

test('a budget that runs out twice says so', async () => {
  const { finding } = await play('budget#events=1d:1h:100;40d:1h:100');
  expect(finding).toMatch(/runs out 1 more time, and is overspent for 49 days 23 h in all/);
});
