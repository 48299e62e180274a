// Every claim that the case makes about which fix is enough, at full size.
import { describe, expect, test } from 'vitest';
import { play } from '#tests/play.ts';
import { fewOf } from '#tests/depth.ts';

describe.each(fewOf([1, 2, 3]))('seed %i', (seed) => {
  const metricsOf = async (keys) => (await play(`order-api#${keys}&seed=${seed}`)).metrics;

  test('the server stays busy and error-free while nobody is served, and the queue passes 11,000 in seconds', async () => {
    const metrics = await metricsOf('limit=none');
    expect(metrics).toMatchObject({ finalGoodput: 0, finalShed: 0 });
    expect(metrics.finalResponses).toBeGreaterThan(1200);
    expect(metrics.attempts).toBeGreaterThan(2e6);
    expect(metrics.collapseAfterS - metrics.tipsAfterS).toBeLessThan(20);
    expect(metrics.passesReportedPeakAfterS - metrics.tipsAfterS).toBeLessThan(20);
  });

  test('dropping expired requests alone leaves about ten a second', async () => {
    const { finalGoodput } = await metricsOf('deadlines=on');
    expect(finalGoodput).toBeGreaterThan(4);
    expect(finalGoodput).toBeLessThan(18);
  });

  test('a retry budget alone keeps the queue shorter, and serves nobody', async () => {
    const { finalGoodput, deepestQueue } = await metricsOf('budget=on');
    expect(finalGoodput).toBeLessThan(5);
    expect(deepestQueue).toBeLessThan(11_000);
  });

  test('the two together save only a part', async () => {
    const { finalGoodput } = await metricsOf('deadlines=on&budget=on');
    expect(finalGoodput).toBeGreaterThan(300);
    expect(finalGoodput).toBeLessThan(800);
  });

  test('a bound of 2,000 is enough alone', async () => {
    const { finalGoodput, collapseAfterS, finalShed } = await metricsOf('limit=2000');
    expect(collapseAfterS).toBeNull();
    expect(finalGoodput).toBeGreaterThan(1200);
    expect(finalShed).toBeLessThan(40);
  });

  test('a bound of 2,500, just over the timeout’s worth of work, is not', async () => {
    expect((await metricsOf('limit=2500')).finalGoodput).toBeLessThan(300);
  });

  test('a bound of 1,200 holds even when refusals are retried', async () => {
    expect((await metricsOf('limit=1200&retryRefused=on')).finalGoodput).toBeGreaterThan(1200);
  });
});

test('both views show the same run', async () => {
  const short = 'order-api#duration=2min&load=100';
  const [server, callers] = [await play(`${short}&view=server`), await play(short)];
  expect(server.result).toBe(callers.result);
  expect(server.finding).toMatch(/records no errors/);
  expect(callers.metrics.collapseAfterS).toBeNull();
});

describe('a short launch', () => {
  const launch = (keys) => play(`order-api#ramp=1min&duration=3min&${keys}`);

  test('never serves more than all', async () => {
    expect((await launch('work=1ms')).finding).toBe(
      'In the last minute, 1,245 requests a second are served in time, and none fails.',
    );
    for (const seed of [1, 2, 3]) {
      const { finding } = await launch(`limit=100&growth=18&seed=${seed}`);
      const [served, all] = /([\d,]+) of ([\d,]+)/.exec(finding).slice(1);
      expect(Number(served.replace(',', ''))).toBeLessThanOrEqual(Number(all.replace(',', '')));
    }
  });

  test('that ends while the queue is growing says so, and offers to run on to the collapse', async () => {
    const { finding, offer, metrics } = await launch('timeout=1min&growth=50&retries=0');
    expect(metrics.collapseAfterS).toBeNull();
    expect(finding).toContain('the queue is still growing');
    const longer = await play(
      `order-api#ramp=1min&timeout=1min&growth=50&retries=0&duration=${offer.params.duration}ms`,
    );
    expect(longer.metrics.collapseAfterS).toBeGreaterThan(180);
    expect(longer.offer).toBeNull();
  });

  test('does not take a lull in light traffic for a collapse', async () => {
    for (const seed of [1, 2, 3]) {
      const { metrics } = await launch(`load=1&work=1min&workers=100&timeout=10min&seed=${seed}`);
      expect(metrics.collapseAfterS).toBeNull();
    }
  });

  test('collapses at the same time however long the run is', async () => {
    const timesAt = async (duration) => {
      const { metrics } = await play(`order-api#ramp=1min&growth=30&duration=${duration}`);
      return [metrics.tipsAfterS, metrics.collapseAfterS];
    };
    const times = await timesAt('2min');
    expect(times).not.toContain(null);
    expect([await timesAt('150.4s'), await timesAt('4min')]).toEqual([times, times]);
  });
});
