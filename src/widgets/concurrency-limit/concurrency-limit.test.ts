import { expect, test } from 'vitest';
import { overSeeds, play, rowOf } from '#tests/play.ts';

const rising = (run) => run.table.filter(({ overflows }) => overflows > 0).map(({ limit }) => limit);

test('the defaults let a slow upstream hold 2,048 threads', async () => {
  for (const run of await overSeeds('concurrency-limit#preset=defaults', 3)) {
    expect([run.metrics.peakThreads, rising(run)]).toEqual([2048, ['connections', 'pending']]);
  }
});

test('limits of three times the normal concurrency hold 40, and refuse nothing while it is healthy', async () => {
  for (const { metrics } of await overSeeds('concurrency-limit#preset=sized', 3)) {
    expect(metrics).toMatchObject({ peakThreads: 40, normalInFlight: 10, refusedBeforeTrouble: 0 });
  }
});

test('sized limits start to refuse within a sixth of a second of the slowdown', async () => {
  const { metrics } = await play('concurrency-limit#preset=sized&duration=6.16s');
  expect(metrics.refused).toBeGreaterThan(0);
});

test('a limit at the normal concurrency refuses healthy traffic', async () => {
  const { metrics } = await play('concurrency-limit#preset=sized&connections=10&duration=5s');
  expect(metrics.refusedBeforeTrouble).toBeGreaterThan(0);
});

test('over HTTP/2 only the limit on requests acts', async () => {
  const run = await play('concurrency-limit#preset=sized&protocol=http2');
  expect([run.metrics.peakThreads, rising(run)]).toEqual([30, ['requests']]);
  expect(rowOf(run, 'requests').overflows).toBe(run.metrics.refused);
});

test('quick errors meet only the limit on retries', async () => {
  for (const run of await overSeeds('concurrency-limit#preset=failing', 3)) {
    expect([run.metrics.refused, rising(run)]).toEqual([0, ['retries']]);
  }
});

test('the listing follows the settings', async () => {
  const { listings } = await play('concurrency-limit#connections=7&timeout=250ms&duration=1s');
  expect(listings[0].code).toMatch(/max_connections: 7\n[^]*timeout: 0.25s/);
});

test('the listing asks for HTTP/2 when the figure uses it', async () => {
  const codeFor = async (protocol) =>
    (await play(`concurrency-limit#protocol=${protocol}&duration=1s`)).listings[0].code;
  expect(await codeFor('http2')).toContain('http2_protocol_options');
  expect(await codeFor('http1')).not.toContain('http2');
});

test('the finding names the limit that binds', async () => {
  const findingAt = async (keys) => (await play(`concurrency-limit#preset=sized&duration=8s&${keys}`)).finding;
  expect(await findingAt('connections=30')).toMatch(/at max_connections \(30\) and max_pending_requests \(10\)\.$/);
  expect(await findingAt('connections=100')).toMatch(/at max_requests \(30\), which is reached before max_connections/);
  expect(await findingAt('connections=100&requests=200')).toMatch(/^Up to 110 threads.*max_connections \(100\) and/);
});
