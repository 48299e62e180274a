// The key under a figure's lanes. Where a lane's words would be cut, its events are numbered and the key has the words.
// It is laid out for the narrowest picture of its kind, so that its height holds still.
import { STILL_WIDTHS } from '#charts/layout.ts';
import { linearScale } from '#charts/scale.ts';
import { shorten, textWidth } from '#charts/text.ts';
import { isAssumedTime } from '../scenario/marks.ts';
import type { Params } from '../scenario/params.ts';
import { eventItems, withoutCompanions, type LaneItem } from './lane-items.ts';
import { lanesOf, NUMBER_PX } from './lane-layout.ts';
import { MARGINS_PX, narrowestLike, rowsFor } from './timeline-size.ts';

export const ASSUMED_TIME = 'time assumed';
export const KEY_ROW_PX = 19;
const GAP_PX = 12;
/** However much the system does, a lane gets this many if it has the events for them. */
const SURE_ROWS = 2;

export interface KeyEntry {
  /** With none, it explains the bars of this lane whose time is assumed. */
  number?: number;
  lane: 'trouble' | 'response';
  words: string;
  x: number;
  row: number;
}

export interface EventKey {
  /** By an event's place in `events`. */
  numbers: Map<number, number>;
  entries: KeyEntry[];
  height: number;
}

function areLegible(items: LaneItem[], lane: KeyEntry['lane'], p: Params, width: number): boolean {
  const x = linearScale([0, p.duration], [MARGINS_PX.left, width - MARGINS_PX.right]);
  const mostRows = Math.min(SURE_ROWS, rowsFor(lane, p, width));
  const room = { x, events: p.events, isFixed: true, mostRows };
  const { shown, hidden } = lanesOf([[lane, items]], { ...room, bounds: [x(0), width - 4] })[0]!;
  return hidden.length === 0 && shown.every(({ label, words }) => label?.text === words);
}

export function eventKeyOf(p: Params, givenWidth: number): EventKey {
  const width = givenWidth >= STILL_WIDTHS.wide ? STILL_WIDTHS.wide : narrowestLike(givenWidth);
  const lanes = (['trouble', 'response'] as const).map((lane) => ({
    lane,
    items: withoutCompanions(eventItems(p.events, lane, p), p.events).sort((a, b) => a.fromMs - b.fromMs),
  }));
  const numbered = lanes
    .flatMap(({ lane, items }) => (areLegible(items, lane, p, width) ? [] : items.map((item) => ({ ...item, lane }))))
    .map(({ event, lane, words }, at) => ({ event: event!, lane, words, number: at + 1 }));
  const guessed = lanes.filter(({ items }) => items.some(({ event }) => isAssumedTime(p.events[event!]!, p)));
  const wanted = [
    ...numbered,
    ...guessed.map(({ lane }, at) => ({ lane, words: at === guessed.length - 1 ? ASSUMED_TIME : '' })),
  ];
  let [x, row] = [0, 0];
  const entries = wanted.map((entry): KeyEntry => {
    const words = shorten(entry.words, width - NUMBER_PX);
    // A swatch with no words stays beside the next.
    if (x > 0 && x + NUMBER_PX + (words ? textWidth(words) : NUMBER_PX + textWidth(ASSUMED_TIME)) > width)
      [x, row] = [0, row + 1];
    const placed = { ...entry, words, x: Math.round(x), row };
    x += NUMBER_PX + (words ? textWidth(words) + GAP_PX : 0);
    return placed;
  });
  return {
    numbers: new Map(numbered.map(({ event, number }) => [event, number])),
    entries,
    height: entries.length > 0 ? (row + 1) * KEY_ROW_PX + 8 : 0,
  };
}
