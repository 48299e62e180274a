// What a reader has set on a figure that has no address of its own, kept until the tab closes.
import { hashOf } from '#contract/hash.ts';
import { keepInTab, keptInTab } from '#controls/tab-storage.ts';
import type { FigureState } from './figure-state.svelte.ts';

/** The place of one link, so that no other link finds what is kept there. */
export const placeOfLink = ({ card }: FigureState, keys: string): string => `link:${card.id}:${hashOf(keys)}`;

export function keepAt(place: string, figure: FigureState): void {
  keepInTab(place, figure.setting === figure.opening.setting ? '' : figure.link);
  keepInTab(`files:${place}`, String(figure.files.key ?? ''));
}

export function keptAt(place: string): { keys: string; filesKey: number | null } {
  return { keys: keptInTab(place), filesKey: Number(keptInTab(`files:${place}`)) || null };
}

/** A phone may discard a hidden tab with no other warning. */
export function onLeaving(keep: () => void): void {
  addEventListener('pagehide', keep);
  document.addEventListener('visibilitychange', keep);
}
