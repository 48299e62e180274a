import { describe, expect, test } from 'vitest';
import { play } from '#tests/play.ts';
import { reportedOf } from '#lab/model/reported.ts';
import { scenarioIn } from '#lab/scenario/keys.ts';
import { resolved } from '#lab/scenario/what-if.ts';
import { quantitiesOf } from '#lab/story/numbers.ts';
import { linkFromPreset } from '#link/from-preset.ts';
import { readLink } from '#link/link.ts';
import { loadCard } from '#run/build-time.ts';
import { runLink } from '#cli/run.ts';

const SYSTEM = 'runs=1&events=slow:api:1min:30s:5:tag=slowdown;purge:api:2min;add:api:3min:tag=more';
const ITEMS = [
  'bound:Bound it:service=api:setting=limit:value=20',
  'bound::service=api:setting=retries:value=1',
  'brief::event=slowdown:setting=length:value=1s',
  'runbook::keeps=more',
].join(';');
const paramsOf = (keys) => scenarioIn(keys).params;
const asking = (keys) => `${SYSTEM}&items=${ITEMS}&${keys}`;

describe('action items', () => {
  test('give the run of the same values written out', async () => {
    const written = await play('lab#runs=1&services=api:12:100ms:limit=20&calls=callers:api:2s:1');
    const asked = await play(`lab#${asking('try=bound&without=responses')}`);
    expect(asked.table).toEqual(written.table);
    expect(asked.metrics.recoversAfterS).not.toBeNull();
  });

  test.each([
    ['without=more', ['slow', 'purge']],
    ['without=purge.trouble', ['add']],
    ['without=responses&try=runbook', ['slow', 'add']],
  ])('%s leaves %s', (keys, kinds) => {
    expect(resolved(paramsOf(asking(keys))).events.map(({ kind }) => kind)).toEqual(kinds);
  });

  test.each([
    ['try=bond', 'no action item called “bond”. There are: bound, brief, runbook.'],
    ['without=mroe', 'no event called “mroe”'],
    ['try=bound.brief&pick=1', 'at most 1'],
    ['items=x::service=db:setting=limit:value=1&try=x', '“db”, which the scenario does not have'],
    ['items=x::service=api:setting=limit:value=lots&try=x', 'a bad value for “Queue limit”'],
    ['items=x::setting=services:value=1&try=x', 'no such setting'],
  ])('%s is refused', (keys, words) => {
    expect(() => resolved(paramsOf(asking(keys)))).toThrow(words);
  });

  test('are drawn against the run with none that is on offer', async () => {
    const keys = 'view=timeline&without=responses&offer=bound&pick=1';
    const [before, after] = await Promise.all(
      ['brief', 'brief.bound'].map((tried) => play(`lab#${asking(keys)}&try=${tried}`)),
    );
    expect(before.result.untried).toBeUndefined();
    expect(after.result.untried).toEqual(before.result.callers.goodput);
  });
});

describe('a reported moment', () => {
  const drawnIn = (keys, rows) => {
    const p = paramsOf(keys);
    const reported = rows.map((row) => ({ ...paramsOf('reported=:').reported[0], ...row }));
    return reportedOf({ ...p, reported }).map(
      ({ drawn }) => drawn && [drawn.letter, drawn.fromMs / 60_000, drawn.untilMs / 60_000],
    );
  };

  test('is drawn past midnight, and only within the run', () => {
    const rows = [
      { at: '23:30' },
      { at: '23:48', until: '02:25' },
      { at: '00:38' },
      { at: '05:28' },
      { when: 'Monday' },
    ];
    expect(drawnIn('clock=23:40&duration=2h', rows)).toEqual([null, ['A', 8, 120], ['B', 58, 58], null, null]);
  });

  test('is placed by its date in an incident of days', () => {
    const rows = ['2021-10-28 13:37', '2021-10-30 13:37', '2021-11-01 13:37'].map((at) => ({ at }));
    expect(drawnIn('date=2021-10-30&clock=13:00&duration=3d', rows)).toEqual([null, ['A', 37, 37], ['B', 2917, 2917]]);
  });

  test('is only listed where no clock or date places it', () => {
    expect(drawnIn('', [{ at: '00:01' }])).toEqual([null]);
    expect(drawnIn('clock=00:00', [{ at: '2021-10-30 00:01' }])).toEqual([null]);
  });
});

test('dashboards tell no cause', async () => {
  const run = await play('lab#view=dashboards&clock=09:00');
  expect(run.finding).toBe('It is 09:05, and no request is answered in time. At 09:00, 100% were.');
  expect([run.notices, run.offer]).toEqual([[], null]);
});

test('an assumed number moves by a fifth, a hit rate by a fifth of its misses, and a moment not at all', () => {
  const p = paramsOf(
    'services=api:10:100ms:measured=work;db&calls=callers:api;api:db:cache=on:hits=99&events=change:db:1min:30s:setting=work:value=50ms',
  );
  const byId = Object.fromEntries(quantitiesOf(p).map((quantity) => [quantity.id, quantity]));
  expect(byId['api.work'].mark).toBe('measured');
  expect(byId['api.workers'].moved(1.2).services[0].workers).toBe(12);
  expect(byId['api>db.hits'].moved(0.8).calls[1].hits).toBe(98.8);
  expect(byId['change.value'].moved(1.2).events[0].value).toBe('60ms');
  expect(byId['change.from'].moved(1.2)).toBeNull();
});

describe('an outage as a preset', () => {
  const link = 'lab#preset=canva-2024&runs=1&without=responses&duration=45min';

  test('gives the command what it gives a page', async () => {
    const report = await runLink(link);
    expect(report.metrics).toEqual((await play(link)).metrics);
  });

  test('has a short link, however long its words', async () => {
    const card = await loadCard('lab');
    const { setting } = readLink(card, link.split('#')[1]);
    const keys = linkFromPreset(card, setting);
    expect(keys.length).toBeLessThan(100);
    expect(readLink(card, keys)).toEqual({ setting, notices: [] });
  });
});
