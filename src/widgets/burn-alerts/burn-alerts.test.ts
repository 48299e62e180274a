import { expect, test } from 'vitest';
import { play, rowOf } from '#tests/play.ts';

const incident = (keys) => play(`burn-alerts#${keys}`);
const firedBy = (run) => run.table.filter((row) => row.firesAfterMin !== null).map((row) => row.alert);

test('the old rule pages for a blip that costs about 0.1% of the budget, and burn rate does not', async () => {
  const run = await incident('errors=1.01&length=5min');
  expect(firedBy(run)).toEqual(['threshold']);
  expect(run.metrics.cost).toBeCloseTo(0.117, 3);
  expect(firedBy(await incident('preset=blip'))).toEqual(['threshold']);
});

test('only the ticket catches the leak that takes half the budget', async () => {
  const run = await incident('preset=leak');
  expect([firedBy(run), run.metrics.cost]).toEqual([['ticket'], 50]);
  expect(run.finding).toBe(
    'This costs 50% of the budget. Burn rate opens a ticket after 14 h 24 min; the old rule stays silent.',
  );
});

test('52 seconds of total outage pages, and 51 do not', async () => {
  expect(firedBy(await incident('errors=100&length=52s'))).toEqual(['fast']);
  expect(firedBy(await incident('errors=100&length=51s'))).toEqual([]);
});

test('after a long outage the slow pair holds the page for half an hour', async () => {
  expect((await incident('preset=outage')).metrics.pageClearsAfterMin).toBeCloseTo(29.82);
  expect((await incident('errors=100&length=2min')).metrics.pageClearsAfterMin).toBeCloseTo(4.928);
});

test('the short window changes when an alert clears, and not when it fires', async () => {
  const [both, longAlone] = [rowOf(await incident('short=on'), 'fast'), rowOf(await incident('short=off'), 'fast')];
  expect([both.firesAfterMin, longAlone.firesAfterMin]).toEqual([expect.closeTo(5.76), expect.closeTo(5.76)]);
  expect([both.clearsAfterMin, longAlone.clearsAfterMin]).toEqual([expect.closeTo(4.52), expect.closeTo(54.24)]);
});

test('a flapping fault slips past the old rule; the fast pair fires for each burst and the slow pair once', async () => {
  const run = await incident('preset=flapping');
  expect(run.table.map(({ firings }) => firings)).toEqual([0, 8, 1, 1]);
  expect(rowOf(await incident('preset=flapping&gap=0'), 'threshold')).toMatchObject({ firesAfterMin: 5, firings: 1 });
});

test('errors exactly at a threshold are not above it', async () => {
  expect(firedBy(await incident('errors=0.6&length=5d'))).toEqual(['ticket']);
  expect(firedBy(await incident('errors=1&length=5d&baseline=0.03'))).toEqual(['slow', 'ticket']);
  expect(firedBy(await incident('errors=0.1&length=30d'))).toEqual([]);
});

test('a baseline brings the alert forward and holds it longer', async () => {
  const fast = rowOf(await incident('baseline=0.05'), 'fast');
  expect(fast.firesAfterMin).toBeCloseTo((60 * (1.44 - 0.05)) / (15 - 0.05));
  expect(fast.clearsAfterMin).toBeCloseTo((5 * (15 - 1.44)) / (15 - 0.05));
});

test('a baseline over a threshold fires from the start, never clears, and is pointed out', async () => {
  const run = await incident('baseline=0.2');
  expect(rowOf(run, 'ticket')).toMatchObject({ firesAfterMin: 0, clearsAfterMin: null });
  expect(run.notices).toEqual([expect.stringMatching(/baseline alone/)]);
});

test('low and perfect targets are explained', async () => {
  expect((await incident('slo=90&errors=100')).notices[0]).toMatch(/never fire/);
  await expect(incident('slo=100')).rejects.toThrow(/no error budget/);
});

test('an incident longer than the period costs what one period holds of it', async () => {
  const long = await play('burn-alerts#errors=0.05&length=90d');
  expect(long.metrics.cost).toBe(50);
  expect(long.finding).toContain('50% of the budget in the worst 30 days');
  expect((await play('burn-alerts#errors=0.3&length=1d&gap=19d&repeats=5')).metrics.cost).toBe(20);
});

test('every page is counted, and two alerts that ring together are one page', async () => {
  expect((await play('burn-alerts#preset=flapping&gap=6h')).finding).toMatch(/pages after [^;]* and 7 more times;/);
  expect((await play('burn-alerts#preset=outage')).finding).not.toContain('more time');
});
