// Where each followed request is at one moment.
import { FATES } from '#sims/record/fate.ts';
import type { Spans } from '#sims/record/spans.ts';
import type { MarkKind } from '#charts/marks.ts';

interface Moment {
  /** Oldest first. */
  queued: number[];
  working: number[];
  /** On their way in or out. `part` runs from 0 to 1. */
  coming: [span: number, part: number][];
  going: [span: number, part: number][];
}

const MOST_TO_FOLLOW = 300;

/** Whether a run is small enough to draw request by request. */
export function canFollow(spans: Spans): boolean {
  return spans.stride === 1 && spans.arrivedMs.length <= MOST_TO_FOLLOW;
}

/** A flight to or from the server takes no time in the model, and `flightMs` in the picture. */
export function momentAt(spans: Spans, timeMs: number, flightMs: number, usualInFlight: number): Moment {
  const { arrivedMs, startedMs, leftMs, request, retry, worker, stride } = spans;
  const everyOf = (count: number): number =>
    Math.ceil((count * flightMs) / (arrivedMs.at(-1) || 1) / usualInFlight) || 1;
  // Each stream is thinned by number, which keeps the same marks in view from frame to frame. First tries are
  // thinned apart from the rest, or a storm of retries would hide them.
  const everySpan = everyOf(arrivedMs.length);
  const everyRequest = everyOf(request[retry.lastIndexOf(0)]! / stride);
  const everyAnswer = canFollow(spans) ? 1 : 4 * everyRequest + 1;
  const moment: Moment = { queued: [], working: [], coming: [], going: [] };
  const fly = (flights: Moment['coming'], span: number, part: number, isPicked: boolean): void => {
    if (part < 1 && isPicked && flights.length < 6 * usualInFlight) flights.push([span, part]);
  };
  for (let span = 0; arrivedMs[span]! < timeMs + flightMs; span++) {
    if (arrivedMs[span]! > timeMs) {
      const isPicked = retry[span] ? span % everySpan === 0 : (request[span]! / stride) % everyRequest === 0;
      fly(moment.coming, span, 1 - (arrivedMs[span]! - timeMs) / flightMs, isPicked);
    } else if (leftMs[span]! <= timeMs) {
      const isPicked = span % (worker[span]! < 0 ? everySpan : everyAnswer) === 0;
      fly(moment.going, span, (timeMs - leftMs[span]!) / flightMs, isPicked);
    } else (startedMs[span]! <= timeMs ? moment.working : moment.queued).push(span);
  }
  return moment;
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
