// Runs links while the site is built, for opening pictures and for numbers in the prose.
import { cardOf, type Card } from '#contract/card.ts';
import { loadWidget, WIDGET_IDS } from './definitions.ts';
import { evaluate, type Evaluation } from './evaluate.ts';
import { forOneOutage, outagePresets, withOutages } from '#lab/scenario/presets.ts';
import { readLink, splitLink, writeLink } from '#link/link.ts';
import type { Setting } from '#link/setting.ts';
import { openings, type Opening } from './openings.ts';

const OUTAGES = outagePresets(
  import.meta.glob<string>('../../content/outages/*.json', { query: '?raw', import: 'default', eager: true }),
);
const evaluations = new Map<string, Promise<Evaluation>>();

/** For a route with a page for each widget. */
export function widgetPaths(): { params: { id: string } }[] {
  return WIDGET_IDS.map((id) => ({ params: { id } }));
}

export async function loadCard(id: string): Promise<Card> {
  return withOutages(cardOf(id, await loadWidget(id)), OUTAGES);
}

function withSliders(card: Card, preset: string | null): Card {
  const sliders = Object.entries(card.presets[preset ?? '']?.sliders ?? {});
  const rescaled = Object.fromEntries(sliders.map(([name, slider]) => [name, { ...card.params[name]!, slider }]));
  return { ...card, params: { ...card.params, ...rescaled } };
}

/** An author's link must be flawless, so any notice about it stops the build. */
export async function readOwnLink(link: string): Promise<{ card: Card; setting: Setting }> {
  const { id, keys } = splitLink(link);
  const preset = new URLSearchParams(keys).get('preset');
  const card = forOneOutage(await loadCard(id), preset);
  const { setting, notices } = readLink(card, keys);
  if (notices.length > 0) throw new Error(`In "${link}": ${notices.join(' ')}`);
  return { card: withSliders(card, preset), setting };
}

export async function runAhead(link: string): Promise<{ opening: Opening; evaluation: Evaluation }> {
  const { card, setting } = await readOwnLink(link);
  const widget = await loadWidget(card.id);
  const key = `${card.id}#${writeLink(card, { ...setting, timeMs: null })}`;
  if (!evaluations.has(key)) evaluations.set(key, evaluate(widget, setting));
  const evaluation = await evaluations.get(key)!;
  const { finding, notices, offer, playback } = evaluation.a;
  openings[link] = { card, setting, finding, notices, offer, playback, evaluation: widget.heavy ? evaluation : null };
  return { evaluation, opening: openings[link] };
}
