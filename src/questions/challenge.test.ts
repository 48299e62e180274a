import { describe, expect, test } from 'vitest';
import { chapters } from '#book/outline.ts';
import { loadWidget } from '#run/definitions.ts';
import { evaluate } from '#run/evaluate.ts';
import { boundedCard, judge, settingOf } from './challenge.ts';
import { questionsOf, requireQuestion } from './questions.ts';
import { toJson } from '#contract/json.ts';
import { sampleOf } from '#tests/depth.ts';

const exercises = await Promise.all(chapters.map(async (chapter) => (await questionsOf(chapter)).exercises));
const challenges = exercises.flat().filter(({ kind }) => kind === 'challenge');

async function attempt(question, keys) {
  const widget = await loadWidget(question.card.id);
  return judge(question, settingOf(question, keys).params, (inputs) => evaluate(widget, inputs));
}

describe.each(sampleOf(challenges))('challenge $id', (question) => {
  test('fails as given', async () => {
    // One failed seed is enough, and the first is the one that the learner sees.
    expect(await attempt({ ...question, seeds: 1 }, '')).toMatchObject({ breaches: [], passed: false });
  });

  test('passes with its worked answer, on every seed', async () => {
    const verdict = await attempt(question, question.solution);
    expect(verdict).toMatchObject({ breaches: [], passed: true });
    expect(verdict.trials).toHaveLength(question.seeds);
  });

  test('reaches the page as it was built', () => {
    expect(JSON.parse(toJson(question))).toEqual(question);
  });

  test('rejects its cheat, which would otherwise meet the goals', async () => {
    const may = Object.fromEntries(Object.keys(question.card.params).map((name) => [name, {}]));
    expect(await attempt({ ...question, may, seeds: 1 }, question.cheat)).toMatchObject({ passed: true });
    const { breaches, passed } = await attempt(question, question.cheat);
    expect(breaches).not.toEqual([]);
    expect(passed).toBe(false);
  });
});

describe('the judge', async () => {
  const repairs = await requireQuestion('three-repairs');
  const scoring = (availabilities) => async (inputs) => ({
    a: { metrics: { availability: availabilities[inputs.seed - 1] } },
  });

  test('fails a setting that is lucky on all seeds but one', async () => {
    const { trials, passed } = await judge(
      { ...repairs, seeds: 3 },
      settingOf(repairs).params,
      scoring([100, 99, 100]),
    );
    expect(trials.map(({ results }) => results[0].met)).toEqual([true, false, true]);
    expect(passed).toBe(false);
  });

  test('does not take "never" for a small number', async () => {
    const question = { ...repairs, seeds: 1, goals: [{ ...repairs.goals[0], atLeast: undefined, atMost: 30 }] };
    expect((await judge(question, settingOf(repairs).params, scoring([null]))).passed).toBe(false);
  });

  test('names a bound that was passed', async () => {
    expect((await attempt(repairs, 'copies=3&shared=0')).breaches).toEqual([expect.stringContaining('at least 2%')]);
  });

  test('gives the controls the bounds, and takes "none" away under a maximum', async () => {
    const { shared } = boundedCard(repairs).params;
    expect([shared.min, shared.slider[0]]).toEqual([2, 2]);
    const socket = challenges.find(({ card }) => card.id === 'stuck-socket');
    const { timeout } = boundedCard({ ...socket, may: { timeout: { max: 2000 } } }).params;
    expect([timeout.none, timeout.slider.at(-1)]).toEqual([undefined, 2000]);
  });
});
