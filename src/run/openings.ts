// How an island gets what the build knows of its figure. As a prop it would be sent with every island that needs it,
// in a form twice as long, so an island is told only a link, and its page carries the rest in Openings.astro.
import type { Opening } from './build-time.ts';

/** By link. The build adds to these as it runs each one. */
export const openings: Record<string, Opening> = {};

export function openingOf(link: string): Opening {
  if (!(link in openings)) Object.assign(openings, JSON.parse(document.getElementById('openings')!.textContent));
  return openings[link]!;
}
