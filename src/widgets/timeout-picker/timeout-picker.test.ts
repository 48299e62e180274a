import { expect, test } from 'vitest';
import { play, rowOf } from '#tests/play.ts';
import { file, sample } from '#tests/reader-files.ts';
import { runLink } from '#cli/run.ts';
import widget from './definition.ts';

const metricsOf = async (preset) => (await play(`timeout-picker#preset=${preset}`)).metrics;

test('only a timeout a little past the p99.9 spares both healthy calls and the pool', async () => {
  const [tight, margin, generous] = await Promise.all(['tight', 'margin', 'generous'].map(metricsOf));
  expect(tight.cutOffPercent).toBeGreaterThan(5);
  expect(margin.cutOffPercent).toBeLessThan(0.1);
  expect(margin.heldInStall).toBeLessThan(200);
  expect(generous).toMatchObject({ cutOff: 0, heldInStall: 15_000 });
});

test('the same timeout cuts off more than one call in a thousand on sale day', async () => {
  expect((await metricsOf('sale')).cutOffPercent).toBeGreaterThan(0.1);
});

test('one second cuts off 3 of the 200 sample calls, which are too few for a p99.9', async () => {
  const { metrics, notices } = await runLink('timeout-picker#timeout=1s', [sample('latency-plain-ms.csv')]);
  expect(metrics).toMatchObject({ cutOff: 3, cutOffPercent: 1.5 });
  expect(notices.join()).toMatch(/too small for a p99.9/);
});

test('a percentile is a latency that somebody had', async () => {
  const report = await runLink('timeout-picker', [file('ms\n12\n1438\n20\n75\n31\n18\n44\n25\n9\n60')]);
  expect(report.metrics.p90Ms).toBe(75);
  expect(report.notices.join()).toMatch(/10 calls is too small for a p95/);
});

test('percentiles among calls that timed out are only lower bounds', async () => {
  const report = await runLink('timeout-picker', [sample('unclear/latency-cut-off-at-timeout.jtl')]);
  expect(['p90', 'p95', 'p99'].map((name) => rowOf(report, name).trust)).toEqual([
    'measured',
    'at least this',
    'at least this',
  ]);
  expect(report.finding).toMatch(/none of the calls that finished/);
});

test('the finding tells the samples apart where neither loses a call, and only they are called invented', async () => {
  const [usual, sale] = await Promise.all(
    ['usual', 'sale'].map((day) => runLink(`timeout-picker#timeout=30s&sample=${day}`)),
  );
  expect(usual.finding).not.toBe(sale.finding);
  expect(usual.finding).toMatch(/invented/);
  const own = await runLink('timeout-picker', [sample('latency-plain-ms.csv')]);
  expect(JSON.stringify([own, widget.assumptions])).not.toMatch(/invented/);
});
