import { expect, test } from 'vitest';
import { overSeeds, play } from '#tests/play.ts';
import { momentOf } from './moment.ts';

const states = (run) => run.table.map(({ state }) => state);
const OPENING_CALLS = 'calls=1s;2s;3s;4s;6s;7s';

test('by hand, a third failure in six opens it, and only a later call turns it', async () => {
  expect(states(await play('breaker#preset=by-hand'))).toEqual(['closed']);
  const opened = await play(`breaker#preset=by-hand&${OPENING_CALLS};8s;9s`);
  expect([states(opened), opened.metrics.refused]).toEqual([['closed', 'open'], 1]);
  const healed = await play(`breaker#preset=by-hand&${OPENING_CALLS};8s;14s;15s;16s&payments=5s:failing;14.5s:healthy`);
  expect(states(healed)).toEqual(['closed', 'open', 'half-open', 'closed']);
  expect(momentOf(healed.result, 15_500)).toMatchObject({ state: 'half-open', calls: 2, failed: 1, needed: 3 });
  expect(momentOf(healed.result, 17_000)).toMatchObject({ state: 'closed', calls: 0, held: 0 });
});

test('in an outage it saves most thread time, and refuses good calls after the healing', async () => {
  for (const { metrics } of await overSeeds('breaker#preset=outage')) {
    expect(metrics.saved).toBeGreaterThan(80);
    expect(metrics.opensAfterS).toBeGreaterThan(2);
    expect(metrics.opensAfterS).toBeLessThan(3.5);
    expect(metrics.refusedWhileHealthy).toBeGreaterThan(0);
  }
});

test('the defaults never open on ten-second calls, and a timeout beats the slow-call rule', async () => {
  const [plain, timed, slowRule] = await Promise.all(
    ['', '&timeout=1s', '&slowAfter=1s'].map((keys) => overSeeds(`breaker#preset=defaults${keys}`, 3)),
  );
  for (const { metrics } of plain) expect(metrics).toMatchObject({ openings: 0, failed: 0 });
  for (const { metrics } of timed) expect(metrics.peakThreads).toBeLessThan(100);
  for (const { metrics } of slowRule) {
    expect(metrics.opensAfterS).toBeGreaterThan(10);
    expect(metrics.peakThreads).toBeGreaterThan(450);
  }
});

test('a quiet caller takes over a minute to open it, and a window of 10 far less', async () => {
  for (const { metrics } of await overSeeds('breaker#preset=quiet')) expect(metrics.opensAfterS).toBeGreaterThan(60);
  for (const { metrics } of await overSeeds('breaker#preset=quiet&window=10'))
    expect(metrics.opensAfterS).toBeLessThan(25);
});

test('trials that never end leave it half-open after the healing, unless they time out', async () => {
  for (const run of await overSeeds('breaker#preset=stuck', 3)) expect(states(run).at(-1)).toBe('half-open');
  for (const run of await overSeeds('breaker#preset=stuck&timeout=2s', 3)) expect(states(run).at(-1)).toBe('closed');
});

test('what the reader does leaves the past as it was', async () => {
  const past = ({ result }) => [result.sentMs, result.refusedMs].map((times) => times.filter((ms) => ms < 30_000));
  const changed = await play('breaker#preset=outage&payments=10s:silent;30s:healthy&calls=31s');
  expect(past(changed)).toEqual(past(await play('breaker#preset=outage')));
});

test('the listings follow the settings', async () => {
  const { listings } = await play('breaker#wait=2.5s&threshold=12.5&windowIn=time');
  expect(listings[0].code).toContain('waitDurationInOpenState: 2500ms');
  expect(listings[1].code).toContain('.waitDurationInOpenState(Duration.ofMillis(2500))');
  expect(listings[1].code).toContain('.failureRateThreshold(12.5f)');
  expect(listings[1].code).toContain('.slidingWindowType(SlidingWindowType.TIME_BASED)');
});

test('a run with too many calls is refused', async () => {
  await expect(play('breaker#rate=100000')).rejects.toThrow(/limit is 500,000/);
});

test.for([
  'preset=outage',
  'rate=5&timeout=107s&work=45s&wait=113s',
  'rate=0.5&payments=10s:failing;130s:healthy',
  'rate=5&windowIn=time&window=30&minimum=5&wait=5s&payments=10s:slow;20s:healthy;100s:silent;110s:healthy',
])('a longer run keeps the times of a shorter one: %s', async (keys) => {
  for (const seed of [1, 2]) {
    const timesAt = async (lengthS) => (await play(`breaker#${keys}&seed=${seed}&duration=${lengthS}s`)).metrics;
    const whole = await timesAt(900);
    expect(whole.closesAfterS).not.toBeNull();
    for (const lengthS of [5, 25, 60, 90, 112, 135, 180, 300]) {
      const { opensAfterS, closesAfterS } = await timesAt(lengthS);
      expect([null, whole.opensAfterS], `${lengthS} s`).toContain(opensAfterS);
      expect([null, whole.closesAfterS], `${lengthS} s`).toContain(closesAfterS);
    }
  }
});
