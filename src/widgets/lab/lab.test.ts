import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Random } from '#sims/kernel/random.ts';
import { overSeeds, play, rowOf } from '#tests/play.ts';
import { loadCard } from '#run/build-time.ts';
import { evaluate } from '#run/evaluate.ts';
import { readLink, writeLink } from '#link/link.ts';
import { openingSetting } from '#link/setting.ts';
import lab from './definition.ts';
import { capacityFromQueue, capacityFromUtilisation, withCapacity } from '#lab/scenario/derive.ts';
import { renamed, withoutService, withService } from '#lab/scenario/edits.ts';
import { applyFixes, fixesFor, candidatesFor } from '#lab/model/fixes.ts';
import { gestures } from '#lab/editor/gestures.ts';
import { scenarioIn } from '#lab/scenario/keys.ts';
import { shorterRunOf } from '#lab/scenario/scale-down.ts';
import { wiringProblem } from '#lab/scenario/to-system.ts';
import { inSweep } from '#tests/depth.ts';

const paramsOf = (keys) => scenarioIn(keys).params;
const INCIDENT =
  'load=320&duration=5min&services=api:48:120ms&calls=callers:api:3s:2&events=slow:api:30s:90s:10&runs=1';
const SMALL = 'load=20&duration=2min&services=api:3:120ms&calls=callers:api:2s:2&events=slow:api:20s:20s:10';

async function outcomeOf(keys, options) {
  return evaluate(lab, readLink(await loadCard('lab'), keys).setting, options);
}

describe('an incident', () => {
  test('outlasts its cause, and a bounded queue ends it', async () => {
    const bounded = applyFixes(paramsOf(INCIDENT), ['bound']);
    expect(bounded).toEqual({ services: [expect.objectContaining({ limit: 600 })] });
    for (const run of await overSeeds(`lab#${INCIDENT}`, 3)) {
      expect(run.metrics).toMatchObject({ recoversAfterS: null, finalGoodput: 0 });
      expect(run.finding).toMatch(/^The trouble ends at 2:00, but retries .*: at 5:00 nobody is served in time\.$/);
    }
    for (const run of await overSeeds(`lab#${INCIDENT.replace('120ms', '120ms:::600')}`, 3))
      expect(run.metrics.recoversAfterS).toBeLessThan(30);
  });

  test('is shown first, and then its other seeds one by one', async () => {
    const seen = [];
    const { a } = await outcomeOf(`${SMALL}&seed=77&runs=4`, {
      partial: (rough) => seen.push(rough.a.metrics.runsRecovered),
    });
    expect([...seen, a.metrics.runsRecovered]).toEqual(['0 of 1', '0 of 2', '0 of 3', '0 of 4']);
    const { low, high } = a.result.ensemble;
    expect(a.result.callers.goodput.every((perS, at) => low[at] <= perS && perS <= high[at])).toBe(true);
    expect(high[0]).toBeGreaterThan(low[0]);
  });

  test('has its fixes ranked, each as the comparison would show it', async () => {
    const { result, params, table, listings } = await play(`lab#${SMALL}&runs=1&rank=on`);
    const { candidates } = result.ranking;
    const placeOf = (name) => candidates.findIndex(({ fixes }) => String(fixes) === name);
    expect(candidates).toHaveLength(candidatesFor(params).length);
    expect(placeOf('bound')).toBeLessThan(placeOf('backoff'));
    expect(candidates[placeOf('backoff')].recoveryMs).toBeNull();
    expect(candidates.find(({ fixes }) => fixes.length > 1).good).toBeGreaterThan(3 * result.good);
    const { b } = await evaluate(lab, {
      params: { ...params, rank: false },
      b: applyFixes(params, candidates[0].fixes),
      seed: 1,
      data: null,
    });
    expect(b.metrics.served).toBe(candidates[0].good);
    expect(table.filter(({ row }) => row.startsWith('Fix: '))).toHaveLength(candidates.length);
    expect(listings[0].code).toContain('| Bound the queues |');
  });

  test('is offered only the fixes that would change it', () => {
    expect(fixesFor(paramsOf('calls=callers:api:2s'))).not.toEqual(expect.arrayContaining(['budget']));
    const tiers = paramsOf('preset=three-tiers');
    expect(applyFixes(tiers, ['oneLayer']).calls.map(({ retries }) => retries)).toEqual([0, 0, 2]);
  });
});

describe('an unknown', () => {
  test('work time follows from depth and wait, or from utilisation and rate', () => {
    const p = paramsOf('services=api:48');
    expect(withCapacity(p, 0, capacityFromQueue(4000, 10_000), 'work')).toMatchObject({ work: 120, derived: 'work' });
    expect(withCapacity(p, 0, capacityFromUtilisation(80, 320), 'work').work).toBe(120);
    expect(withCapacity(paramsOf('services=api:1:120ms'), 0, 400, 'workers')).toMatchObject({
      workers: 48,
      derived: 'workers',
    });
  });

  test('work time leaves out what the service waits for', () => {
    const p = paramsOf('services=api:48;db:100:20ms&calls=callers:api;api:db');
    expect(withCapacity(p, 0, 400, 'work').work).toBe(100);
    expect(() => withCapacity(p, 0, 4000, 'work')).toThrow('calls alone take 20 ms');
  });
});

describe('what cannot run', () => {
  test.each([
    ['services=a;b&calls=callers:a;a:b;b:a&events=', 'cycle, a → b → a'],
    ['services=a;a&calls=callers:a&events=', 'Two services are called “a”'],
    ['calls=callers:db', '“db”, and there is no such service'],
    ['calls=api:api', 'Exactly one call must come from “callers”'],
    ['events=slow:db', 'The “slow” event happens to “db”'],
    ['services=api:8:100ms:50ms', 'p99 (50 ms) is below the median'],
  ])('%s is refused by name', (keys, words) => expect(play(`lab#${keys}`)).rejects.toThrow(words));

  test('for its size is offered a shorter run, in both halves of a comparison', async () => {
    const large =
      'load=5e5&services=api:16:20ms:copies=800&events=errors:api:1min:1min:copies=1&duration=7h&b.duration=6h';
    const { message } = await play(`lab#${large}`).catch((error) => error);
    expect(message).toMatch(/limit is 200 million. The first 20 minutes would run.$/);
    const shorter = shorterRunOf(large, message);
    expect(shorter.words).toBe('20 minutes');
    const { params, change } = scenarioIn(shorter.keys);
    expect([params.duration, { ...params, ...change }.duration]).toEqual([1_200_000, 1_200_000]);
    expect(shorterRunOf(large, 'Two services are called “a”.')).toBeNull();
  });
});

inSweep(test)('a large system is scaled, says so, and shows real numbers', async () => {
  const large = 'load=5e5&duration=1min&runs=1&services=api:16:20ms:copies=800&calls=callers:api:1s&events=';
  const run = await play(`lab#${large}`);
  expect(run.metrics.served / 30e6).toBeCloseTo(1, 2);
  expect(run.notices[0]).toMatch(/^One request in \d+ was simulated/);
});

describe('a scenario file', () => {
  const { read, write } = lab.scenario;
  const fileOf = (settings) => JSON.stringify({ format: 'past-the-knee-lab', version: 1, ...settings });

  test('gives back the link that it was saved from', async () => {
    const card = await loadCard('lab');
    const name = encodeURIComponent('<script>"](=1+1 订单~1');
    const odd = `services=${name}&calls=callers:${name}&events=&b.load=5&b.services=${name}:3&seed=9&title=a%26b&note=${name}&skip=2min`;
    for (const keys of [
      odd,
      ...Object.keys(card.presets).map((preset) => writeLink(card, openingSetting(card, preset))),
    ])
      expect(readLink(card, read(write(keys)))).toEqual(readLink(card, keys));
  });

  test.each([
    ['{"format"', 'not valid JSON'],
    ['[1]', 'not a scenario file'],
    ['{"widget":"lab","fingerprint":"a","link":"lab"}', 'an exported result'],
    [fileOf({ version: 2 }), 'is version “2”, and this copy of the book reads version 1'],
    [fileOf({ services: [{ name: 'a', work: 120 }] }), 'at services[0].work: “120” needs a unit'],
    [fileOf({ services: [{ name: 'a', wokers: 4 }] }), '“services[0].wokers”: there is no such setting'],
    [fileOf({ services: Array(31).fill({}) }), 'has 31 entries, and the limit is 30'],
    [fileOf({ compare: { load: null } }), 'at compare.load'],
    [' '.repeat(1_000_001), 'limit of 1 MB'],
  ])('that is wrong says where (%#)', (text, words) => expect(() => read(text)).toThrow(words));

  test('that is damaged at random runs or is refused, and never prints NaN', async () => {
    const whole = write(`${SMALL}&duration=10s&runs=1`.replace('duration=2min&', ''));
    const random = new Random(1, 'damage');
    const junk = ['', '0', '-1', '1e999', 'null', '"', '[]', '{}', '"none"', 'true'];
    let ran = 0;
    for (let turn = 0; turn < 300; turn++) {
      const values = [...whole.matchAll(/(?<=: )[^,\n]+/g)];
      const { index, 0: old } = values[random.below(values.length)];
      try {
        const { a } = await outcomeOf(
          read(whole.slice(0, index) + junk[random.below(junk.length)] + whole.slice(index + old.length)),
        );
        expect([a.finding, ...a.notices, ...[a.metrics, ...a.table].flatMap(Object.values)].join()).not.toMatch(
          /NaN|Infinity|undefined/,
        );
        ran++;
      } catch (error) {
        if (error.name !== 'Refusal') throw error;
      }
    }
    expect(ran).toBeGreaterThan(10);
  });
});

describe('a reader’s export', () => {
  const rows = [
    'time,requests,errors',
    ...[600, 1200, 3000].map((count, minute) => `2026-03-14T06:0${minute}:00Z,${count},${count / 10}`),
  ];
  const files = [{ name: 'traffic.csv', bytes: new TextEncoder().encode(rows.join('\n')) }];
  const withFile = async (keys) => (await outcomeOf(`events=&duration=2min&runs=1&${keys}`, { files })).a;

  test('sets the traffic, and its goodput is laid over the model’s', async () => {
    const run = await withFile('skip=1min');
    expect(rowOf(run, 'callers 3').offered).toBeCloseTo(20, -1);
    expect(rowOf(run, 'callers 8').offered).toBeCloseTo(50, -1);
    expect(run.result.measured.goodput[0]).toBeCloseTo(18);
    expect(run.result.measured.goodput.at(-1)).toBeCloseTo(45);
    expect(run.notices[0]).toContain('starts at 06:01 on Sat 14 Mar');
  });

  test('can give its goodput alone, and says when it falls short of the run', async () => {
    expect(rowOf(await withFile('use=goodput'), 'callers 3').offered).toBeGreaterThan(85);
    expect((await withFile('skip=2min')).notices.join()).toContain('does not cover the whole run');
    await expect(withFile('skip=1h')).rejects.toThrow('The file covers 3 min');
  });
});

describe('the editor', () => {
  test('keeps a system sound as services are added, renamed and removed', () => {
    let p = paramsOf('preset=shop');
    const edits = [
      (p) => withService(p, 'orders'),
      (p) => renamed(p, 5, 'bank'),
      ...Array(7).fill((p) => withoutService(p, 0)),
    ];
    for (const edit of edits) expect(wiringProblem((p = { ...p, ...edit(p) }))).toBeNull();
    expect(p.services.map(({ name }) => name)).toEqual(['service 8']);
  });

  test('takes a drag for one step, but not a change after a pause, or to another control', () => {
    const stepOf = gestures();
    const steps = [
      stepOf('load=1&sum=a', 'load=2&sum=b', 0),
      stepOf('load=2&sum=b', 'load=3&sum=c', 10),
      stepOf('load=3&sum=c', 'load=4&sum=d', 5000),
      stepOf('load=4&sum=d', 'load=4&slo=99&sum=e', 5010),
    ];
    expect(steps.map((step) => steps.indexOf(step))).toEqual([0, 0, 2, 3]);
  });
});

test('a scenario saved with the first release opens whole', async () => {
  const saved = JSON.parse(readFileSync('tests/stored/scenario.json', 'utf8'));
  const keys = lab.scenario.read(JSON.stringify(saved));
  const { params, notices } = await play(`lab#${keys}`);
  expect(notices).toEqual([]);
  expect(params.services.map(({ name, workers, work }) => [name, workers, work])).toEqual([
    ['web', 40, 20],
    ['Order API ~ 注文', 20, 30],
    ['db: main', 8, 40],
  ]);
  expect(params.calls[2]).toMatchObject({ to: 'db: main', timeout: 200, breaker: true, fallback: true });
  expect(params.events).toMatchObject([{ kind: 'slow', service: 'db: main', factor: 20 }]);
  expect(JSON.parse(lab.scenario.write(keys))).toEqual(saved);
});
