import { describe, expect, test } from 'vitest';
import { play } from '#tests/play.ts';
import { changedEvent, renamed, withoutCall, withoutService } from '#lab/scenario/edits.ts';
import { scenarioIn } from '#lab/scenario/keys.ts';
import { runSystem } from '#sims/scenarios/system/run.ts';
import { applyFixes, fixesFor } from '#lab/model/fixes.ts';
import { valuesOf } from '#lab/scenario/from-system.ts';
import { CALL_PARTS, SERVICE_PARTS } from '#lab/scenario/parts.ts';
import { systemOf, wiringProblem } from '#lab/scenario/to-system.ts';
import { fewOf } from '#tests/depth.ts';

const ROOMY = '&services=api:40:10ms;db:40:5ms';
const run = (keys, seed = 1) =>
  play(`lab#runs=1&duration=100s&seed=${seed}&${keys}${keys.includes('services=') ? '' : ROOMY}`);
/** The share served in each tenth of the run, to the nearest twentieth. */
const servedShares = ({ result }) =>
  result.callers.windows.map(({ goodput, failed }) => Math.round((20 * goodput) / (goodput + failed)) / 20);
const tenth = ({ table }, name) => table.find(({ row }) => row === name);

describe('responders', () => {
  const plain = 'load=500&calls=callers:api:1s:3:retryOn=all';

  test('block a share, which counts as bad and is not retried', async () => {
    const blocked = await run(`${plain}&events=block::20s:20s:share=75`);
    expect(servedShares(blocked)).toEqual([1, 1, 0.25, 0.25, 1, 1, 1, 1, 1, 1]);
    expect(blocked.metrics).toMatchObject({ blocked: blocked.result.bad, sliUnaided: 100, wellFromS: 40 });
  });

  test.each([
    ['block::10s:none;admit::30s:30s:steps=4', [1, 0, 0, 0.25, 0.5, 0.75, 1, 1, 1, 1]],
    ['block::10s:20s:share=80;admit::30s:40s', [1, 0.2, 0.2, 0.3, 0.5, 0.7, 0.9, 1, 1, 1]],
    ['admit::10s:0s:share=50;block::40s:10s;admit::70s:0s', [1, 0.5, 0.5, 0.5, 0, 0.5, 0.5, 1, 1, 1]],
  ])('let traffic back in: %s', async (events, shares) => {
    expect(servedShares(await run(`${plain}&events=${events}`))).toEqual(shares);
  });

  test.each([1, 2, 3])('end a storm, and the result says that it would have stayed down (seed %i)', async (seed) => {
    for (const response of [
      'purge:api:2min',
      'reboot:api:2min:5s',
      'set:api:2min:setting=dropExpired:value=on;set:api:2min:setting=retries:value=0',
    ]) {
      const { metrics, finding, result } = await play(`lab#runs=1&seed=${seed}&events=slow:api:1min:30s:5;${response}`);
      expect(result.unaided.ending, response).toBe('down');
      expect(finding).toContain('keep the system down until');
      // Timed from the end of the trouble, at 1:30, and not from the response.
      expect(metrics.recoversAfterS, response).toBeGreaterThanOrEqual(30);
    }
  });

  test('add copies, which share the load', async () => {
    const { result } = await run('load=150&services=api:1:10ms:10ms&calls=callers:api&events=add:api:20s:copies=2');
    expect(result.services[0].readings.serving.slice(19, 21)).toEqual([1, 3]);
    expect(result).toMatchObject({ ending: 'well', unaided: { ending: 'down' } });
  });

  test('change any setting, and a bad change lasts only for its length', async () => {
    const events =
      'change:db:10s:20s:setting=work:value=1h;set:db:50s:setting=share:value=50;set:db:70s:setting=times:value=4:caller=api';
    const changed = await run(`services=api:1000:1ms;db:100000:1ms&calls=callers:api;api:db:1s&events=${events}`);
    expect(servedShares(changed).toSpliced(3, 1)).toEqual([1, 0, 0, 1, 1, 1, 1, 1, 1]);
    expect([5, 6, 9].map((at) => Math.round(tenth(changed, `db ${at}`).offered / 25))).toEqual([4, 2, 8]);
    expect(changed.result.calmFromMs).toBe(30_000);
  });

  test.each([
    ['set:api:setting=wokers:value=3', 'needs a setting that can change'],
    ['set:api:setting=timeout:value=3', '“3” needs a unit'],
    ['set:db:setting=timeout:value=3s', 'changes a call to “db”, and there is none'],
    ['set:api:setting=load:value=3', 'use a burst or a ramp'],
    ['block:batch', 'no traffic has that name'],
    ['add:cache', 'no such service'],
  ])('%s is refused by name', (events, words) => expect(run(`events=${events}`)).rejects.toThrow(words));
});

describe.each(fewOf(['cold-cache', 'crash-loop', 'contention', 'redelivery']))('the template %s', (name) => {
  const { params } = scenarioIn(`preset=${name}`);
  const endingOf = (events, seed) => runSystem(systemOf({ ...params, events }), seed).ending;

  test.each([1, 2, 3, 4])(
    'stays down with no retries, outlasts one response, and is ended by the next (seed %i)',
    (seed) => {
      expect(params.calls.every(({ retries }) => retries === 0)).toBe(true);
      expect([1, 2, Infinity].map((count) => endingOf(params.events.slice(0, count), seed))).toEqual([
        'down',
        'down',
        'well',
      ]);
    },
  );

  test('gives the same run after going to a system and back', () => {
    const system = systemOf(params);
    expect(runSystem(systemOf({ ...params, ...valuesOf(system) }), 1)).toEqual(runSystem(system, 1));
  });

  test('has a fix from a part, which would have served more', () => {
    const left = { ...params, events: params.events.slice(0, 1) };
    const sliWith = (fixes) => runSystem(systemOf({ ...left, ...applyFixes(left, fixes) }), 1).sliPercent;
    const own = [...SERVICE_PARTS, ...CALL_PARTS].flatMap(({ fixes = {} }) => Object.keys(fixes));
    const slis = fixesFor(left).flatMap((fix) => (own.includes(fix) ? sliWith([fix]) : []));
    expect(Math.max(...slis)).toBeGreaterThan(sliWith([]) + 30);
  });
});

test('traffic that is held up comes back together, and none is lost', async () => {
  const { result } = await run('load=500&calls=callers:api&events=pause::20s:20s:3');
  expect(result.callers.windows.map(({ goodput }) => Math.round(goodput / 500))).toEqual([
    1, 1, 0, 0, 3, 1, 1, 1, 1, 1,
  ]);
  expect(result.calmFromMs).toBe(50_000);
});

describe('a second kind of traffic', () => {
  const slis = ({ result }) => result.sources.map(({ sliPercent }) => Math.round(sliPercent / 5) * 5);

  test('has its own entry, rate and SLI, and can be blocked alone', async () => {
    const both = await run('calls=callers:api;batch:db:load=300&events=block:batch:0s:50s');
    expect(slis(both)).toEqual([100, 50]);
    expect(both.metrics.sli).toBeCloseTo(62.5, -0.5);
    expect(tenth(both, 'Traffic: batch').goodput).toBeCloseTo(150, -1);
    expect((await run('calls=callers:api;batch:db:load=300:sli=off&events=block:batch:0s:50s')).metrics.sli).toBe(100);
  });

  test('has its own threshold, bursts and changes of rate', async () => {
    const events = 'burst:batch:10s:10s:3;set:db:50s:setting=load:value=200';
    const both = await run(`calls=callers:api;batch:db:load=100:threshold=5ms&events=${events}`);
    expect(slis(both)).toEqual([100, 65]);
    expect(['api 2', 'db 2', 'db 4', 'db 7'].map((name) => Math.round(tenth(both, name).offered / 100))).toEqual([
      1, 3, 1, 2,
    ]);
  });

  test.each([1, 2, 3])('is shed first if it is less critical (seed %i)', async (seed) => {
    const keys = 'services=api:20:100ms:shedAt=40&calls=callers:api;batch:api:load=400:criticality=lowest&events=';
    const [callers, batch] = slis(await run(keys, seed));
    expect(callers).toBe(100);
    expect(batch).toBeLessThan(30);
  });
});

describe('a call', () => {
  test('is made on a share of requests, several times, in turn or together', async () => {
    const services = 'services=api:100:10ms:10ms;a:100:100ms:100ms;b:100:100ms:100ms&events=&load=20';
    const p99Ms = async (calls) => tenth(await run(`${services}&calls=callers:api;${calls}`), 'callers 5').p99Ms;
    expect(await p99Ms('api:a:times=3;api:b')).toBeCloseTo(410, -1.2);
    expect(await p99Ms('api:a:times=3:parallel=on;api:b')).toBeCloseTo(210, -1);
    expect(await p99Ms('api:a:times=3:parallel=on;api:b:parallel=on')).toBeCloseTo(110, -1);
    expect(await p99Ms('api:a:share=0;api:b')).toBeCloseTo(110, -1);
  });

  test('made ten times fails if any one does', async () => {
    const { metrics } = await run('calls=callers:api;api:db:times=10:parallel=on&events=errors:db:0s:none:share=1');
    expect(metrics.sli).toBeCloseTo(100 * 0.99 ** 10, -0.3);
  });
});

test('an edit takes along whatever named the thing that it changes', () => {
  const { params } = scenarioIn(
    'services=api;db&calls=callers:api;batch:db:load=5;api:db&events=block:batch;set:db:setting=timeout:value=1s:caller=api',
  );
  const edits = [
    renamed(params, 0, 'web'),
    withoutCall(params, 1),
    withoutCall(params, 2),
    withoutService(params, 0),
    withoutService(params, 1),
    { events: [changedEvent(params, params.events[0], { kind: 'set' })] },
  ];
  expect(edits.map((edit) => wiringProblem({ ...params, ...edit }))).toEqual(edits.map(() => null));
  expect(edits.map(({ events }) => events.length)).toEqual([2, 1, 1, 1, 1, 1]);
});
