// One way to judge a run, as the widgets report it.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { runLink } from '#cli/run.ts';
import { cache } from '#sims/fleet/cache.ts';
import { constant } from '#sims/kernel/distributions.ts';
import { steady } from '#sims/parts/client/traffic.ts';
import { sumOf } from '#sims/record/buckets.ts';
import { runSystem } from '#sims/scenarios/system/run.ts';
import { overSeeds, play } from './play.ts';
import { inSweep } from './depth.ts';

const LAB = 'lab#runs=1&';
const pick = (...options) => fc.constantFrom(...options);

const labKeys = fc
  .record({
    load: pick(8, 25, 45, 55),
    queue: pick('', '5', '40', ':lifo:on', ':codel', '::on'),
    timeout: pick('', '500ms', '2s', '30s'),
    retries: pick(0, 1, 3),
    onward: pick('', '300ms', '300ms:::::::::on::20:15s', '300ms::::::::::::::2'),
    event: pick('slow:db', 'slow:api', 'burst:', 'ramp:', 'silent:db', 'silent:api', 'errors:db', 'restart:api'),
    length: pick('4s', '17.5s', '55s'),
    factor: pick(1.2, 3, 12),
    threshold: pick('none', '700ms'),
    slo: pick(99.9, 99.99),
  })
  .map(
    ({ load, queue, timeout, retries, onward, event, length, factor, threshold, slo }) =>
      `${LAB}load=${load}&services=api:6:80ms:::${queue};db:3:20ms&calls=callers:api:${timeout}:${retries};api:db:${onward}` +
      `&events=${event}:30s:${length}:${event === 'ramp:' ? 1.2 : factor}&threshold=${threshold}&slo=${slo}`,
  );
const overloadKeys = fc
  .tuple(pick(50, 80, 90), pick('fifo', 'deadline', 'bounded', 'lifo', 'codel'), pick(0, 1))
  .map(([load, queue, retries]) => `overload#load=${load}&queue=${queue}&retries=${retries}&from=20s&until=35s`);

inSweep(test)('lengthening a run changes no recovery or page time that fell inside the shorter one', async () => {
  const compared = { recoversAfterS: 0, pagesAtS: 0 };
  const links = fc.oneof({ arbitrary: labKeys, weight: 4 }, overloadKeys);
  const property = fc.asyncProperty(
    links,
    fc.nat(99),
    fc.integer({ min: 90, max: 200 }),
    async (keys, seed, shortS) => {
      const [short, long] = [
        await runLink(`${keys}&seed=${seed}&duration=${shortS + 0.4}s`),
        await runLink(`${keys}&seed=${seed}&duration=${3 * shortS + 7}s`),
      ];
      expect(short.notices.join()).not.toContain('was ignored');
      for (const name of Object.keys(compared)) {
        if (typeof short.metrics[name] !== 'number') continue;
        compared[name]++;
        expect(long.metrics[name], name).toBe(short.metrics[name]);
      }
      if (long.metrics.pagesAtS <= shortS) expect(short.metrics.pagesAtS).toBe(long.metrics.pagesAtS);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 150 });
  expect(Math.min(...Object.values(compared))).toBeGreaterThan(30);
});

test('a run on a reader’s traffic is judged alike at any length', async () => {
  const rows = Array.from({ length: 90 }, (_, minute) => `${1.8e9 + 60 * minute},${5000 + 170 * (minute % 7)},0`);
  const files = [{ name: 'traffic.csv', bytes: Buffer.from(['time,requests,errors', ...rows].join('\n')) }];
  const times = [];
  for (const duration of ['7min', '13min', '71min']) {
    const { metrics } = await runLink(`${LAB}calls=callers:api:2s&skip=90s&duration=${duration}`, files);
    times.push([metrics.recoversAfterS, metrics.pagesAtS]);
  }
  expect(times[0]).not.toContain(null);
  expect(times).toEqual([times[0], times[0], times[0]]);
});

test.for([
  ['with a threshold', 'callers:api&threshold=1s', '1min', 85],
  ['with none', 'callers:api', '1min', 85],
  ['with a threshold longer than the run', 'callers:api&threshold=1h', '1min', 85],
  ['behind a timeout longer than the run', 'callers:api:1h', '1min', 85],
  ['just before the end', 'callers:api', '250s', 85],
])('requests that hang are bad: %s', async ([, calls, from, sli]) => {
  for (const run of await overSeeds(`${LAB}services=api:20:100ms&events=silent:api:${from}:45s&calls=${calls}`, 3)) {
    expect(Math.abs(run.metrics.sli - sli)).toBeLessThan(1);
    expect(run.finding).toMatch(/4,\d{3} hang with no answer/);
  }
});

test('a long hang pages, though no request ever ends badly', async () => {
  const { metrics } = await play(
    `${LAB}services=api:20:100ms&calls=callers:api&events=silent:api:1min:2min&threshold=1s`,
  );
  expect(metrics.pagesAtS).toBeGreaterThan(110);
  expect(metrics.pagesAtS).toBeLessThan(117);
});

test.for(['api:20000:60s', 'api:400:10ms:300ms', 'api:12:100ms'])(
  '%s: requests within their normal time at the end are not bad',
  async (service) => {
    for (const { metrics } of await overSeeds(`${LAB}services=${service}&calls=callers:api&events=`, 3)) {
      expect(metrics.unfinished).toBeGreaterThan(0);
      expect(metrics.sli).toBeGreaterThan(99.99);
    }
  },
);

test.for([
  [100, 1.25],
  [60, 1.9],
])('a ramp from %i a second that leaves some refused for good is no recovery', async ([load, factor]) => {
  const link = `${LAB}load=${load}&services=api:12:100ms:::10&calls=callers:api:2s&events=ramp::1min:1min:${factor}`;
  for (const { metrics, finding } of await overSeeds(`${link}&duration=15min`)) {
    expect(metrics.recoversAfterS).toBeNull();
    expect(finding).not.toContain('normally');
  }
});

test.for([`${LAB}calls=callers:api:2s&duration=150s`, 'overload#retries=0&duration=130s'])(
  '%s ends while catching up, says so, and offers a run that is long enough',
  async (link) => {
    for (const [index, { finding, offer }] of (await overSeeds(link, 3)).entries()) {
      expect(finding).toMatch(/not (back to normal|recovered) by 2:[13]0/);
      const longer = await play(`${link.replace(/\d+s$/, `${offer.params.duration}ms`)}&seed=${index + 1}`);
      expect(longer.metrics.recoversAfterS).toBeGreaterThan(40);
      expect(longer.offer).toBeNull();
    }
  },
);

test('a retry storm stays down, and no longer run is offered', async () => {
  for (const { result, offer } of [...(await overSeeds(LAB)), ...(await overSeeds('overload'))])
    expect([result.ending, offer]).toEqual(['down', null]);
});

test('the finding says how many good answers were a fallback’s', async () => {
  const system =
    'services=api:20:100ms;db:20&calls=callers:api:2s;api:db:::::::::::::::::on&events=errors:db:1min:1min';
  const { finding, metrics } = await play(LAB + system);
  expect(metrics.lesser / metrics.served).toBeCloseTo(0.2, 1);
  expect(finding).toContain(`${metrics.lesser.toLocaleString('en-US')} got only a fallback’s lesser answer`);
});

test.for([
  'timeout=1min',
  'timeout=10min&climb=30s',
  'timeout=1min&peak=115&retries=0',
  'timeout=5min&workers=64&work=640ms',
])('the knee is near capacity however patient the callers: %s', async (keys) => {
  for (const { metrics } of await overSeeds(`knee#${keys}`, 3)) {
    expect(metrics.knee).toBeGreaterThan(85);
    expect(metrics.knee).toBeLessThan(106);
  }
});

test('the lab’s table is unrounded: its windows add up to the requests served', async () => {
  const { table, metrics } = await play(`${LAB}load=1234&duration=70s&services=api:99&events=`);
  const served = table
    .filter(({ row }) => row.startsWith('callers'))
    .reduce((sum, { goodput }) => sum + 7 * goodput, 0);
  expect(served).toBeCloseTo(metrics.served, 6);
});

test('a refusal that follows from an ignored key names that key’s fault', async () => {
  await expect(runLink('lab#services=web:0&calls=callers:web')).rejects.toThrow(/“Workers”: “0” is past the limit/);
});

test('going round a cache’s store is a full answer, and a stale one is still lesser', async () => {
  const lesserWith = async (events) => {
    const calls = 'callers:api:1s;api:redis:fallback=on;api:db:cache=on:ttl=10s:staleIfError=1h:store=redis';
    return (await play(`lab#runs=1&duration=1min&services=api:40:5ms;redis;db&calls=${calls}&events=${events}`)).metrics
      .lesser;
  };
  expect(await lesserWith('errors:redis:20s:10s')).toBe(0);
  expect(await lesserWith('errors:db:20s:10s')).toBeGreaterThan(20);
});

test('going round the store of a cache that is added later is a full answer too', () => {
  const later = { atMs: 1000, from: 'api', to: 'db', rules: { parts: [cache({ store: 'redis' })] } };
  const lesserWith = (changes) =>
    sumOf(
      runSystem(
        {
          traffic: steady(100),
          durationMs: 10_000,
          buckets: 10,
          services: ['api', 'redis', 'db'].map((name) => ({ name, workers: 40, work: constant(5) })),
          calls: [
            { from: 'callers', to: 'api' },
            { from: 'api', to: 'redis', fallback: true },
            { from: 'api', to: 'db' },
          ],
          events: [{ kind: 'errors', service: 'redis', fromMs: 5000, untilMs: 8000 }],
          changes,
        },
        1,
      ).callers.degraded,
    );
  expect(lesserWith([later])).toBe(0);
  expect(lesserWith([])).toBeGreaterThan(200);
});
