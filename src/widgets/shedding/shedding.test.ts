import { expect, test } from 'vitest';
import { overSeeds } from '#tests/play.ts';

const percents = (run) => run.table.map((row) => row.percent);

test('shedding from the bottom saves the payments, for the same goodput', async () => {
  const blind = await overSeeds('shedding#policy=blind');
  for (const [index, run] of (await overSeeds('shedding')).entries()) {
    expect(run.metrics.payServed).toBe(100);
    expect(percents(run)).toEqual(percents(run).toSorted((a, b) => b - a));
    expect(percents(run)[3]).toBeLessThan(10);
    expect(Math.abs(run.metrics.goodput - blind[index].metrics.goodput)).toBeLessThan(4);
  }
});

test.each(['policy=blind', 'tag=lost'])('with %s every level gets about 100 in 160', async (keys) => {
  for (const run of await overSeeds(`shedding#${keys}`))
    for (const percent of percents(run)) expect(Math.abs(percent - 62.5)).toBeLessThan(5);
});

test('deciding after 30% of the work keeps payments, and leaves (100 − 0.3 × 160) ÷ 0.7 a second', async () => {
  for (const { metrics } of await overSeeds('shedding#where=late')) {
    expect(metrics.payServed).toBeGreaterThan(99);
    expect(Math.abs(metrics.goodput - 52 / 0.7)).toBeLessThan(5);
    expect(Math.abs(metrics.wastedPercent + metrics.goodput - 100)).toBeLessThan(4);
  }
});

test('the scene admits a request exactly when the tank is below its inlet', async () => {
  for (const { result } of await overSeeds('shedding', 2)) {
    const wrong = result.arrivals.filter(({ level, fill, admitted }) => admitted !== fill < result.levels[level].inlet);
    expect(result.arrivals.length).toBeGreaterThan(1000);
    expect(wrong).toEqual([]);
  }
});

test('the finding says where the time goes when the server decides part-way', async () => {
  for (const { finding } of await overSeeds('shedding#preset=late', 3))
    expect(finding).toMatch(/spends 2\d% of its time on requests that it does not serve/);
});
