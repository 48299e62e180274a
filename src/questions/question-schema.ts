// The shape of content/questions/<chapter>.yaml. docs/authoring.md explains each field.
import * as v from 'valibot';

const common = {
  id: v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]*$/, 'An id is lower-case words joined by hyphens.')),
  prompt: v.string(),
  hints: v.optional(v.array(v.string()), []),
};

const Choice = v.strictObject({
  ...common,
  kind: v.literal('choice'),
  options: v.pipe(
    v.array(v.strictObject({ text: v.string(), correct: v.optional(v.boolean(), false), why: v.string() })),
    v.minLength(2),
    v.check(
      (options) => options.filter((option) => option.correct).length === 1,
      'Exactly one option must be correct.',
    ),
  ),
});

const Typed = v.pipe(v.union([v.string(), v.number()]), v.transform(String));

const Numeric = v.strictObject({
  ...common,
  kind: v.literal('number'),
  unit: v.picklist(['number', '%', '/s', '×', 'duration']),
  answer: v.union([Typed, v.strictObject({ of: v.string(), show: v.string(), seeds: v.optional(v.number()) })]),
  /** In percent of the answer; for an availability, of its shortfall from 100. */
  tolerance: v.optional(v.pipe(v.number(), v.minValue(0)), 2),
  wrong: v.optional(v.array(v.strictObject({ answer: Typed, why: v.string() })), []),
  worked: v.string(),
});

const Sketch = v.strictObject({
  ...common,
  kind: v.literal('sketch'),
  of: v.string(),
  x: v.string(),
  y: v.string(),
  top: v.pipe(v.number(), v.gtValue(0)),
  worked: v.string(),
});

const Challenge = v.strictObject({
  ...common,
  kind: v.literal('challenge'),
  of: v.string(),
  may: v.record(v.string(), v.nullable(v.strictObject({ min: v.optional(Typed), max: v.optional(Typed) }))),
  goals: v.pipe(
    v.array(
      v.strictObject({
        show: v.string(),
        atLeast: v.optional(v.number()),
        atMost: v.optional(v.number()),
        never: v.optional(v.boolean()),
      }),
    ),
    v.minLength(1),
  ),
  seeds: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(20)), 5),
  solution: v.string(),
  cheat: v.string(),
  worked: v.string(),
});

export const QuestionFile = v.strictObject({
  predictions: v.pipe(v.array(v.variant('kind', [Choice, Numeric, Sketch])), v.minLength(1)),
  exercises: v.pipe(
    v.array(v.variant('kind', [Choice, Numeric, Challenge])),
    v.minLength(3),
    v.check((exercises) => exercises.some(({ kind }) => kind === 'challenge'), 'One exercise must be a challenge.'),
  ),
  teaching: v.strictObject({
    aims: v.array(v.string()),
    /** By figure name: what to do and ask while it is on the screen. */
    figures: v.record(v.string(), v.string()),
    misconceptions: v.array(v.strictObject({ belief: v.string(), answer: v.string() })),
  }),
});

export type WrittenFile = v.InferOutput<typeof QuestionFile>;
export type WrittenQuestion = WrittenFile['predictions' | 'exercises'][number];
export type Teaching = WrittenFile['teaching'];
