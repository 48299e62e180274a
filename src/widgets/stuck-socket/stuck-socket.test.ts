import { expect, test } from 'vitest';
import { overSeeds, play } from '#tests/play.ts';

test('the counter stalls with nothing lost, and completes between four and five minutes in', async () => {
  for (const { metrics, result } of await overSeeds('stuck-socket')) {
    expect(result.sentMs).toHaveLength(511);
    expect(metrics.lost).toBe(0);
    expect(metrics.completeAfterS).toBeGreaterThan(240);
    expect(metrics.completeAfterS).toBeLessThan(300);
  }
});

test('ten waits never pass 51.15 s, and with jitter average about half of it', async () => {
  expect((await play('stuck-socket#preset=suspect')).result.backoffMs).toBeCloseTo(51_150, 6);
  const waits = (await overSeeds('stuck-socket#preset=suspect&jitter=on&share=0', 100)).map(
    (run) => run.result.backoffMs,
  );
  expect(Math.max(...waits)).toBeLessThan(51_150);
  expect(waits.reduce((sum, ms) => sum + ms) / waits.length / 25_575).toBeCloseTo(1, 0.8);
});

test('with retries off, each hidden timeout becomes an error after two minutes', async () => {
  const run = await play('stuck-socket#preset=unmasked');
  expect(run.metrics).toMatchObject({ callS: 120, lost: 511, completeAfterS: null });
  expect(run.finding).toBe('The counter stops at 59,489, and the log shows 511 timeouts.');
});

test('a 5 s timeout turns four minutes into ten seconds', async () => {
  for (const { metrics } of await overSeeds('stuck-socket#preset=fixed')) {
    expect(metrics.callS).toBeGreaterThan(10);
    expect(metrics.callS).toBeLessThan(10.2);
    expect(metrics.lost).toBe(0);
  }
});

test('with no timeout, retries never get their turn', async () => {
  const run = await play('stuck-socket#timeout=none');
  expect(run.table).toEqual([{ attempt: 1, backoffMs: 0, lastsMs: null, outcome: 'hangs' }]);
  expect(run.metrics).toMatchObject({ callS: null, lost: 511 });
});

test('the account’s 0.00001% leaves no update missing', async () => {
  expect((await play('stuck-socket#share=0.00001')).metrics.completeAfterS).toBe(20);
});
