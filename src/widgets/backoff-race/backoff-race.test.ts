import { expect, test } from 'vitest';
import { medianOf } from '#sims/record/median.ts';
import { overSeeds, play, rowOf } from '#tests/play.ts';

const JITTERED = ['grpc', 'equal', 'full', 'decorrelated'];

test('backoff alone saves no calls, any jitter leaves about a seventh, and no backoff finishes first', async () => {
  const runs = await overSeeds('backoff-race', 7);
  for (const run of runs) {
    const { calls, doneMs } = rowOf(run, 'none');
    expect(rowOf(run, 'exponential').calls).toBe(calls);
    for (const policy of JITTERED) {
      expect(Math.round(calls / rowOf(run, policy).calls)).toBe(7);
      expect(rowOf(run, policy).doneMs).toBeGreaterThan(doneMs);
    }
  }
  const typicalMs = JITTERED.map((policy) => medianOf(runs.map((run) => rowOf(run, policy).doneMs)));
  expect(Math.min(...typicalMs)).toBe(typicalMs.at(-1));
});

test('every client is accepted exactly once', async () => {
  const { result } = await play('backoff-race#clients=333&capacity=7');
  for (const { callers } of result.lanes) expect(callers.reduce((sum, n) => sum + Math.min(7, n), 0)).toBe(333);
});

test('a cap near the base herds decorrelated clients again, and the assumptions say why', async () => {
  for (const run of await overSeeds('backoff-race#preset=patient', 3)) {
    expect(rowOf(run, 'decorrelated').calls).toBeGreaterThan(2 * rowOf(run, 'full').calls);
  }
  const { default: widget } = await import('./definition.ts');
  expect(widget.assumptions.join()).toMatch(/published formula.*exactly the cap/);
});

test('a crowd that would pass the limit is refused before it runs', async () => {
  await expect(play('backoff-race#clients=100000')).rejects.toThrow(/20 million.*Lower “Clients”/);
});
