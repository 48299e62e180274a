// How an island gets what the build knows of its figure. As a prop it would be sent with every island that needs it,
// in a form twice as long, so an island is told only a link, and its page carries the rest in Openings.astro.
import type { Card } from '#contract/card.ts';
import type { Offer, Playback } from '#contract/widget.ts';
import type { Setting } from '#link/setting.ts';
import type { Evaluation } from './evaluate.ts';
import { unfold } from './folded-json.ts';

/** What the build knows of a figure before any script runs. */
export interface Opening {
  card: Card;
  setting: Setting;
  finding: string;
  notices: string[];
  offer?: Offer | null;
  playback: Playback | null;
  /** Only for a heavy widget. */
  evaluation: Evaluation | null;
}

/** By link. The build adds to these as it runs each one. */
export const openings: Record<string, Opening> = {};

export function openingOf(link: string): Opening {
  if (!(link in openings)) Object.assign(openings, unfold(document.getElementById('openings')!.textContent));
  return openings[link]!;
}
