// What a scene shows at one moment.
import { bisector, bisectRight } from 'd3-array';
import type { Spans } from '#sims/record/spans.ts';

/** The requests in the server, oldest first. */
export function presentAt(
  { arrivedMs, startedMs, leftMs }: Spans,
  timeMs: number,
): Record<'queued' | 'working', number[]> {
  const [queued, working]: [number[], number[]] = [[], []];
  for (let span = 0; arrivedMs[span]! <= timeMs; span++)
    if (leftMs[span]! > timeMs) (startedMs[span]! <= timeMs ? working : queued).push(span);
  return { queued, working };
}

/** How many of these events, which are in order, have happened by a time. */
export const countBy = bisector(({ atMs }: { atMs: number }) => atMs).right;

/** The events of the last `flightMs`, each with how far its mark has gone, from 0 to 1. */
export function flightsAt<Event extends { atMs: number }>(
  events: readonly Event[],
  timeMs: number,
  flightMs: number,
): [event: Event, part: number][] {
  const recent = events.slice(countBy(events, timeMs - flightMs), countBy(events, timeMs));
  return recent.map((event) => [event, (timeMs - event.atMs) / flightMs]);
}

/** The time to draw a scene at: it follows the readout, but shows each of these changes, which are in order, at once. */
export function sceneTimeMs(changesMs: ArrayLike<number>, timeMs: number, readoutMs: number): number {
  return Math.max(readoutMs, changesMs[bisectRight(changesMs, timeMs) - 1] ?? 0);
}
