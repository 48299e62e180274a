import { expect, test } from 'vitest';
import { play } from '#tests/play.ts';
import { grpcTimeout } from './model.ts';

const column = (run, name) => run.table.map((row) => row[name]);

test('with separate timeouts every hop is told 30 s, and payments is called after the browser has left', async () => {
  const run = await play('deadline#preset=separate');
  expect(column(run, 'toldMs')).toEqual([30_000, 30_000, 30_000, 30_000]);
  expect(column(run, 'calledMs')).toEqual([0, 7000, 33_000, 41_000]);
  expect(run.metrics).toEqual({ wastedMs: 17_000, servedAfterMs: null, lastEndMs: 47_000 });
});

test('a deadline shrinks as it travels: 30 s, 23 s, 19 s', async () => {
  const run = await play('deadline#preset=travels');
  expect(column(run, 'header')).toEqual(['30000000u', '23000000u', '19000000u', '11000000u']);
  expect(run.metrics.servedAfterMs).toBe(25_000);
});

test('checking before each call spares the later hops, and stopping work spares the rest', async () => {
  const checked = await play('deadline#mode=deadline');
  expect(column(checked, 'calledMs')).toEqual([0, 7000, null, null]);
  expect(checked.metrics.wastedMs).toBe(3000);
  expect((await play('deadline#mode=cancel')).metrics).toMatchObject({ wastedMs: 0, lastEndMs: 30_000 });
});

test('one service that ignores the deadline loses it for all below', async () => {
  const run = await play('deadline#preset=ignored');
  expect(column(run, 'toldMs')).toEqual([30_000, 23_000, 30_000, 22_000]);
  expect(run.metrics.wastedMs).toBe(17_000);
});

test('short separate timeouts fail a click that the browser would have waited for', async () => {
  const run = await play('deadline#backend=4s&timeout=10s');
  expect(run.finding).toContain('fails the click at 17 s');
  expect((await play('deadline#backend=4s')).metrics.servedAfterMs).toBe(25_000);
});

test.for([
  [23_000, '23000000u'],
  [99, '99000000n'],
  [100, '100000u'],
  [100_000, '100000m'],
  [3_600_000, '3600000m'],
  [100.0004, '100001u'],
])('%d ms is sent as %s', ([ms, header]) => {
  expect(grpcTimeout(ms)).toBe(header);
});
