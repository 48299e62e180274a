import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { overSeeds, play, rowOf } from '#tests/play.ts';

test('in a total outage a count sends four times the load, and no budget more than 1.35', async () => {
  for (const run of await overSeeds('retry-budget#failure=100', 3)) {
    const load = (budget) => rowOf(run, budget).load;
    expect([load('none'), load('grpc'), load('aws')]).toEqual([4, 1, 1]);
    expect(load('google')).toBeCloseTo(1.1, 1);
    // A fifth of 100 requests a second, plus 10 a second.
    expect(Math.abs(load('finagle') - 1.3)).toBeLessThan(0.03);
    expect(load('envoy')).toBeGreaterThan(1.1);
    expect(load('envoy')).toBeLessThan(1.3);
  }
});

test('when failures are rare, every budget hides nearly all of them', async () => {
  for (const run of await overSeeds('retry-budget#failure=3', 3)) {
    for (const { success } of run.table) expect(success).toBeGreaterThan(99.5);
  }
});

test('gRPC’s bucket holds below one failure in eleven, and drains above it', async () => {
  const level = async (failure) => (await play(`retry-budget#failure=${failure}&tokens=50`)).result.levels[160];
  expect(await level(7)).toBeGreaterThan(40);
  expect(await level(12)).toBeLessThan(10);
});

test('a count alone follows the geometric series', async () => {
  const { load, success } = (await play('retry-budget#budget=none')).metrics;
  expect(load).toBeCloseTo(1 + 1 / 2 + 1 / 4 + 1 / 8, 1);
  expect(Math.abs(success - 93.75)).toBeLessThan(2);
});

test('the listings follow the settings, and count attempts or retries as each system does', async () => {
  const codes = async (keys) => (await play(`retry-budget#rate=5&${keys}`)).listings.map(({ code }) => code);
  const [grpc, envoy, resilience4j, aws] = await codes('retries=2&base=25ms&ratio=0.2&percent=15');
  expect(JSON.parse(grpc)).toMatchObject({
    methodConfig: [{ retryPolicy: { maxAttempts: 3, initialBackoff: '0.025s', maxBackoff: '1s' } }],
    retryThrottling: { maxTokens: 10, tokenRatio: 0.2 },
  });
  expect(envoy).toMatch(/num_retries: 2\n[^]*value: 15 /);
  expect(resilience4j).toMatch(/ofExponentialBackoff\(25L, 2.0, 1000L\)[^]*maxAttempts\(3\)[^]*nextLong\(ceiling/);
  expect(aws).toMatch(/ 3, \/\/ attempts\n.*Math.min\(1000, 25 \*/);
  expect(JSON.parse((await codes('retries=0'))[0]).methodConfig[0]).not.toHaveProperty('retryPolicy');
});

test('a listing has the figure’s budget, or says that it cannot', async () => {
  const [grpc, envoy, , aws] = (await play('retry-budget#rate=5&budget=none')).listings;
  expect(JSON.parse(grpc.code)).not.toHaveProperty('retryThrottling');
  expect(parse(envoy.code).circuit_breakers.thresholds).toEqual([{ max_retries: 2 ** 32 - 1 }]);
  expect(aws.note).toMatch(/Unlike the figure, it has a budget/);
  for (const { note } of (await play('retry-budget#rate=5&budget=finagle')).listings)
    expect(note).toMatch(/(cannot express|no setting for) Finagle’s/);
});

test('settings that the real systems would not take are refused', async () => {
  await expect(play('retry-budget#base=2s')).rejects.toThrow(/“Longest wait” is shorter than “First wait”/);
  await expect(play('retry-budget#ratio=0.1234')).rejects.toThrow(/three decimals/);
});
