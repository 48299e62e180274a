import { expect, test } from 'vitest';
import { pointAsText } from '#book/quote-model.ts';
import { readMdx } from '#book/read-mdx.ts';
import { loadCard } from '#run/build-time.ts';
import { toJson } from '#contract/json.ts';
import { PlanFile } from './plan-schema.ts';
import { readPlan, timeOf } from './plans.ts';

const catalogue = { figures: { storm: {} }, questions: {}, readings: { nines: { path: '/chapters/nines/' } } };
const part = { title: 'Part', minutes: 45, do: 'Talk.' };
const plan = (...parts) =>
  readPlan(
    'mine',
    PlanFile.parse({
      title: 'Mine',
      summary: 'A plan.',
      minutes: 90,
      aims: ['Learn.'],
      before: [],
      misconceptions: [],
      parts,
    }),
    catalogue,
  );

test('a plan’s parts get their times from their lengths', () => {
  const read = plan(part, { ...part, show: [{ figure: 'storm' }] });
  expect(read.parts.map((each) => timeOf(read, each))).toEqual(['0:00 to 0:45', '0:45 to 1:30']);
});

test.each([
  [{ minutes: 50 }, 'Its parts take 95 minutes, and it promises 90'],
  [{ show: [{ figure: 'calm' }] }, 'figure "calm"'],
  [{ show: [{ question: 'why' }] }, 'question "why"'],
  [{ show: [{ drill: 'nines' }] }, 'drill "nines"'],
  [{ read: ['preface'] }, 'chapter "preface"'],
  [{ read: ['counting-nines', 'asking-again', 'spending-the-budget', 'order-api'] }, 'minutes of reading'],
])('a faulty plan stops the build (%j)', (changes, cause) => {
  expect(() => plan(part, { ...part, ...changes })).toThrow(cause);
});

test('a chapter’s closing points become plain sentences, with the model’s numbers', async () => {
  const body = `Text.\n\n## What to remember\n\n- Count **goodput**.<Cite id="x" /> See [this](/w/).\n- It makes <Num of="amplification#layers=3&retries=3" show="attempts" /> calls.\n`;
  expect(await Promise.all(readMdx(body).points.map(pointAsText))).toEqual([
    'Count goodput. See this.',
    'It makes 64 calls.',
  ]);
});

test('the catalogue keeps a limit of "none" through JSON', async () => {
  const card = await loadCard('order-api');
  expect(card.params.limit.default).toBe(Infinity);
  expect(JSON.parse(toJson({ cards: { card } })).cards.card).toEqual(card);
});
