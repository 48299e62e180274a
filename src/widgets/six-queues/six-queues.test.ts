import { expect, test } from 'vitest';
import { overSeeds, play, rowOf } from '#tests/play.ts';

// Each link here is already several seeds: `soonestS` and `latestS` are the extremes over them.
test('with one worker, only the plain queue with retries stays down', async () => {
  const run = await play('six-queues');
  expect(rowOf(run, 'fifo').soonestS).toBeGreaterThan(50);
  expect(rowOf(run, 'fifo').latestS).toBeLessThan(90);
  expect(rowOf(run, 'fifo-retries')).toMatchObject({ soonestS: null, finalGoodput: 0 });
  expect(rowOf(run, 'deadline').latestS).toBeLessThan(5);
  const { soonestS, latestS, burstGoodput } = rowOf(run, 'deadline-retries');
  expect(latestS).toBeGreaterThan(2 * soonestS);
  expect(Math.abs(burstGoodput - 100 / 3)).toBeLessThan(6);
  for (const name of ['bounded', 'lifo']) {
    expect(rowOf(run, name).burstGoodput).toBeGreaterThan(97);
    expect(rowOf(run, name).latestS).toBeLessThan(10);
  }
});

test('with eight workers, the deadline check stays down in every run, and the last two rows still recover', async () => {
  const run = await play('six-queues#preset=eight-workers');
  expect(rowOf(run, 'deadline-retries').soonestS).toBeNull();
  expect(rowOf(run, 'bounded').latestS).toBe(0);
  expect(rowOf(run, 'lifo').latestS).toBeLessThan(10);
});

test('a row is the same experiment as the overload figure', async () => {
  const row = rowOf(await play('six-queues'), 'deadline-retries');
  const times = (await overSeeds('overload#queue=deadline', 7)).map((run) => run.metrics.recoversAfterS);
  expect([row.soonestS, row.latestS]).toEqual([Math.min(...times), Math.max(...times)]);
});

test('too many runs are refused before any starts', async () => {
  await expect(play('six-queues#runs=99&load=500')).rejects.toThrow(/limit is 20 million.*runs/);
});
