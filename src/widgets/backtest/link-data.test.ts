import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { madeUpTraffic, TRAFFIC_FORMS } from '#tests/made-up-traffic.ts';
import { file } from '#tests/reader-files.ts';
import { runLink } from '#cli/run.ts';
import { cardOf } from '#contract/card.ts';
import { MAX_WRITTEN_CHARS, readLink, writeLink } from '#link/link.ts';
import { pack } from '#link/packing.ts';
import widget from './definition.ts';
import { inSweep } from '#tests/depth.ts';

const card = cardOf('backtest', widget);
const SLOW = { timeout: 60_000 };
const published = ({ finding, metrics, table, fingerprint }) => ({ finding, metrics, table, fingerprint });

async function share(keys, given, roomChars = 7500) {
  const { setting } = readLink(card, keys);
  const series = await widget.files.read([given], setting.params, () => {});
  const second = setting.b && { ...setting.params, ...setting.b };
  const { text, params } = await widget.files.condense(series, setting.params, roomChars, second);
  const data = await pack(text);
  const link = `backtest#${writeLink(card, { ...setting, params: { ...setting.params, ...params }, data })}`;
  return { link, text, sent: await runLink(`backtest#${keys}`, [given]), received: await runLink(link) };
}

inSweep(test)('a week of minutes fits in a link, and its recipient sees what its sender saw', SLOW, async () => {
  const week = fc.record({
    seed: fc.nat(),
    form: fc.constantFrom(...TRAFFIC_FORMS),
    perMinute: fc.constantFrom(2000, 60_000, 3_000_000),
    background: fc.constantFrom(0, 0.00005, 0.0003, 0.001),
    jitter: fc.constantFrom(0, 0.03, 0.3),
    incidents: fc.nat(3),
    gaps: fc.nat(2),
  });
  const keys = fc.constantFrom(
    '',
    'slo=99.5&before=unknown',
    'slo=99.99&zone=Asia/Tokyo',
    'slo=99&period=2d&fastShort=150s',
  );
  const holds = fc.asyncProperty(week, keys, async (week, keys) => {
    const { link, sent, received } = await share(keys, madeUpTraffic(week));
    expect(link.length).toBeLessThan(MAX_WRITTEN_CHARS - 200);
    expect(published(received)).toEqual(published(sent));
  });
  await fc.assert(holds, { seed: 1, numRuns: 8, endOnFailure: true });
});

test('the recipient is told of smoothing, and another target gives very nearly the truth', SLOW, async () => {
  const given = madeUpTraffic();
  const { link, sent, received } = await share('', given);
  expect(sent.reading.Detail).toBeUndefined();
  expect(received.reading.Detail).toMatch(/smoothed/);
  for (const slo of [99, 99.7, 99.97, 99.993]) {
    const [truth, near] = [await runLink(`backtest#slo=${slo}`, [given]), await runLink(`${link}&slo=${slo}`)];
    expect(near.metrics.budgetSpent).toBe(truth.metrics.budgetSpent);
    truth.table.slice(0, 3).forEach(({ firesAfterMin, firingMin }, index) => {
      expect(Math.abs(near.table[index].firesAfterMin - firesAfterMin)).toBeLessThanOrEqual(1);
      expect(Math.abs(near.table[index].firingMin - firingMin)).toBeLessThanOrEqual(2 + firingMin / 100);
    });
  }
});

test.for([
  ['both runs of a comparison', 'b.slo=99.97&b.period=3d', {}],
  ['hundreds of firings', '', { incidents: 300, longestMin: 5 }],
])('%s survive smoothing', SLOW, async ([, keys, week]) => {
  const { link, sent, received } = await share(keys, madeUpTraffic(week));
  expect(link.length).toBeLessThan(MAX_WRITTEN_CHARS);
  expect(published(received)).toEqual(published(sent));
});

test('errors that hover at a page’s threshold all week are never smoothed into another result', SLOW, async () => {
  const hovering = madeUpTraffic({ perMinute: 3_000_000, background: 0.0144, jitter: 0.03 });
  const { sent, text } = await share('', hovering);
  const keys = 'values=count&step=1min&start=2026-03-14T00:00:00Z';
  expect(published(await runLink(`backtest#${keys}`, [file(text)]))).toEqual(published(sent));
});

test('data stays exact when it fits, and when nothing would', async () => {
  const day = madeUpTraffic({ days: 1 });
  const exact = new TextDecoder().decode(day.bytes).replace(/^[^,]*,/gm, '');
  expect((await share('', day)).text).toBe(exact);
  expect((await share('', day, 100)).text).toBe(exact);
});
