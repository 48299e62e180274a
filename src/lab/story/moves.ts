// What responders did, and what came of each thing, judged against the same run with nobody responding.
import type { Result } from '../model/model.ts';
import { momentWords } from '../scenario/clock.ts';
import { endOf, hitsService, isResponse } from '../scenario/event-kinds.ts';
import { namedOnce } from '../scenario/event-names.ts';
import type { Params } from '../scenario/params.ts';
import type { CallRow, EventRow } from '../scenario/rows.ts';
import { about, listed, share } from './amounts.ts';
import { happeningOf } from './happenings.ts';
import { Stretch } from './stretch.ts';

/** One response, or a block with the steps that lift it and whatever is done meanwhile. */
export interface Move {
  events: EventRow[];
  fromMs: number;
  untilMs: number;
}

export interface JudgedMove extends Move {
  /** `unknown` if the next move, or the end of the run, came too soon to tell. */
  effect: 'helps' | 'drains' | 'none' | 'unknown';
  before: Stretch;
  after: Stretch;
}

/** Of the normal traffic. */
const TELLING_GAIN = 0.1;
const DRAINED_SHARE_A_SPAN = 0.005;
const SPANS_BEFORE = 3;
const MORE_CALLS_FACTOR = 1.1;

function movesOf({ events, duration }: Params): Move[] {
  const moves: Move[] = [];
  for (const event of events.filter((row) => isResponse(row) && row.from < duration).sort((a, b) => a.from - b.from)) {
    const last = moves.at(-1);
    const lastGate = last?.events.findLast((row) => !hitsService(row));
    const lifts = event.kind === 'admit' && lastGate && (lastGate.kind === 'block' || lastGate.share < 100);
    if (!last || !(lifts || event.from <= last.untilMs)) {
      moves.push({ events: [event], fromMs: event.from, untilMs: endOf(event) });
      continue;
    }
    last.events.push(event);
    // Letting traffic back in ends a block, however long that was to last.
    last.untilMs = lifts ? endOf(event) : Math.max(last.untilMs, endOf(event));
  }
  return moves;
}

/** A queue that dies with its copy has not been worked off. */
function isDraining(stretch: Stretch): boolean {
  const isStopping = stretch.result.services.some(({ readings }) => stretch.mean(readings.stops) > 0);
  const fall = 1 - stretch.slice(-1).waiting / stretch.slice(0, 1).waiting;
  return !isStopping && fall > DRAINED_SHARE_A_SPAN * stretch.spans.length;
}

export function judgeMoves(result: Result, p: Params): JudgedMove[] {
  const gainIn = (stretch: Stretch): number =>
    stretch.mean(result.callers.goodput) - stretch.mean(result.unaided?.goodput);
  return movesOf(p).map((move, at, moves) => {
    const nextMs = moves[at + 1]?.fromMs ?? p.duration;
    const before = Stretch.between(result, p, 0, move.fromMs).slice(-SPANS_BEFORE);
    // A block that is never lifted is judged while it holds.
    const whole = Stretch.between(result, p, move.untilMs < p.duration ? move.untilMs : move.fromMs, nextMs);
    const after = whole.laterHalf;
    const helps = gainIn(after) - gainIn(before) > TELLING_GAIN * after.mean(result.callers.asked);
    const drains = isDraining(after) && !isDraining(before) && before.waiting > before.mean(result.callers.asked);
    const isKnown = result.unaided && whole.spans.length > 1;
    return { ...move, before, after, effect: !isKnown ? 'unknown' : helps ? 'helps' : drains ? 'drains' : 'none' };
  });
}

/** The same thing, done to several services at once, is said once. */
function merged(events: readonly EventRow[]): EventRow[] {
  const isTwin = (a: EventRow, b: EventRow): boolean =>
    a === b ||
    (a.from === b.from &&
      [a, b].every(({ kind, copies, called }) => !called && kind === 'purge' && copies === Infinity));
  return events.flatMap((event) => {
    const twins = events.filter((other) => isTwin(event, other));
    return twins[0] === event ? [{ ...event, service: listed(twins.map(({ service }) => service)) }] : [];
  });
}

/** If their author has named them all: "responders try “A throttle” and “Restarts” at 04:14". */
function namedClause(events: readonly EventRow[], p: Params): string | null {
  if (!events.every(({ called }) => called)) return null;
  const steps = [...Map.groupBy(events, ({ from }) => from)].map(
    ([from, together]) => `${listed(together.map(({ called }) => `“${called}”`))} at ${momentWords(from, p)}`,
  );
  return `responders try ${steps.join(', then ')}`;
}

function clausesOf(move: Move, p: Params): string[] {
  const events = merged(namedOnce(move.events, p.events));
  const named = namedClause(events, p);
  if (named) return [named];
  const admits = events.filter(({ kind }) => kind === 'admit');
  const block = events.find(({ kind }) => kind === 'block');
  const isStepped =
    admits.length > 1 || admits.some(({ steps, length }) => steps > 1 && steps < Infinity && length > 0);
  const lifted = isStepped ? 'let back in steps' : admits[0]?.length ? 'let back gradually' : 'let back in';
  const clause = (event: EventRow): string =>
    namedClause([event], p) ?? `${happeningOf(event)} at ${momentWords(event.from, p)}`;
  if (!block || admits.length === 0 || [block, ...admits].some(({ called }) => called)) return events.map(clause);
  const others = events.filter((event) => event !== block && event.kind !== 'admit');
  return [`${clause({ ...block, length: Infinity })} and ${lifted}`, ...others.map(clause)];
}

export function movesWords(moves: readonly Move[], p: Params): string {
  const named =
    moves.length > 0 &&
    namedClause(
      namedOnce(
        moves.flatMap(({ events }) => events),
        p.events,
      ),
      p,
    );
  if (named) return named;
  const clauses = moves.flatMap((move) => clausesOf(move, p));
  // A clause may have an "and" of its own.
  return [clauses.slice(0, -1).join(', '), clauses.at(-1)].filter(Boolean).join(', and ');
}

/** By its chief part alone: "traffic is blocked at 09:29 and let back in steps". Of a pair done together, neither is chief. */
export function moveHeadline(move: Move, p: Params): string {
  const [first, second, third] = merged(namedOnce(move.events, p.events));
  const isPair = second?.from === first!.from && !third && move.events.every(hitsService);
  const [chief, other] = clausesOf(move, p);
  return isPair && other ? `${first!.called ? chief : happeningOf(first!)} and ${other}` : chief!;
}

function whyCopiesFail({ before, after }: JudgedMove, name: string): string | null {
  const [own, limit] = [after.service(name), after.bottleneckFrom(name)];
  if (limit && limit.name !== name && before.service(limit.name).isFull) {
    const sentBefore = before.service(limit.name).offered;
    const areMisses = after.p.calls.some((call: CallRow) => call.to === limit.name && call.cache);
    // Copies can only send more if the old ones were holding something back.
    return before.service(name).isFull && limit.offered > MORE_CALLS_FACTOR * sentBefore
      ? `the added copies only send more ${areMisses ? 'misses' : 'calls'} to ${limit.name}, which is already full (${about(limit.offered)} a second, up from ${about(sentBefore)})`
      : `the added copies only wait for ${limit.name}, which is already full and finishes ${about(limit.finished)} calls a second`;
  }
  if (own.reading('stops') > 0 && own.serving < own.copies / 2)
    return `the new copies die too, and on average ${share(own.serving, own.copies)} of all ${about(own.copies)} are serving`;
  if (own.isFull)
    return `${name} is still sent ${about(own.offered)} attempts a second and finishes ${about(own.finished)}${own.wasted > own.finished / 2 ? `, ${share(own.wasted, own.finished)} of them too late` : ''}`;
  return before.service(name).isFull ? null : `${name} had no queue to begin with`;
}

/** Why a move did not help, where the series show it. */
export function whyNot(move: JudgedMove): string | null {
  const added = move.events.find(({ kind }) => kind === 'add');
  if (added) return whyCopiesFail(move, added.service);
  const { after, events } = move;
  const empties = events.some(({ kind }) => kind !== 'set');
  const full = after.p.services
    .map(({ name }) => after.service(name))
    .filter(({ isFull }) => isFull)
    .sort((a, b) => b.waiting - a.waiting)[0];
  return full && full.waiting >= 1
    ? `${empties ? 'afterwards ' : ''}${full.name} ${empties ? 'has' : 'still has'} ${about(full.waiting)} in its queue`
    : null;
}
