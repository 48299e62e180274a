import { render as renderText } from 'astro:content';
import { render } from 'svelte/server';
import { describe, expect, test } from 'vitest';
import { rolloutsOf } from '#sims/scenarios/drill.ts';
import { chapters } from '#book/outline.ts';
import { play, rowOf } from '#tests/play.ts';
import { CAUSES, LESSONS } from './lessons.ts';
import { debriefOf, runShift } from './model.ts';
import { decide } from './rules.ts';
import View from './View.svelte';
import { ACTIONS, INCIDENTS } from './words.ts';

const SEEDS = [1, 2, 3];
const act = (at, ...actions) => actions.map((action) => ({ at, action }));
const sum = (series, from, until) => series.slice(from, until).reduce((total, value) => total + value, 0);

const NO_HELP = {
  tuesday: ['workers', 'timeout', 'retries', 'fallback', 'rollback'],
  friday: ['workers', 'timeout', 'bound', 'fallback'],
  sunday: ['restart', 'workers', 'timeout', 'retries', 'bound', 'fallback', 'rollback'],
};

describe.each(Object.keys(INCIDENTS))('%s', (incident) => {
  test.each(SEEDS)('doing nothing is paged and stays down; the good response recovers (seed %i)', (seed) => {
    const nothing = runShift(incident, [], seed);
    const { good } = debriefOf(incident, nothing, seed, () => {});
    // The fast alert fires when one hour has spent 2% of the month's budget.
    expect(nothing.spent[nothing.pagedAtMs / 1000 - 1]).toBeCloseTo(2, 0);
    expect(nothing.recoveredAtMs).toBeNull();
    expect(good.recoveredAtMs).toBeLessThan(240_000);
    expect(good.spentPercent).toBeLessThan(nothing.spentPercent / 2);

    const useless = runShift(incident, act(nothing.pagedAtMs, ...NO_HELP[incident].slice(0, 4)), seed);
    expect(useless.spentPercent).toBeGreaterThan(nothing.spentPercent - 0.05);
  });

  test('no wrong action helps by itself, and none alters the past', () => {
    const nothing = runShift(incident, [], 4);
    for (const action of Object.keys(ACTIONS)) {
      const shift = runShift(incident, act(110_000, action), 4);
      const untouchedS = shift.rollouts[0].landsMs / 1000 - 1;
      for (const [name, series] of Object.entries(nothing))
        if (series?.length === 360) expect(shift[name].slice(0, untouchedS), name).toEqual(series.slice(0, untouchedS));
      if (NO_HELP[incident].includes(action))
        expect(shift.spentPercent, action).toBeGreaterThan(nothing.spentPercent - 0.05);
    }
  });
});

test.each(SEEDS)('against a bad release, a restart and turning off retries do harm (seed %i)', (seed) => {
  const nothing = runShift('friday', [], seed);
  const noRetries = runShift('friday', act(100_000, 'retries'), seed);
  expect(runShift('friday', act(100_000, 'restart'), seed).spentPercent).toBeGreaterThan(nothing.spentPercent + 0.2);
  expect(noRetries.spentPercent).toBeGreaterThan(nothing.spentPercent + 1);
  const rescued =
    (sum(nothing.served, 130, 360) - sum(noRetries.served, 130, 360)) / sum(nothing.firstAttempts, 130, 360);
  expect(rescued).toBeCloseTo(0.25, 1);
});

test.each(SEEDS)('a restart ends the storm until the next burst (seed %i)', (seed) => {
  const { served, recoveredAtMs } = runShift('tuesday', act(75_000, 'restart'), seed);
  expect(sum(served, 120, 200) / 80).toBeGreaterThan(36);
  expect(recoveredAtMs).toBeNull();
});

test('changes go out one at a time, in the order decided', () => {
  const rollouts = rolloutsOf([...act(20_000, 'bound'), ...act(10_000, 'rollback'), ...act(200_000, 'restart')]);
  expect(rollouts.map(({ action, landsMs }) => [action, landsMs])).toEqual([
    ['rollback', 70_000],
    ['bound', 90_000],
    ['restart', 210_000],
  ]);
});

test('a decision in a replay forgets the later ones', () => {
  expect(decide([...act(5000, 'bound'), ...act(90_000, 'restart')], 'retries', 60_400)).toEqual([
    ...act(5000, 'bound'),
    ...act(60_000, 'retries'),
  ]);
});

test('the debrief charges a useless change for holding up the fix', async () => {
  const run = await play('drill#incident=friday&actions=110s:workers;110s:rollback');
  const alone = runShift('friday', act(110_000, 'rollback'), 1);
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
  for (const { reading } of [CAUSES, ...Object.values(LESSONS)].flatMap(Object.values)) {
    const [path, id] = `/${reading.path}`.split('#');
    const { label, entry } = chapters.find((chapter) => chapter.path === path);
    const { headings } = await renderText(entry);
    expect(reading.title).toBe(`${label}: ${headings.find(({ slug }) => slug === id)?.text}`);
  }
});
