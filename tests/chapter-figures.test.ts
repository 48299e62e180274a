// A control that leaves a figure's finding alone teaches that the control does not matter.
import { describe, expect, test } from 'vitest';
import { Refusal } from '#sims/kernel/limits.ts';
import { chapters, tagsOf } from '#book/outline.ts';
import { stopsOf } from '#contract/stops.ts';
import { readOwnLink, runAhead } from '#run/build-time.ts';
import { loadWidget } from '#run/definitions.ts';
import { evaluate } from '#run/evaluate.ts';
import { sampleOf } from './depth.ts';

const draggedNumbers = chapters.flatMap((chapter) => tagsOf(chapter, 'Drag').map(({ attributes }) => attributes));

/** The figure's own controls, and the numbers in the prose that drive it. */
function controlsOf({ name, controls = '' }) {
  const dragged = draggedNumbers.filter(({ of }) => of === name).map(({ param }) => param);
  return [...new Set([...controls.split(' ').filter(Boolean), ...dragged])];
}

/** What a reader can set the control to. A slider's ends come first, as the likeliest to matter. */
function valuesOf(param, opening) {
  if (param.kind === 'choice') return Object.keys(param.options);
  if (param.kind === 'toggle') return [!opening];
  if (param.kind === 'text') return ['', `${opening}x`, opening.replace(/[a-z]/, 'x')];
  if (param.kind === 'list') return opening.map((_, index) => opening.toSpliced(index, 1));
  const stops = stopsOf(param);
  return [stops[0], stops.at(-1), ...stops.slice(1, -1)];
}

/** Null for a setting that is refused, which is no finding. */
async function findingOf(widget, setting, changes) {
  try {
    return (await evaluate(widget, { ...setting, params: { ...setting.params, ...changes } })).a.finding;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** A control that is marked as unused gets its chance once another of the figure's controls has brought it into use. */
function bringingIntoUse({ usedWhen }, params, controls) {
  const isWaiting = usedWhen && controls.includes(usedWhen.param) && !usedWhen.is.includes(params[usedWhen.param]);
  return isWaiting ? { [usedWhen.param]: usedWhen.is[0] } : null;
}

describe.each(sampleOf(chapters.flatMap(({ figures }) => figures)))('figure $number, $name', (figure) => {
  const controls = controlsOf(figure);

  test('opens with a finding', async () => {
    expect((await runAhead(figure.link)).evaluation.a.finding).toMatch(/\S/);
  });

  test.each(controls)('%s can change the finding', async (name) => {
    const { card, setting } = await readOwnLink(figure.link);
    const widget = await loadWidget(card.id);
    const first = bringingIntoUse(card.params[name], setting.params, controls);
    const before = first ? await findingOf(widget, setting, first) : (await runAhead(figure.link)).evaluation.a.finding;
    let after = before;
    for (const value of valuesOf(card.params[name], setting.params[name])) {
      after = (await findingOf(widget, setting, { ...first, [name]: value })) ?? before;
      if (after !== before) break;
    }
    expect(after).not.toBe(before);
  });
});
