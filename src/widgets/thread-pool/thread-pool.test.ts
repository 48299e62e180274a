import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { medianOf } from '#sims/record/median.ts';
import { overSeeds, play, rowOf } from '#tests/play.ts';

test('a database that refuses breaks Pay and nothing else', async () => {
  for (const run of await overSeeds('thread-pool#preset=refusing')) {
    expect(rowOf(run, 'refusing')).toMatchObject({ pay: 0, browse: 100, health: 100 });
    expect(rowOf(run, 'healthy').pay).toBeGreaterThan(95);
  }
});

test('a slow one starves pages and health checks that never use it, and the harm outlasts it', async () => {
  for (const run of await overSeeds('thread-pool#preset=slow')) {
    expect(rowOf(run, 'slow').browse).toBeLessThan(25);
    expect(rowOf(run, 'slow').health).toBeLessThan(25);
    expect(rowOf(run, 'healthy').browse).toBeLessThan(95);
  }
});

test('a timeout helps only once rate times timeout fits in the pool', async () => {
  for (const run of await overSeeds('thread-pool#timeout=5s')) expect(rowOf(run, 'slow').browse).toBeLessThan(30);
  const borderline = await overSeeds('thread-pool#timeout=1s');
  expect(medianOf(borderline.map((run) => rowOf(run, 'slow').health))).toBeLessThan(100);
  for (const run of await overSeeds('thread-pool#timeout=500ms')) {
    expect(rowOf(run, 'slow')).toMatchObject({ browse: 100, health: 100 });
  }
});

test('a timeout at the healthy mean fails about half of healthy clicks', async () => {
  const { metrics } = await play('thread-pool#timeout=100ms&database=&duration=10min');
  expect(metrics.payServed).toBeCloseTo(50, -1);
});

test('a bulkhead protects the rest with no timeout, and refuses some healthy clicks', async () => {
  for (const run of await overSeeds('thread-pool#bulkhead=2')) {
    expect(rowOf(run, 'slow')).toMatchObject({ browse: 100, health: 100 });
  }
  const { metrics } = await play('thread-pool#bulkhead=2&database=&duration=1h');
  expect(100 - metrics.payServed).toBeCloseTo(5.4, 0);
});

test('after silence a bulkhead alone never lets Pay through again, and with a timeout it does', async () => {
  const afterwards = (run) => run.result.lanes[0].marks.filter(({ atMs, kind }) => atMs > 26_000 && kind === 'served');
  for (const run of await overSeeds('thread-pool#preset=both&timeout=none')) expect(afterwards(run)).toEqual([]);
  for (const run of await overSeeds('thread-pool#preset=both')) expect(afterwards(run).length).toBeGreaterThan(30);
});

test('breaking the database at a moment leaves the run before it as it was', async () => {
  const settled = ({ result }) => result.lanes.map(({ marks }) => marks.filter(({ atMs }) => atMs < 12_000));
  const [left, broken] = [await play('thread-pool#database='), await play('thread-pool#database=13.2s:silent')];
  expect(settled(broken)).toEqual(settled(left));
  expect(broken.metrics.payServed).toBeLessThan(left.metrics.payServed);
});

test('changes may be listed in any order', async () => {
  expect((await play('thread-pool#database=25s:healthy;10s:slow')).table).toEqual((await play('thread-pool')).table);
});

test('the lesson holds for 200 threads at 500 a second', async () => {
  const run = await play('thread-pool#threads=200&rate=500&latency=20ms&browse=100');
  expect(rowOf(run, 'slow').browse).toBeLessThan(10);
});

test('the listings carry the figure’s timeout and bulkhead', async () => {
  const [grpc, envoy, resilience4j, aws] = (await play('thread-pool#timeout=350ms&bulkhead=3')).listings.map(
    ({ code }) => code,
  );
  expect(JSON.parse(grpc).methodConfig[0].timeout).toBe('0.350000000s');
  expect(envoy).toMatch(/timeout: 0.35s\n[^]*max_requests: 3$/);
  expect(resilience4j).toMatch(/ofMillis\(350\)[^]*maxConcurrentCalls\(3\)/);
  expect(aws).toMatch(/requestTimeout: 350,.*\s+throwOnRequestTimeout: true,\s+socketTimeout: 350,/);
  expect(JSON.parse((await play('thread-pool')).listings[0].code).methodConfig[0]).not.toHaveProperty('timeout');
});

test('with no bulkhead, or a large one, none of Envoy’s own limits acts first', async () => {
  for (const [keys, max_requests] of [
    ['bulkhead=none', 2 ** 32 - 1],
    ['bulkhead=2000', 2000],
  ]) {
    const { thresholds } = parse((await play(`thread-pool#${keys}`)).listings[1].code).circuit_breakers;
    expect(thresholds).toEqual([{ max_requests, max_connections: 2 ** 32 - 1, max_pending_requests: 2 ** 32 - 1 }]);
  }
});

test('a run past the limit is refused before it starts', async () => {
  await expect(play('thread-pool#rate=1000&duration=1d')).rejects.toThrow(/limit is 20 million/);
});

test('the finding shows a timeout that cuts off healthy calls, and a Pay that never comes back', async () => {
  const shares = ({ finding }) =>
    /([\d.]+)% are served before the trouble and ([\d.]+)% after/.exec(finding).slice(1).map(Number);
  for (const run of await overSeeds('thread-pool#preset=timeout&timeout=100ms'))
    expect(shares(run)[0]).toBeLessThan(75);
  for (const run of await overSeeds('thread-pool#preset=both')) expect(shares(run)[1]).toBeGreaterThan(90);
  for (const run of await overSeeds('thread-pool#preset=both&timeout=none')) expect(shares(run)[1]).toBe(0);
});
