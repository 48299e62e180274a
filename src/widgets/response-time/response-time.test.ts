import { expect, test } from 'vitest';
import { play } from '#tests/play.ts';

const spent = async (keys) => (await play(`response-time#${keys}`)).metrics.spent;

test('three nines bears one half-hour incident a month, and not two', async () => {
  expect(await spent('incidents=1')).toBeCloseTo((100 * 30) / 43.2, 9);
  expect(await spent('incidents=2')).toBeGreaterThan(100);
});

test('four nines is gone before the alert fires, unless recovery is automatic', async () => {
  expect((await play('response-time#slo=99.99')).finding).toContain('before the alert has fired');
  expect(await spent('preset=automatic')).toBeLessThan(100);
});

test('five nines needs both the rollback and the gradual rollout', async () => {
  expect(await spent('preset=gradual')).toBeLessThan(100);
  expect(await spent('preset=gradual&automatic=off')).toBeGreaterThan(300);
  expect(await spent('preset=gradual&exposure=100')).toBeGreaterThan(300);
});

test('a 1% rollout stretches 26 seconds to 43 minutes', async () => {
  expect((await play('response-time#slo=99.999&exposure=1')).metrics.mayLastMin).toBe(43.2);
});

test('an incident of exactly the allowance still fits', async () => {
  expect((await play('response-time#fix=28.2min')).finding).toContain('spends 100% of it');
});

test('a target of 100 has no budget', async () => {
  const { finding, metrics } = await play('response-time#slo=100');
  expect(finding).toContain('no budget');
  expect(metrics.spent).toBeNull();
});

test('more incident than month is refused', async () => {
  await expect(play('response-time#incidents=100&fix=8h')).rejects.toThrow('do not fit in 30 days');
});

test('a step after the allowance has gone still shows in the finding', async () => {
  expect((await play('response-time#slo=99.99&fix=45min')).finding).toContain('ends 55 min 41 s over');
});
