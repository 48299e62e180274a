// Where each followed request is at one moment.
import { range } from 'd3-array';
import { FATES } from '#sims/record/fate.ts';
import type { Spans } from '#sims/record/spans.ts';
import type { MarkKind } from '#charts/marks.ts';

/** A request that sets off on its way in or out. */
type Flight = { span: number; atMs: number };

const MOST_TO_FOLLOW = 300;

/** Whether a run is small enough to draw request by request. */
export function canFollow(spans: Spans): boolean {
  return spans.stride === 1 && spans.arrivedMs.length <= MOST_TO_FOLLOW;
}

/** A flight to or from the server takes no time in the model, and `flightMs` in the picture. */
export function flightsOf(spans: Spans, flightMs: number, usualInFlight: number): Record<'coming' | 'going', Flight[]> {
  const { arrivedMs, leftMs, request, retry, worker, stride } = spans;
  const everyOf = (count: number): number =>
    Math.ceil((count * flightMs) / (arrivedMs.at(-1) || 1) / usualInFlight) || 1;
  // Each stream is thinned by number, which keeps the same marks in view from frame to frame. First tries are
  // thinned apart from the rest, or a storm of retries would hide them.
  const everySpan = everyOf(arrivedMs.length);
  const everyRequest = everyOf(request[retry.lastIndexOf(0)]! / stride);
  const everyAnswer = canFollow(spans) ? 1 : 4 * everyRequest + 1;

  const isComing = (span: number): boolean =>
    (retry[span] ? span % everySpan : (request[span]! / stride) % everyRequest) === 0;
  const isGoing = (span: number): boolean =>
    leftMs[span]! < Infinity && span % (worker[span]! < 0 ? everySpan : everyAnswer) === 0;
  const all = range(arrivedMs.length);
  const going = all.filter(isGoing).map((span) => ({ span, atMs: leftMs[span]! }));
  return {
    coming: all.filter(isComing).map((span) => ({ span, atMs: arrivedMs[span]! - flightMs })),
    going: going.sort((a, b) => a.atMs - b.atMs),
  };
}

export function markAt(spans: Spans, span: number, timeMs: number): MarkKind {
  if (timeMs >= spans.leftMs[span]!) {
    const fate = FATES[spans.fate[span]!];
    return fate === 'served' ? 'served' : fate === 'wasted' ? 'late' : 'refused';
  }
  return timeMs >= spans.abandonedAtMs[span]! ? 'late' : spans.retry[span]! > 0 ? 'retry' : 'waiting';
}

/** How many requests one mark must stand for, in round numbers, for `count` to fit in `slots`. */
export function requestsPerMark(count: number, slots: number): number {
  for (let decade = 1; ; decade *= 10)
    for (const digit of [1, 2, 3, 5]) if (count <= slots * digit * decade) return digit * decade;
}
