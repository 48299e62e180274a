import { isNarrow, STILL_WIDTHS } from '#charts/layout.ts';
import { reportedOf } from '../model/reported.ts';
import type { Params } from '../scenario/params.ts';
import { laneOf, type LaneName } from './lane-items.ts';
import { ROW_PX } from './lane-layout.ts';
import { MOST_ROWS } from './lane-packing.ts';

/** Above the chart, for its unit and the pins; and below it, for the times. */
export const HEAD_PX = 27;
export const AXIS_PX = 24;
export const LEAST_CHART_PX = 64;
export const STRIP_PX = 110;
const EASY_CHART_PX = 140;
export const MARGINS_PX = { left: 66, right: 18 };
/** A reported moment's flag, the room for its line to reach its time, and the row for its words. */
export const FLAG_PX = 24;
export const FAN_PX = 10;
export const CAPTION_PX = 20;
const NARROWEST_PX = 280;

export const narrowestLike = (width: number): number => (isNarrow(width) ? NARROWEST_PX : STILL_WIDTHS.medium);

export function flagRows(p: Params, width: number): number {
  const perRow = Math.floor(narrowestLike(width) / FLAG_PX);
  return Math.ceil(reportedOf(p).filter(({ drawn }) => drawn).length / perRow);
}

/** What the reported moments add above the chart. */
export function reportedHeight(p: Params, width: number): number {
  const rows = p.offer === '' ? flagRows(p, width) : 0;
  return rows && CAPTION_PX + rows * FLAG_PX + FAN_PX;
}

export function rowsFor(lane: LaneName, { events }: Params, width: number): number {
  return Math.min(
    MOST_ROWS,
    Math.ceil(events.filter((event) => laneOf(event) === lane).length / (isNarrow(width) ? 1 : 2)),
  );
}

/** What the timeline takes if it is given no height. It does not depend on the run, so it holds still as that comes in. */
export function easyTimelineHeight(p: Params, width: number): number {
  return (
    reportedHeight(p, width) +
    HEAD_PX +
    EASY_CHART_PX +
    AXIS_PX +
    (rowsFor('trouble', p, width) + 1 + rowsFor('response', p, width)) * ROW_PX
  );
}
