import { render as renderText } from 'astro:content';
import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import { chapters } from '#book/outline.ts';
import { runLink } from '#cli/run.ts';
import { encodeValue } from '#link/link.ts';
import { pack } from '#link/packing.ts';
import { play, rowOf } from '#tests/play.ts';
import { byMinute } from '#tests/reader-files.ts';
import { CAUSES, LESSONS } from './lessons.ts';
import Paragraphs from './Paragraphs.svelte';
import { decide, speedOf } from './rules.ts';
import View from './View.svelte';
import { SHIFT_NAMES } from './words.ts';

async function drillOf(incident, decisions, seed, debrief = 'off') {
  const actions = decisions.map(({ at, action }) => `${at}ms:${action}`).join(';');
  return (await play(`drill#incident=${incident}&actions=${actions}&seed=${seed}&debrief=${debrief}`)).result;
}
const runShift = async (...given) => (await drillOf(...given)).shift;

const SEEDS = [1, 2, 3];
const act = (at, ...actions) => actions.map((action) => ({ at, action }));
const sum = (series, from, until) => series.slice(from, until).reduce((total, value) => total + value, 0);

const NO_HELP = {
  tuesday: ['workers', 'timeout', 'retries', 'fallback', 'rollback'],
  friday: ['workers', 'timeout', 'bound', 'fallback'],
  sunday: ['restart', 'workers', 'timeout', 'retries', 'bound', 'fallback', 'rollback'],
};

describe.each(Object.keys(SHIFT_NAMES))('%s', (incident) => {
  test.each(SEEDS)('doing nothing is paged and stays down; the good response recovers (seed %i)', async (seed) => {
    const { shift: nothing, brief, debrief } = await drillOf(incident, [], seed, 'on');
    const good = debrief.reference;
    // The fast alert fires when one hour has spent 2% of the month's budget.
    expect(nothing.spent[brief.pageAtMs / 1000 - 1]).toBeCloseTo(2, 0);
    expect(nothing.recoveredAtMs).toBeNull();
    expect(good.recoveredAtMs).toBeLessThan(240_000);
    expect(good.spentPercent).toBeLessThan(nothing.spentPercent / 2);

    const useless = await runShift(incident, act(brief.pageAtMs, ...NO_HELP[incident].slice(0, 4)), seed);
    expect(useless.spentPercent).toBeGreaterThan(nothing.spentPercent - 0.05);
  });

  test('no wrong action helps by itself, and none alters the past', async () => {
    const nothing = await runShift(incident, [], 4);
    for (const action of Object.keys(LESSONS[incident])) {
      const { shift, rollouts } = await drillOf(incident, act(110_000, action), 4);
      const untouchedS = rollouts[0].landsMs / 1000 - 1;
      for (const [name, series] of Object.entries(nothing))
        if (series?.length === 360) expect(shift[name].slice(0, untouchedS), name).toEqual(series.slice(0, untouchedS));
      if (NO_HELP[incident].includes(action))
        expect(shift.spentPercent, action).toBeGreaterThan(nothing.spentPercent - 0.05);
    }
  });
});

test.each(SEEDS)('against a bad release, a restart and turning off retries do harm (seed %i)', async (seed) => {
  const nothing = await runShift('friday', [], seed);
  const noRetries = await runShift('friday', act(100_000, 'retries'), seed);
  expect((await runShift('friday', act(100_000, 'restart'), seed)).spentPercent).toBeGreaterThan(
    nothing.spentPercent + 0.2,
  );
  expect(noRetries.spentPercent).toBeGreaterThan(nothing.spentPercent + 1);
  const rescued =
    (sum(nothing.served, 130, 360) - sum(noRetries.served, 130, 360)) / sum(nothing.firstAttempts, 130, 360);
  expect(rescued).toBeCloseTo(0.25, 1);
});

test.each(SEEDS)('a restart ends the storm until the next burst (seed %i)', async (seed) => {
  const { served, recoveredAtMs } = await runShift('tuesday', act(75_000, 'restart'), seed);
  expect(sum(served, 120, 200) / 80).toBeGreaterThan(36);
  expect(recoveredAtMs).toBeNull();
});

test('a decision in a replay forgets the later ones', () => {
  expect(decide([...act(5000, 'bound'), ...act(90_000, 'restart')], 'retries', 60_400)).toEqual([
    ...act(5000, 'bound'),
    ...act(60_000, 'retries'),
  ]);
});

test('the debrief charges a useless change for holding up the fix', async () => {
  const run = await play('drill#incident=friday&actions=110s:workers;110s:rollback');
  const alone = await runShift('friday', act(110_000, 'rollback'), 1);
  expect(rowOf(run, 'Without 1: Double the workers, at 1:50').budgetSpent).toBe(alone.spentPercent);
  expect(run.metrics.budgetSpent - alone.spentPercent).toBeGreaterThan(0.8);
  expect(rowOf(run, 'Without 2: Roll back the release, at 1:50').difference).toBeGreaterThan(2);
});

test('two drills with the same past and different futures look the same', async () => {
  const [blind, solved] = [await play('drill#preset=blind'), await play('drill#actions=101s:bound')];
  const draw = ({ result }, timeMs) => render(View, { props: { result, timeMs, readoutMs: timeMs, width: 600 } }).body;
  expect(draw(solved, 100_000)).toBe(draw(blind, 100_000));
  expect(draw(solved, 140_000)).not.toBe(draw(blind, 140_000));
  expect(blind.finding).not.toMatch(/\d/);
});

test('each lesson points to a section that exists', async () => {
  for (const lesson of [CAUSES, ...Object.values(LESSONS)].flatMap(Object.values)) {
    const [, title, path, id] = /\[(.*)\]\((.*)#(.*)\)$/.exec(lesson);
    const { label, entry } = chapters.find((chapter) => chapter.path === path);
    const { headings } = await renderText(entry);
    expect(title).toBe(`${label}: ${headings.find(({ slug }) => slug === id)?.text}`);
  }
});

test('an author’s words stay text, but for a link into the book', () => {
  const text = '<b>x</b> [a](https://example.com/) [b](//example.com/chapters/) [c](/chapters/asking-again/#top)';
  const { body } = render(Paragraphs, { props: { text } });
  expect(body).not.toContain('<b>');
  expect([...body.matchAll(/href="(.*?)"/g)].map(([, href]) => href)).toEqual(['/chapters/asking-again/#top']);
});

test.each([20_000, 360_000, 3_600_000, 7 * 86_400_000])('a drill of %i ms plays in two to four minutes', (duration) => {
  const minutes = (0.8 * duration) / speedOf({ duration, pageAtMs: 0.2 * duration }) / 60_000;
  expect(minutes).toBeGreaterThan(1.99);
  expect(minutes).toBeLessThan(4.01);
});

test('a shift opens in the lab as the same incident', async () => {
  const { shift, debrief } = await drillOf('sunday', [], 3, 'on');
  const { metrics } = await play(`lab#${debrief.labKeys}&runs=1`);
  expect(metrics.pagesAtS).toBe(shift.alert.atMs / 1000);
  expect(metrics.budgetSpent).toBeCloseTo(shift.spentPercent, 1);
});

describe('a scenario packed into the link', () => {
  const KEYS = 'load=30&duration=4min&events=errors:api:30s:none&actions=undo:Roll back:10s&effects=undo:end';
  const linkOf = (packed) => `drill#actions=100s:undo&scenario=${encodeValue(packed)}`;

  test('plays on the traffic of its export', async () => {
    const { bytes } = byMinute('requests,errors', ['600,0', '600,0', '3000,0', '3000,0']);
    const { result, metrics } = await play(linkOf(await pack(`${KEYS}&file=a.csv&data=${await pack(String(bytes))}`)));
    expect(sum(result.shift.firstAttempts, 0, 20) / 20).toBeCloseTo(10, -0.7);
    expect(sum(result.shift.served, 140, 240) / 100).toBeCloseTo(50, -0.7);
    expect(metrics.recoveredAtS).toBe(110);
  });

  test('is refused with the cause, wherever it is cut or damaged', async () => {
    const packed = await pack(KEYS);
    for (let at = 1; at < packed.length - 1; at += 7) {
      const swapped = packed.slice(0, at) + (packed[at] === 'A' ? 'B' : 'A') + packed.slice(at + 1);
      for (const broken of [packed.slice(0, at), swapped])
        await expect(runLink(linkOf(broken))).rejects.toThrow(/drill in this link is damaged or was cut short/);
    }
    await expect(runLink(linkOf(await pack(`${KEYS}&novelty=1`)))).rejects.toThrow(/newer copy.*novelty/);
    await expect(runLink(linkOf(await pack(`${KEYS}&file=a.csv`)))).rejects.toThrow(
      /a file that its link does not hold/,
    );
  });
});

test('an outage’s drill warns of a decision that it lacks only if someone typed it', async () => {
  const leftOut = async (keys) =>
    (await play(`drill#incident=canva-2024&debrief=off${keys}`)).notices.filter((words) => words.includes('left out'));
  expect(await leftOut('')).toEqual([]);
  expect(await leftOut('&actions=1min:pray')).toHaveLength(1);
});
