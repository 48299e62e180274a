import { getEntry } from 'astro:content';
import { describe, expect, test } from 'vitest';
import { chapters } from '#book/outline.ts';
import { feedbackOn } from './marking.ts';
import { isRightNumber, readAnswer, showAnswer } from './numeric.ts';
import { allQuestionsOf, checkIds, questionsOf, requireQuestion, resolveChapter } from './questions.ts';
import { drawLine, finishSketch, isCloseSketch, SKETCH_POINTS } from './sketch.ts';

test.each(chapters)('$slug has a prediction and three exercises, one a challenge', async (chapter) => {
  const { predictions, exercises } = await questionsOf(chapter);
  expect(predictions.length).toBeGreaterThan(0);
  expect(exercises.length).toBeGreaterThanOrEqual(3);
  expect(exercises.map(({ kind }) => kind)).toContain('challenge');
});

test('every numeric answer is accepted as the book prints it', async () => {
  const questions = (await Promise.all(chapters.map(allQuestionsOf))).flat().filter(({ kind }) => kind === 'number');
  const refused = questions.filter(
    (one) => !isRightNumber(one, readAnswer(one.unit, showAnswer(one.unit, one.answer)).value),
  );
  expect(refused.map(({ id }) => id)).toEqual([]);
});

describe('the build refuses', async () => {
  const chapter = chapters.find(({ slug }) => slug === 'counting-nines');
  const { data } = await getEntry('questions', chapter.slug);
  const MONTH = 'month-at-three-and-a-half';

  test.each([
    ['an unplaced prediction', 'two-copies', { id: 'elsewhere' }, /<Predict id="elsewhere"/],
    ['an unknown metric', MONTH, { answer: { of: 'nines', show: 'nope' } }, /has no "nope"/],
    ['an answer of another unit', MONTH, { unit: '%', wrong: [] }, /Its unit is %/],
    ['a wrong answer that would pass', MONTH, { wrong: [{ answer: '21.5 min', why: '' }] }, /within the tolerance/],
    ['an unknown parameter', 'three-repairs', { may: { nope: null } }, /"may" names "nope"/],
    ['a bad bound', 'three-repairs', { may: { copies: { max: 'many' } } }, /max of "copies"/],
    ['a bad link', 'three-repairs', { solution: 'copys=3' }, /copys/],
    ['an unknown goal', 'three-repairs', { goals: [{ show: 'nope', atMost: 1 }] }, /has no "nope"/],
    ['an empty goal', 'three-repairs', { goals: [{ show: 'availability' }] }, /needs atLeast/],
  ])('%s', async (_, id, changes, message) => {
    const file = structuredClone(data);
    Object.assign(
      [...file.predictions, ...file.exercises].find((question) => question.id === id),
      changes,
    );
    await expect(resolveChapter(chapter, file)).rejects.toThrow(message);
  });

  test('a note on a figure that is not there', async () => {
    const file = structuredClone(data);
    file.teaching.figures.nope = '';
    await expect(resolveChapter(chapter, file)).rejects.toThrow(/teaching.figures names "nope"/);
  });

  test('an id used twice', () => {
    const files = Object.entries({ one: ['a', 'b'], two: ['a'] });
    expect(() => checkIds(files)).toThrow(/one.yaml and .*two.yaml: Two questions have the id "a"/);
  });
});

test.each([
  ['month-at-three-and-a-half', ['21.6 min', '21 min 36 s', '0.36h', '1296 seconds', '22m'], ['21 min', '21.6 s']],
  ['eight-dependencies', ['99.6', '99,6 %', '99.601%'], ['99.5', '99.62', '100']],
  ['sale-budget', ['11.6%', '12%', '12'], ['10%', '11%', '12.0%', '12.1%', '13%']],
  ['workers-all-stuck', ['6 min 40 s', '6.7 min', '7 min'], ['6 min', '7.0 min', '410 s', '8 min']],
  ['stuck-socket-worst-case', ['11.5 s', '12 s'], ['11 s', '10 s']],
  ['outage-to-availability', ['99.7%'], ['100%', '99%', '99.69%']],
  ['three-layers', ['64'], ['60', '65']],
  ['factor-for-a-week', ['3.4'], ['3', '3.5']],
])('%s takes units, a tolerance and fair rounding', async (id, right, wrong) => {
  const question = await requireQuestion(id);
  const isRight = (typed) => isRightNumber(question, readAnswer(question.unit, typed).value, typed);
  expect([...right, ...wrong].filter(isRight)).toEqual(right);
});

test('a foreseen mistake gets its own explanation, and another gets a direction', async () => {
  const question = await requireQuestion('month-at-three-and-a-half');
  const why = (answer) => feedbackOn(question, { kind: 'number', answer, right: false }).why;
  expect(why(43 * 60_000)).toBe(question.wrong[1].why);
  expect(why(60_000)).toBe('1 min is too low.');
});

describe('a sketch', async () => {
  const question = await requireQuestion('backlog-sketch');
  const blank = Array(SKETCH_POINTS).fill(null);
  const sketchOf = (perS) => blank.map((_, at) => (100 * perS(at * 10)) / question.top);

  test('is finished only once it reaches both sides', () => {
    expect(finishSketch(drawLine(blank, [0, 10], [15, 40]))).toBeNull();
    expect(
      finishSketch(drawLine(drawLine(blank, [10, 20], [1, 20]), [20, 40], [28, 40])).filter((_, at) => at % 15 === 0),
    ).toEqual([20, 30, 40]);
  });

  test('shows the collapse when the burst comes, and not a span before', () => {
    expect(question.curve.find(([, perS]) => perS < 60)[0]).toBe(60);
    expect(question.curve.findLast(([, perS], at) => perS > 60 && question.curve[at + 1]?.[1] < 60)[0]).toBe(60);
    expect(question.curve.at(-1)[0]).toBe(300);
  });

  test('is close if it has the collapse, and not if it has the plateau', () => {
    expect(
      isCloseSketch(
        question,
        sketchOf((s) => (s > 60 && s < 160 ? 0 : 80)),
      ),
    ).toBe(true);
    expect(
      isCloseSketch(
        question,
        sketchOf((s) => (s > 60 && s < 160 ? 100 : 80)),
      ),
    ).toBe(false);
  });
});
