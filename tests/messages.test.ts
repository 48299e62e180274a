// A reader sees labels and never keys, so no refusal, notice or finding may name one.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '#sims/kernel/limits.ts';
import { defaultsOf } from '#contract/params.ts';
import { stopsOf } from '#contract/stops.ts';
import { loadWidget, WIDGET_IDS } from '#run/definitions.ts';
import { evaluate } from '#run/evaluate.ts';
import { casesOf, sampleOf } from './depth.ts';

const keysIn = (params) =>
  Object.entries(params).flatMap(([name, { options = {}, fields = {} }]) => [
    name,
    ...Object.keys(options),
    ...keysIn(fields),
  ]);

function keysNamed(widget, words) {
  const keys = [...keysIn(widget.params), ...Object.keys({ ...widget.presets, ...widget.metrics, ...widget.columns })];
  return (words.match(/\b[a-z]+[A-Z]\w*/g) ?? []).filter((word) => keys.includes(word));
}

/** What a control offers, or with `isTyped` the ends of what can be typed. A list has one field changed throughout. */
function valuesOf(param, isTyped) {
  if (param.kind === 'choice') return Object.keys(param.options);
  if (param.kind === 'toggle') return [false, true];
  if (param.kind === 'text') return [param.default, '', 'other'];
  if (param.kind === 'list') {
    const rows = param.default.length > 0 ? param.default : [defaultsOf(param.fields)];
    return Object.entries(param.fields).flatMap(([name, field]) =>
      valuesOf(field, isTyped).map((value) => rows.map((row) => ({ ...row, [name]: value }))),
    );
  }
  if (isTyped) return [param.min, param.max];
  return param.slider ? stopsOf(param) : [param.default];
}

const UNDER_WAY = new Error('The run was accepted.');

function stopOnceUnderWay() {
  throw UNDER_WAY;
}

async function wordsOf(widget, changes, progress) {
  const inputs = { params: { ...defaultsOf(widget.params), ...changes }, seed: 1, b: null, data: null };
  try {
    const { finding, notices, offer } = (await evaluate(widget, inputs, { progress })).a;
    return [finding, ...notices, offer?.label].join(' ');
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    if (error === UNDER_WAY) return '';
    throw error;
  }
}

test('a key is noticed, and a real system’s setting is not', async () => {
  expect(keysNamed(await loadWidget('percentiles'), 'Raise tailA, or maxAttempts.')).toEqual(['tailA']);
});

describe.each(sampleOf(WIDGET_IDS))('widget %s', (id) => {
  async function check({ isTyped, numRuns }) {
    const widget = await loadWidget(id);
    const change = fc
      .constantFrom(...Object.entries(widget.params))
      .chain(([name, param]) => fc.tuple(fc.constant(name), fc.constantFrom(...valuesOf(param, isTyped))));
    const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 3 }), async (changes) => {
      const words = await wordsOf(widget, Object.fromEntries(changes), isTyped ? stopOnceUnderWay : undefined);
      expect(keysNamed(widget, words), words).toEqual([]);
    });
    // Most refusals take only one value, so each end is also tried alone.
    const ends = Object.entries(widget.params).flatMap(([name, param]) =>
      isTyped && 'min' in param ? valuesOf(param, true).map((value) => [[[name, value]]]) : [],
    );
    await fc.assert(property, {
      seed: 2,
      examples: ends,
      numRuns: ends.length + casesOf(numRuns(widget)),
      endOnFailure: true,
    });
  }

  test('names no key at settings that its controls offer', () =>
    check({ isTyped: false, numRuns: ({ heavy }) => (heavy ? 2 : 15) }));

  // Such runs can be huge, and a refusal comes before the run, so a simulation is stopped as it starts.
  test('names no key at the ends of what can be typed', () => check({ isTyped: true, numRuns: () => 20 }));
});
