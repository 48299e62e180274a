import { expect, test } from 'vitest';
import { play } from '#tests/play.ts';
import { timelineOf } from '#lab/drill/words.ts';
import { eventKeyOf } from '#lab/picture/event-key.ts';
import { nameOf, withName } from '#lab/scenario/event-names.ts';
import { scenarioIn } from '#lab/scenario/keys.ts';
import { storyOf } from '#lab/story/story.ts';

const keys = (trouble = '', cure = '') =>
  `runs=1&duration=4min&events=slow:api:30s:20s:5:called=${trouble};set:api:2min:setting=limit:value=20:tag=fix;purge:api:2min:tag=fix:called=${cure}`;

test('names are in the finding, the story and the debrief, once each, and change no number', async () => {
  const [plain, named] = await Promise.all(
    [keys(), keys('A bad disk', '<b>Bound it</b>')].map((k) => play(`lab#${k}`)),
  );
  expect(named.table).toEqual(plain.table);
  expect(named.finding).toMatch(/until responders try “<b>Bound it<\/b>” at 2:00\.$/);
  expect(storyOf(named.result, named.params)[0]).toContain('At 0:30 comes “A bad disk”: api gets 5× slower');
  expect(timelineOf(named.params.events, named.params)).toBe('At 0:30: “A bad disk”. At 2:00: “<b>Bound it</b>”.');
  const reported = { ...named.params, report: 'A report with no times' };
  expect(timelineOf(reported.events, reported)).toBe('First “A bad disk”. Then “<b>Bound it</b>”.');
});

test('to rename or unname one of the events that share a name does so for all of them', () => {
  const { events } = scenarioIn(keys('Disk', 'Old')).params;
  const namesIn = (rows) => rows.map((row) => nameOf(row, rows));
  expect(namesIn(withName(events, 1, 'New'))).toEqual(['Disk', 'New', 'New']);
  expect(namesIn(withName(events, 1, ''))).toEqual(['Disk', '', '']);
});

test('a lane whose names do not fit is numbered in the order of time, and listed', () => {
  const rows = [3, 1, 2, 4].map((at) => `purge:api:${at}min:called=Empty every queue again ${at}`);
  const p = scenarioIn(`events=${rows.join(';')}`).params;
  expect(eventKeyOf(p, 300).entries.map(({ number, words }) => [number, words.at(-1)].join())).toEqual([
    '1,1',
    '2,2',
    '3,3',
    '4,4',
  ]);
  expect(eventKeyOf({ ...p, events: p.events.slice(0, 2) }, 900).entries).toEqual([]);
});

test.each([
  ['slack-2021', /“Repair provisioning” at 08:13, \d\d% of requests .* the rest when the trouble ends at 10:40\.$/],
  ['slack-2022', /“Limit the boots” at 06:20; that serves all traffic but “starting”, .* from 07:15\.$/],
  ['aws-2025&without=responses&try=five&duration=90min', /ends at 23:53, and callers fail only afterwards/],
])(
  'the finding of %s tells what came back when',
  async (preset, words) => {
    expect((await play(`lab#preset=${preset}&runs=1`)).finding).toMatch(words);
  },
  30_000,
);
