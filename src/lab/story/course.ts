// The course of an incident as the run shows it: when it was down, what kept it there, and what ended it.
import { MINUTE_MS } from '#sims/math/time.ts';
import type { Result } from '../model/model.ts';
import { POINTS } from '../model/summary.ts';
import { isResponse } from '../scenario/event-kinds.ts';
import type { Params } from '../scenario/params.ts';
import type { EventRow } from '../scenario/rows.ts';
import { causesIn, isLoop, type Cause, type LOOPS } from './causes.ts';
import { judgeMoves, type JudgedMove } from './moves.ts';
import { Stretch } from './stretch.ts';

export interface Course {
  /** Those that start within the run, in order. */
  troubles: EventRow[];
  before: Stretch;
  /** After the trouble, while callers are still not served as usual. */
  aftermath: Stretch;
  /** What the series show in the aftermath. */
  causes: Cause[];
  /** It would not have come back by itself. */
  isStuck: boolean;
  /** Only if it is stuck. */
  loop: keyof typeof LOOPS | null;
  moves: JudgedMove[];
  /** The moves that brought it back sooner than it would have come by itself. */
  cure: JudgedMove[];
}

/** Fewer spans than this say more about the moment that they follow than about what lasts. */
const FEWEST_SPANS = 2;
/** Copies come and go in waves, so a run may end on a rise that leads nowhere. Its last quarter tells. */
const SWINGING: unknown[] = ['crash', 'probes', 'autoscaler'];
const LAST_SHARE = 0.25;

/** A response changes what the series mean, so the time before the first is the best witness. */
function aftermathOf(result: Result, p: Params, moves: JudgedMove[]): Stretch {
  const { calmFromMs, relapse, recoveryMs, wellFromMs, ending } = result;
  const fromMs = relapse && recoveryMs !== null && moves.length === 0 ? relapse.fromMs : calmFromMs;
  const untilMs = ending === 'well' ? (wellFromMs ?? 0) : p.duration;
  const isOver = calmFromMs < p.duration;
  const whole = Stretch.between(result, p, fromMs, isOver ? untilMs : 0);
  const untouched = whole.without(moves[0]?.fromMs ?? Infinity, Infinity);
  if (untouched.spans.length >= FEWEST_SPANS) return untouched;
  const between = moves.reduce((left, move) => left.without(move.fromMs, move.untilMs), whole);
  return between.spans.length >= FEWEST_SPANS ? between : whole.slice(0, 0);
}

/** Two runs that differ by less than this came back together. */
export const slackMs = (p: Params): number => Math.min(MINUTE_MS, (FEWEST_SPANS * p.duration) / POINTS);

function cureOf({ ending, wellFromMs, unaided }: Result, p: Params, moves: JudgedMove[]): JudgedMove[] {
  if (!unaided || ending !== 'well' || !wellFromMs) return [];
  const aloneMs = unaided.ending === 'well' ? (unaided.wellFromMs ?? 0) : Infinity;
  if (aloneMs < wellFromMs + slackMs(p)) return [];
  // A cure also saves requests that were already waiting, so the good ones can start just before it.
  const sooner = moves.filter(({ fromMs, effect }) => fromMs <= wellFromMs + (effect === 'helps' ? slackMs(p) : 0));
  return sooner.slice(sooner.slice(0, -1).findLastIndex(({ effect }) => effect === 'none') + 1);
}

export function courseOf(result: Result, p: Params): Course {
  const troubles = p.events.filter((row) => !isResponse(row) && row.from < p.duration).sort((a, b) => a.from - b.from);
  const moves = judgeMoves(result, p);
  const before = Stretch.between(result, p, 0, troubles[0]?.from ?? 0);
  const aftermath = aftermathOf(result, p, moves);
  const alone = moves.length > 0 ? result.unaided : { ending: result.ending, goodput: result.callers.goodput };
  // What lasts shows best once the trouble's own traces have faded.
  const lasting = causesIn(aftermath.laterHalf, before);
  const lately = Stretch.between(result, p, p.duration * (1 - LAST_SHARE), p.duration);
  const isSwinging =
    alone?.ending !== 'well' &&
    SWINGING.includes(lasting[0]?.kind) &&
    lately.mean(alone?.goodput ?? result.callers.asked) < lately.mean(result.callers.asked) / 2;
  const isStuck = alone?.ending === 'down' || isSwinging;
  const causes = isStuck ? lasting : causesIn(aftermath, before);
  const [first] = causes;
  const loop = isStuck && first && isLoop(first) ? first.kind : null;
  return { troubles, before, aftermath, causes, isStuck, loop, moves, cure: cureOf(result, p, moves) };
}
