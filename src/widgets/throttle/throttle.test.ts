import { expect, test } from 'vitest';
import { overSeeds } from '#tests/play.ts';

const metricsOf = async (keys) => (await overSeeds(`throttle#${keys}`, 3)).map((run) => run.metrics);

// The default memory of two minutes has not quite settled by the end of the run, so these use a shorter one.
test.each([
  [2, 1, 0.1],
  [1.1, 0.1, 0.04],
])('at K = %s the backend refuses about %s for each that it serves', async (k, ratio, slack) => {
  for (const { refused, goodput } of await metricsOf(`k=${k}&window=30s`)) {
    expect(Math.abs(refused / goodput - ratio)).toBeLessThan(slack);
    expect(goodput).toBeGreaterThan(82);
  }
});

test('at the defaults, the throttle brings goodput back above 80', async () => {
  for (const { refused, goodput } of await metricsOf('')) {
    expect(goodput).toBeGreaterThan(80);
    expect(refused / goodput).toBeCloseTo(1, 0);
  }
});

test('with no throttle, refusing takes what arithmetic says: (100 − 0.15 × 500) ÷ 0.85 are left', async () => {
  for (const { goodput, throttled } of await metricsOf('k=none')) {
    expect(Math.abs(goodput - 25 / 0.85)).toBeLessThan(4);
    expect(throttled).toBe(0);
  }
});

test('dearer refusals leave nobody served, unless the client throttles', async () => {
  for (const { goodput } of await metricsOf('k=none&cost=22')) expect(goodput).toBe(0);
  for (const { goodput } of await metricsOf('k=2&cost=22')) expect(goodput).toBeGreaterThan(75);
});

test('at K = 2 nothing is throttled while over half is accepted', async () => {
  for (const { throttled, refused } of await metricsOf('load=150')) {
    expect(throttled).toBe(0);
    expect(refused).toBeGreaterThan(40);
  }
});

test('at a cost of 20%, refusing takes nearly all of the time, though no caller waits to hear it', async () => {
  for (const { metrics, finding } of await overSeeds('throttle#k=none&cost=20', 3)) {
    expect(metrics.refusingPercent).toBeGreaterThan(95);
    expect(metrics.refusingPercent).toBeLessThanOrEqual(100);
    expect(finding).toMatch(/spends 9\d% of its time saying no, too late to be heard, and serves nobody/);
  }
});

test('a client that still sends some calls is not said to refuse them all', async () => {
  for (const { finding } of await overSeeds('throttle#cost=100', 3)) expect(finding).not.toContain('refuses 100%');
});
