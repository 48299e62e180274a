import { expect, test } from 'vitest';
import { play, rowOf } from '#tests/play.ts';
import { MINUTE_MS } from '#sims/math/time.ts';
import { readValue } from '#contract/values.ts';
import { DOWNTIME, spellOut } from './periods.ts';

test('each nine leaves a tenth of the downtime, with no binary noise', async () => {
  const run = await play('nines');
  expect([99, 99.9, 99.99, 99.999].map((level) => rowOf(run, level).yearMin)).toEqual([5256, 525.6, 52.56, 5.256]);
  expect(rowOf(run, 99.9)).toMatchObject({ dayMin: 1.44, weekMin: 10.08, monthMin: 43.2, quarterMin: 129.6 });
});

test.each([
  ['day', '86.4s'],
  ['week', '10.08min'],
  ['month', '43min12s'],
  ['quarter', '129.6min'],
  ['year', '8.76h'],
])('a downtime per %s gives the availability back', async (per, downtime) => {
  const { metrics, table } = await play(`nines#downtime=${downtime}&per=${per}`);
  expect(metrics).toEqual({ availability: 99.9, minutesPerYear: 525.6, minutesPer30Days: 43.2 });
  expect(table).toHaveLength(8);
});

test('an unusual level takes its place among the usual ones', async () => {
  const { table } = await play('nines#availability=99.7');
  expect(table.map((row) => row.availability).slice(2, 5)).toEqual([99.5, 99.7, 99.9]);
});

test('what is short of 100 is never shown as 100', async () => {
  expect((await play('nines#availability=99.9999')).finding).toContain('99.9999%');
  expect((await play('nines#downtime=1ms')).finding).toContain('over 99.9999999%');
});

test('100 is said to leave no budget', async () => {
  const { finding, metrics } = await play('nines#availability=100');
  expect(finding).toContain('no budget');
  expect(metrics.minutesPerYear).toBe(0);
});

test('a fraction typed as a percentage is computed as typed, with a warning', async () => {
  const { notices, metrics } = await play('nines#availability=0.999');
  expect(notices).toEqual([expect.stringContaining('type 99.9%')]);
  expect(metrics.availability).toBe(0.999);
  expect((await play('nines#availability=99.9')).notices).toEqual([]);
});

test('a link with both inputs says which one it used', async () => {
  const { notices, metrics } = await play('nines#availability=95&downtime=1h');
  expect(notices).toEqual([expect.stringContaining('the downtime is used')]);
  expect(metrics.minutesPerYear).toBe(60);
});

test('a downtime longer than its period is refused', async () => {
  await expect(play('nines#downtime=25h&per=day')).rejects.toThrow('longer than the period');
});

test('a duration does not wrap at a day, and rounding carries', () => {
  expect(spellOut(2162 * MINUTE_MS)).toBe('36 h 2 min');
  expect(spellOut(3_599_700)).toBe('1 h');
  expect(spellOut(86_399_700)).toBe('24 h');
  expect(spellOut(2879 * MINUTE_MS)).toBe('47 h 59 min');
  expect(spellOut(2879.7 * MINUTE_MS)).toBe('2 days');
  expect(spellOut(5256 * MINUTE_MS)).toBe('3 days 15 h 36 min');
});

test('what a field shows can be typed back into it', () => {
  for (const ms of [864, 25_900, 31_536_000, 2162 * MINUTE_MS, 315_360_000])
    expect(readValue(DOWNTIME, spellOut(ms))).toEqual({ value: ms });
});
