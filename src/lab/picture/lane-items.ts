// What stands in the timeline's lanes.
import { formatCompact } from '#quantities/format.ts';
import { amountWords, checksOf } from '../model/agreement.ts';
import { episodesOf, type EpisodeKind } from '../model/episodes.ts';
import { eventWords } from './event-words.ts';
import { endOf, isResponse } from '../scenario/event-kinds.ts';
import { areCompanions, nameOf } from '../scenario/event-names.ts';
import type { Params } from '../scenario/params.ts';
import type { EventRow } from '../scenario/rows.ts';
import type { Run } from './pane.ts';
import { shortName } from './short-name.ts';

export const LANE_NAMES = { trouble: 'Trouble', system: 'System', response: 'Response' };
export type LaneName = keyof typeof LANE_NAMES;

export interface LaneItem {
  fromMs: number;
  untilMs: number;
  words: string;
  /** Its place in `events`, if it is one. */
  event?: number;
  /** It is drawn with this in place of its words, which are in the key. */
  number?: number;
  /** An earlier event already bears its name. */
  isEcho?: boolean;
  kind?: EpisodeKind | 'seen';
  momentsMs?: number[];
}

const LONGEST_NAME_PX = 110;
/** Where there is no room for all, the earlier of these stay. */
const BY_WEIGHT: LaneItem['kind'][] = [
  'seen',
  'paged',
  'recovered',
  'relapsed',
  'crashing',
  'failingOpen',
  'scaling',
  'holdingBack',
  'unready',
];

export const laneOf = (event: EventRow): LaneName => (isResponse(event) ? 'response' : 'trouble');

/** A block that has no end of its own lasts until traffic is admitted. */
function drawnEndOf(event: EventRow, events: readonly EventRow[]): number {
  if (event.kind !== 'block' || event.length < Infinity) return endOf(event);
  const admits = events.filter(
    ({ kind, service, from }) => kind === 'admit' && service === event.service && from > event.from,
  );
  return Math.min(...admits.map(({ from }) => from));
}

export function eventItems(events: readonly EventRow[], lane: LaneName, p: Params): LaneItem[] {
  return events.flatMap((event, index) => {
    if (laneOf(event) !== lane) return [];
    const [fromMs, untilMs] = [Math.min(event.from, p.duration), Math.min(drawnEndOf(event, events), p.duration)];
    const words = `${event.service && `${shortName(event.service, LONGEST_NAME_PX)}: `}${eventWords(event)}`;
    const name = nameOf(event, events);
    const isEcho = name !== '' && events.findIndex((other) => areCompanions(event, other, events)) < index;
    return [{ fromMs, untilMs, words: name || words, event: index, isEcho }];
  });
}

/** Where events cannot be edited, those with one start and one tag or name are drawn as the first of them. */
export function withoutCompanions(items: LaneItem[], events: readonly EventRow[]): LaneItem[] {
  return items.filter(
    (item) => items.find(({ event }) => areCompanions(events[event!]!, events[item.event!]!, events)) === item,
  );
}

/** What the system did, and what the reader saw it do. */
export function systemItems({ params, result }: Run): LaneItem[] {
  const seen = checksOf(result, params).map(({ measure, atMs, seen, modelled }): LaneItem => {
    const model = measure === 'depth' ? formatCompact(Math.round(modelled!)) : amountWords(measure, modelled);
    const words = `seen: ${amountWords(measure, seen)} ${measure === 'depth' ? 'queued' : 'wait'}; model: ${model}`;
    return { fromMs: atMs, untilMs: atMs, words, kind: 'seen' };
  });
  return [...seen, ...episodesOf(result, params)].sort((a, b) => BY_WEIGHT.indexOf(a.kind) - BY_WEIGHT.indexOf(b.kind));
}
