// What holds for every widget. A new folder in src/widgets joins by itself.
import * as fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { Refusal } from '#sims/kernel/limits.ts';
import { stopsOf } from '#contract/stops.ts';
import { readValue, showValue, writeValue } from '#contract/values.ts';
import { cardOf } from '#contract/card.ts';
import { loadWidget, WIDGET_IDS } from '#run/definitions.ts';
import { evaluate } from '#run/evaluate.ts';
import { readLink, RESERVED_KEYS, writeLink } from '#link/link.ts';
import { openingSetting } from '#link/setting.ts';
import { loadViews } from '#figure/views.ts';
import { casesOf, sampleOf } from './depth.ts';
import { draw, expectSound, NOISE } from './sound.ts';

/** The values that a parameter's control offers. */
function offered(param) {
  if (param.kind === 'choice') return Object.keys(param.options);
  if (param.kind === 'toggle') return [false, true];
  return param.slider ? stopsOf(param) : [param.default];
}

async function runOrRefuse(widget, setting) {
  try {
    return (await evaluate(widget, setting)).a;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).not.toMatch(NOISE);
    return null;
  }
}

const SAMPLED = sampleOf(WIDGET_IDS);
let elsewhere;
/** From another process, since some models remember their runs. */
function fingerprintsElsewhere() {
  elsewhere ??= execFileSync(process.execPath, ['src/cli/main.ts', 'run', ...SAMPLED], { encoding: 'utf8' });
  return elsewhere
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).fingerprint);
}

describe.each(WIDGET_IDS)('widget %s', (id) => {
  async function load() {
    const widget = await loadWidget(id);
    return { widget, card: cardOf(id, widget), views: await loadViews(id) };
  }

  test('describes itself in plain data', async () => {
    const { card } = await load();
    expect(structuredClone(card)).toEqual(card);
    for (const part of ['presets', 'assumptions', 'metrics', 'columns'])
      expect(Object.keys(card[part]), part).not.toEqual([]);
    for (let version = 2; version <= card.version; version++) expect(card.changes[version]).toBeTruthy();
    for (const [name, param] of Object.entries(card.params)) {
      expect(RESERVED_KEYS).not.toContain(name);
      expect(name).toMatch(/^[a-z][a-zA-Z0-9]*$/);
      for (const value of [param.default, ...offered(param)]) {
        expect(readValue(param, writeValue(param, value)), name).toEqual({ value });
        if (param.kind !== 'choice') expect(readValue(param, showValue(param, value)), name).toEqual({ value });
      }
    }
  });

  test('each preset survives a link, and draws at every width with no jump in height', async () => {
    const { widget, card, views } = await load();
    let previous;
    for (const preset of [undefined, ...sampleOf(Object.keys(card.presets))]) {
      const setting = openingSetting(card, preset);
      expect(readLink(card, writeLink(card, setting)), preset).toEqual({ setting, notices: [] });
      const { a } = await evaluate(widget, setting);
      expect(a.table.length, preset).toBeGreaterThan(0);
      if (widget.heavy) expect(JSON.parse(JSON.stringify(a.result))).toEqual(a.result);
      const run = structuredClone(a);
      const [wide, medium, narrow] = expectSound(views, run);
      expect(medium, `${preset}: height at 560 and 860 px`).toBe(wide);
      expect(draw(views, run, 559, 0), `${preset}: height at 300 and 559 px`).toBe(narrow);
      if (previous) draw(views, run, 420, 0, previous);
      previous = run;
    }
  });

  if (!SAMPLED.includes(id)) return;

  test('a run depends on its parameters and seed alone', async () => {
    const { widget, card } = await load();
    const setting = openingSetting(card);
    const [other, first] = [await evaluate(widget, { ...setting, seed: 2 }), await evaluate(widget, setting)];
    expect(first.fingerprint).toBe(fingerprintsElsewhere()[SAMPLED.indexOf(id)]);
    expect(other.fingerprint !== first.fingerprint, 'the seed changes the metrics or table').toBe(card.random);
  });

  test('settings from the controls, their ends included, run soundly or are refused', async () => {
    const { widget, card, views } = await load();
    const opening = openingSetting(card);
    const change = fc.constantFrom(...Object.entries(card.params)).chain(([name, param]) => {
      const values = offered(param);
      const least = typeof param.min === 'number' ? [param.min] : [];
      return fc
        .oneof(fc.constantFrom(...values), fc.constantFrom(values[0], values.at(-1), ...least))
        .map((value) => [name, value]);
    });
    let ran = 0;
    const property = fc.asyncProperty(fc.array(change, { minLength: 1, maxLength: 4 }), async (changes) => {
      const setting = { ...opening, params: { ...opening.params, ...Object.fromEntries(changes) } };
      expect(readLink(card, writeLink(card, setting)).setting).toEqual(setting);
      const run = await runOrRefuse(widget, setting);
      if (!run) return;
      ran++;
      expectSound(views, run);
    });
    const numRuns = casesOf(widget.heavy ? 4 : 25);
    await fc.assert(property, { seed: 1, numRuns, endOnFailure: true });
    expect(ran, 'settings that were not refused').toBeGreaterThanOrEqual(numRuns / 2);
  });
});
