import { expect, test } from 'vitest';
import { play, rowOf } from '#tests/play.ts';
import { byMinute, file, matrix, minute, sample } from '#tests/reader-files.ts';
import { runLink } from '#cli/run.ts';
import widget from './definition.ts';

async function run(keys, ...files) {
  const report = await runLink(`backtest#${keys}`, files);
  return { ...report, said: report.notices.join(' ') };
}
const incident = sample('plain-counts.csv');

/** Steady traffic, of which a percentage fails in each minute. Null is no data. */
function minutes(length, percentAt) {
  const row = (percent) => (percent === null ? 'null,null' : `60000,${600 * percent}`);
  return byMinute(
    'requests,errors',
    Array.from({ length }, (_, at) => row(percentAt(at))),
  );
}

test('in the sample week the blip wakes nobody, the leak opens a ticket and the outage pages', async () => {
  const { metrics, table } = await play('backtest#preset=sample');
  const days = table.map(({ alert, firesAt }) => `${alert}: ${firesAt.match(/on (\w+)/)[1]}`);
  expect(days).toEqual(['fast: Sat', 'slow: Sat', 'ticket: Thu', 'ticket 1: Thu', 'ticket 2: Sat']);
  expect(metrics.fastFiresAfterMin).toBeLessThan(metrics.slowFiresAfterMin);
});

test('alerts fire and clear when Prometheus had them do so', async () => {
  const { table, metrics, finding } = await run('slo=99.9&before=unknown', incident);
  expect(table.map((row) => [row.firesAfterMin, row.clearsAfterMin])).toEqual([
    [401, 425],
    [417, 448],
    [394, null],
  ]);
  expect(metrics.meanBurnRate).toBe(5.1875);
  expect(metrics.budgetSpent).toBeCloseTo(5.7639, 4);
  expect(finding).toContain('06:41');
});

test('a window longer than the data is filled out with the usual traffic, unless told otherwise', async () => {
  const keys = 'ticketLong=1d&ticketShort=2h&ticketFactor=3';
  const usual = await run(keys, incident);
  expect(usual.metrics.ticketFiresAfterMin).toBeNull();
  expect(usual.said).toMatch(/longer than the data/);
  expect((await run(`${keys}&before=unknown`, incident)).metrics.ticketFiresAfterMin).toBe(405);
});

test('a blip in the first minute raises no alert', async () => {
  const blip = minutes(120, (at) => (at === 0 ? 2 : 0));
  const { table, finding } = await run('', blip);
  expect(table.map((row) => row.times)).toEqual([0, 0, 0]);
  expect(finding).toMatch(/^No alert would have fired\. The errors spend/);
  expect((await run('before=unknown', blip)).metrics.fastFiresAfterMin).toBe(1);
});

test('nor does a blip in the first minute after a long gap', async () => {
  const gap = (at) => (at >= 100 && at < 600 ? null : at === 600 ? 5 : 0);
  expect((await run('', minutes(700, gap))).table.map((row) => row.times)).toEqual([0, 0, 0]);
});

test('missed readings do not dilute an incident', async () => {
  const patchy = (at) => (at < 120 ? 0 : at % 3 ? null : 2);
  expect(rowOf(await run('', minutes(300, patchy)), 'fast').times).toBe(1);
});

test('data that opens in an incident pages when it would after a clean hour, and says how it opens', async () => {
  const { metrics, said } = await run(
    '',
    minutes(120, (at) => (at < 30 ? 10 : 0)),
  );
  // 10% for nine minutes is 1.5% of an hour.
  expect(metrics.fastFiresAfterMin).toBe(9);
  expect(said).toMatch(/opens with 10% of requests failing/);
});

test('data that ends in an incident does not pass for a quiet day', async () => {
  const { finding } = await run(
    '',
    minutes(120, (at) => (at < 115 ? 0 : 10)),
  );
  expect(finding).toMatch(/No alert would have fired\. The data ends with errors that would set off the fast page/);
});

test('the budget is that of the worst period', async () => {
  const hours = (row) =>
    file(
      `time,requests,errors\n${Array.from({ length: 2160 }, (_, at) => `${minute(60 * at)},${row(at)}`).join('\n')}`,
    );
  const steady = await run(
    '',
    hours(() => '100000,50'),
  );
  expect(steady.metrics).toMatchObject({ budgetSpent: 50, meanBurnRate: 0.5, errors: 108_000 });

  // Two outages share a period only if they are less than 30 days apart, whatever the calendar says.
  const outages = (...days) => hours((at) => `100000,${days.includes(at / 24) ? 36_000 : 0}`);
  expect((await run('', outages(10, 50))).metrics.budgetSpent).toBe(50);
  const close = await run('', outages(25, 45));
  expect(close.metrics.budgetSpent).toBe(100);
  expect(close.finding).toMatch(/100% of the budget in the worst 30 days, from Sun 29 Mar/);

  // A period's budget is set by its own traffic, and a gap in it counts as usual traffic.
  const grown = hours((at) => (at < 1080 ? '1000,2' : '100000,10'));
  expect((await run('', grown)).metrics.budgetSpent).toBe(200);
  const holed = hours((at) => (at > 0 && at < 1000 ? 'null,null' : `100000,${at ? 0 : 7200}`));
  expect((await run('', holed)).metrics.budgetSpent).toBe(10);
});

test('every firing is given, and the costliest leads', async () => {
  const twice = (at) => (at >= 100 && at < 110 ? 10 : at >= 700 && at < 730 ? 50 : 0);
  const report = await run('', minutes(1000, twice));
  expect(report.finding).toMatch(/^The fast page would have fired at 11:42 .*costlier of two.*other at 01:49/);
  expect(report.table.map((row) => row.alert)).toEqual(['fast', 'slow', 'ticket', 'fast 2', 'fast 1']);
  expect(rowOf(report, 'fast')).toMatchObject({ firesAfterMin: 109, times: 2 });
  expect(rowOf(report, 'fast 2')).toMatchObject({ firesAfterMin: 702, clearsAfterMin: 735, firingMin: 33 });
  // The budget is 43.2 minutes of total outage.
  expect(rowOf(report, 'fast 1').cost).toBeCloseTo((100 * 1) / 43.2, 9);
  expect(rowOf(report, 'fast 2').cost).toBeCloseTo((100 * 15) / 43.2, 9);
  expect(report.said).toMatch(/fires twice.*11:42 on Sat 14 Mar, for 33 min \(35%\); 01:49/);
});

test('a costly burn that only the slow page sees leads a cheap spike', async () => {
  const both = (at) => (at >= 100 && at < 110 ? 10 : at >= 600 ? 1 : 0);
  expect((await run('', minutes(1200, both))).finding).toMatch(/^The slow page would have fired at 13:37/);
});

test('hundreds of firings are all in the table, and few are in the words', async () => {
  const { table, finding, said } = await run(
    '',
    minutes(6000, (at) => (at % 20 === 10 ? 100 : 0)),
  );
  expect(table.filter((row) => /^fast \d/.test(row.alert))).toHaveLength(300);
  expect(finding).toContain('and 299 more times');
  expect(said.length).toBeLessThan(1000);
});

test('only a sample is called invented', async () => {
  expect((await play('backtest')).finding).toContain('invented');
  expect(JSON.stringify([await run('', incident), widget.assumptions])).not.toContain('invented');
});

test('a quiet interval does not spoil the period', async () => {
  expect((await run('', byMinute('errors,requests', ['1,1000', '0,0', '1,1000']))).metrics.availability).toBe(99.9);
});

test('ratios are weighted by their traffic', async () => {
  expect((await run('', byMinute('errors,requests', ['5,10', '0,9990']))).metrics.availability).toBe(99.95);
  expect((await run('', byMinute('error %,requests', ['50,10', '0,9990']))).metrics.availability).toBe(99.95);
});

test('only code 200 so far is zero errors, but traffic alone is never 100%', async () => {
  expect((await run('', matrix([[{ code: '200' }, [10, 10]]]))).metrics).toMatchObject({
    errors: 0,
    availability: 100,
  });
  await expect(run('', sample('prometheus-range-pair-requests.json'))).rejects.toThrow(/no error series/);
});

test('no traffic has no availability', async () => {
  const { metrics, finding } = await run('', byMinute('requests,errors', ['0,0', '0,0']));
  expect(metrics.availability).toBeNull();
  expect(finding).toMatch(/no traffic/);
});

test('hourly points are too coarse to tell whether twenty minutes at 10% would page', async () => {
  const rows = Array.from({ length: 24 }, (_, hour) => `${minute(60 * hour)},1000,0.2`);
  const { metrics, finding } = await run('values=rate', file(`time,requests,errors\n${rows.join('\n')}`));
  expect(metrics.fastFiresAfterMin).toBe('too coarse to tell');
  expect(finding).toMatch(/too coarse to tell/);
  expect((await play('backtest#preset=hourly')).finding).toMatch(/too coarse to tell/);
});

test('one error in ten requests an hour is warned of as a 100× burn', async () => {
  const rows = Array.from({ length: 120 }, (_, at) => (at % 6 ? '0,0' : '1,0'));
  expect((await run('', byMinute('requests,errors', rows))).said).toMatch(/one failure is a 100× burn/);
});

test('factors follow the period, and those that cannot work are named', async () => {
  const week = await run('period=7d', incident);
  expect(rowOf(week, 'fast').factor).toBe(3.36);
  expect(week.said).toMatch(/factor is below 1/);
  expect((await run('slo=90', incident)).said).toMatch(/14.4× needs a target above 93.06%/);
});

test('a target of 100% has no budget', async () => {
  const { metrics, finding } = await run('slo=100', incident);
  expect([metrics.budgetSpent, metrics.meanBurnRate, metrics.fastFiresAfterMin]).toEqual([null, null, null]);
  expect(finding).toMatch(/no budget/);
});

test('rounded shares are too coarse only for a fine target', async () => {
  const rounded = sample('unclear/grafana-availability-rounded.csv');
  expect((await run('slo=99.9', rounded)).said).toMatch(/rounded to the nearest 0.1%/);
  expect((await run('slo=95', rounded)).said).not.toMatch(/rounded/);
});
