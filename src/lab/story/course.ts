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
  /** When callers were served as usual for good, and never before the cure that did it. */
  backMs: number | null;
  /** The last of those brought back this share of requests, and the rest came only with the end of the trouble. */
  partShare: number | null;
  /** An earlier move that restored some kinds of traffic, and the names of those that it did not. */
  relief: { move: JudgedMove; left: string[] } | null;
  /** Callers were served as usual all through the trouble, and failed only after it. */
  isHarmLate: boolean;
}

/** Fewer spans than this say more about the moment that they follow than about what lasts. */
const FEWEST_SPANS = 2;
/** Copies come and go in waves, so a run may end on a rise that leads nowhere. Its last quarter tells. */
const SWINGING: unknown[] = ['crash', 'probes', 'autoscaler'];
const LAST_SHARE = 0.25;

/** Traffic of which less than this is served in time is failing. */
const SERVED_SHARE = 0.9;

function servedShare(stretch: Stretch, { goodput, failed }: Record<'goodput' | 'failed', number[]>): number {
  const [good, bad] = [stretch.mean(goodput), stretch.mean(failed)];
  return bad > 0 ? good / (good + bad) : 1;
}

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

function partShareOf(result: Result, p: Params, last: JudgedMove | undefined): number | null {
  const { wellFromMs, calmFromMs, callers } = result;
  if (last?.effect !== 'helps' || !result.hasAftermath || Math.abs(wellFromMs! - calmFromMs) > slackMs(p)) return null;
  const meanwhile = Stretch.between(result, p, last.untilMs, calmFromMs).laterHalf;
  return meanwhile.spans.length < FEWEST_SPANS ? null : servedShare(meanwhile, callers);
}

function reliefOf({ sources }: Result, p: Params, moves: JudgedMove[], last: JudgedMove | undefined): Course['relief'] {
  const counted = sources.filter(({ name }) => p.calls.some(({ from, sli }) => from === name && sli));
  const failingIn = (stretch: Stretch): string[] =>
    counted.filter((source) => servedShare(stretch, source) < SERVED_SHARE).map(({ name }) => name);
  const move = moves
    .slice(0, last ? moves.indexOf(last) : 0)
    .find(({ effect, before, after }) => effect === 'helps' && failingIn(after).length < failingIn(before).length);
  const left = move ? failingIn(move.after) : [];
  return move && left.length > 0 ? { move, left } : null;
}

function isHarmLate(result: Result, p: Params, [first]: EventRow[]): boolean {
  const { relapse, recoveryMs, calmFromMs, callers } = result;
  if (!first || !relapse || recoveryMs !== 0) return false;
  const spanMs = p.duration / POINTS;
  const during = Stretch.between(result, p, first.from - spanMs, Math.min(calmFromMs + spanMs, relapse.fromMs));
  return during.spans.every((_, at) => servedShare(during.slice(at, at + 1), callers) >= SERVED_SHARE);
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
  const cure = cureOf(result, p, moves);
  return {
    ...{ troubles, before, aftermath, causes, isStuck, loop, moves, cure },
    backMs: result.wellFromMs && Math.max(result.wellFromMs, cure.at(-1)?.fromMs ?? 0),
    partShare: partShareOf(result, p, cure.at(-1)),
    relief: reliefOf(result, p, moves, cure.at(-1)),
    isHarmLate: isHarmLate(result, p, troubles),
  };
}
