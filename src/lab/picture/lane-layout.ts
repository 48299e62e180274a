// The timeline's lanes, in pixels.
import type { Scale } from '#charts/scale.ts';
import { EVENT_KINDS } from '../scenario/event-kinds.ts';
import type { EventRow } from '../scenario/rows.ts';
import type { LaneItem, LaneName } from './lane-items.ts';
import { pack, shareRows, type Packed, type Wanted } from './lane-packing.ts';

export const ROW_PX = 26;
/** The least that a finger can be asked to hit. */
export const GRIP_PX = 24;
export const NUMBER_PX = 19;
const THINNEST_BAR_PX = 6;
const MARK_PX = 6;

export interface PlacedItem extends LaneItem, Wanted, Packed {
  /** Where the grip that moves it ends, and the one for its length begins. */
  splitX: number;
}

export interface Lane {
  name: LaneName;
  rows: number;
  shown: PlacedItem[];
  /** Those that found no room. */
  hidden: (LaneItem & Wanted)[];
}

function inPixels(item: LaneItem, { x, events, isFixed }: Room): Omit<PlacedItem, keyof Packed> {
  const [left, end] = [x(item.fromMs), x(item.untilMs)];
  if (item.event === undefined) {
    const bar = item.untilMs > item.fromMs && !item.momentsMs ? [left, end] : [left - MARK_PX, end + MARK_PX];
    const span = [bar[0]!, Math.max(bar[1]!, bar[0]! + THINNEST_BAR_PX)] as const;
    return { ...item, bar: span, reach: span, holdsWords: !item.momentsMs, splitX: span[1] };
  }
  const right = Math.max(end, left + (item.number ? NUMBER_PX - 1 : THINNEST_BAR_PX));
  if (isFixed) return { ...item, bar: [left, right], reach: [left, right], holdsWords: true, splitX: right };
  const hasLength = EVENT_KINDS[events[item.event]!.kind].cells.length !== undefined;
  // A short bar's grips stand out on either side of it.
  const splitX = hasLength && right - left >= 2 * GRIP_PX ? right - GRIP_PX : right;
  const reach = [Math.min(left, splitX - GRIP_PX), hasLength ? splitX + GRIP_PX : right] as const;
  return { ...item, bar: [left, right], reach, holdsWords: true, splitX };
}

interface Room {
  x: Scale;
  events: readonly EventRow[];
  mostRows: number;
  /** What a label may cover. */
  bounds: [left: number, right: number];
  /** An event that must be shown, however crowded its lane. */
  kept?: number;
  /** The events have no grips. */
  isFixed?: boolean;
}

export function lanesOf(given: [LaneName, LaneItem[]][], room: Room): Lane[] {
  const { mostRows, bounds, kept } = room;
  const wanted = given.map(([, items]) => items.map((item) => inPixels(item, room)));
  return shareRows(wanted, mostRows, bounds).map((rows, lane) => {
    let items = wanted[lane]!;
    let places = pack(items, rows, bounds);
    const lost = items.find(({ event }, at) => event !== undefined && event === kept && !places[at]);
    if (lost) places = pack((items = [lost, ...items.filter((item) => item !== lost)]), rows, bounds);
    return {
      name: given[lane]![0],
      rows,
      shown: items.flatMap((item, at) => (places[at] ? [{ ...item, ...places[at] }] : [])),
      hidden: items.filter((_, at) => !places[at]),
    };
  });
}
