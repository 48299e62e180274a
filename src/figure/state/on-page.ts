import { untrack } from 'svelte';
import { FigureState } from './figure-state.svelte.ts';
import { keepAt, keptAt, onLeaving } from './in-tab.ts';
import { openingOf } from '#run/openings.ts';

const figures = new Map<string, FigureState>();

/**
 * The one owner of a named figure's setting. The figure, a number in a sentence and a listing each ask for it as they
 * hydrate, in any order. It starts from what the reader had set before a reload or the back button.
 */
export function figureOnPage(name: string, link: string): FigureState {
  if (import.meta.env.SSR) return new FigureState(openingOf(link));
  const known = figures.get(name);
  if (known) return known;
  const figure = new FigureState(openingOf(link));
  const place = `figure:${name}`;
  const { keys, filesKey } = keptAt(place);
  if (keys) untrack(() => figure.restore(keys, filesKey));
  onLeaving(() => keepAt(place, figure));
  figures.set(name, figure);
  return figure;
}
