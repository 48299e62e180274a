// A run in a few sentences: what broke, what kept it down, what did not help, what ended it, and what would have been.
import { formatDuration, formatPercent } from '#quantities/format.ts';
import type { Result } from '../model/model.ts';
import { POINTS } from '../model/summary.ts';
import { momentWords } from '../scenario/clock.ts';
import { namedOnce } from '../scenario/event-names.ts';
import type { Params } from '../scenario/params.ts';
import { about, listed, share } from './amounts.ts';
import { isLoop } from './causes.ts';
import { courseOf, slackMs, type Course } from './course.ts';
import { happeningOf } from './happenings.ts';
import { movesWords, whyNot, type JudgedMove } from './moves.ts';
import { Stretch } from './stretch.ts';

const MOST_TROUBLES = 3;
const MOST_CAUSES = 3;
const MOST_MOVES = 4;
/** Less than this share of the usual goodput is a fall. */
const FALLEN_SHARE = 0.9;
/** Of the whole fall. */
const NEARLY_SHARE = 0.2;

function onset({ troubles, before }: Course, result: Result, p: Params): string[] {
  const [first] = troubles;
  if (!first) return ['Nothing is made to go wrong in this run.'];
  const distinct = namedOnce(troubles, p.events);
  const told = distinct
    .slice(0, MOST_TROUBLES)
    .map((row) => `At ${momentWords(row.from, p)} ${row.called && `comes “${row.called}”: `}${happeningOf(row)}.`);
  const untold = distinct.length - told.length;
  const usual = before.mean(result.callers.goodput);
  const firstResponseMs = Math.min(
    p.duration,
    ...p.events.filter((row) => row.kind === 'block').map((row) => row.from),
  );
  const { spans } = Stretch.between(result, p, first.from, firstResponseMs);
  const lowest = Math.min(...spans.map((span) => result.callers.goodput[span]!));
  // The first span that is nearly as low, since noise decides which is the lowest.
  const worst = spans.find((span) => result.callers.goodput[span]! <= lowest + NEARLY_SHARE * (usual - lowest));
  const hasFallen = result.wellFromMs !== 0 && worst !== undefined && lowest < FALLEN_SHARE * usual;
  return [
    ...told,
    ...(untold > 0 ? [`The timeline has ${untold} more.`] : []),
    ...(hasFallen
      ? [
          `By ${momentWords(((worst + 1) * p.duration) / POINTS, p)}, requests served in time have fallen from ${about(usual)} a second to ${about(result.callers.goodput[worst]!)}.`,
        ]
      : []),
  ];
}

function hold({ troubles, causes, loop, aftermath, isStuck }: Course, result: Result, p: Params): string[] {
  if (result.calmFromMs >= p.duration)
    return result.ending === 'well'
      ? []
      : ['The trouble outlasts the run, so the run cannot show whether the system would come back without it.'];
  const [first, ...others] = causes.slice(0, MOST_CAUSES);
  if (!first) return isStuck && !aftermath.isEmpty ? ['The run’s data does not single out what keeps it down.'] : [];
  const also = others.filter(isLoop).map(({ evidence }, at) => `${at ? 'And' : 'On top of that,'} ${evidence}.`);
  if (first.kind === 'overload') return [`This is plain overload: ${first.evidence}.`, ...also];
  if (loop)
    return [`${troubles.length > 0 ? 'The outage then feeds itself' : 'It feeds itself'}: ${first.evidence}.`, ...also];
  return [`${troubles.length > 0 ? 'After the trouble' : 'Meanwhile'}, ${first.evidence}.`, ...also];
}

function attempt(move: JudgedMove, { callers, ending }: Result, p: Params): string {
  const served = (stretch: Stretch): string => about(stretch.mean(callers.goodput));
  const when = `When ${movesWords([move], p)}`;
  if (move.effect === 'helps')
    return `${when}, requests served in time go from ${served(move.before)} a second to ${served(move.after)}.`;
  if (move.effect === 'drains') return `${when}, the queues start to shrink.`;
  const why = whyNot(move);
  // With no queue left to blame, it may have made room for a later move.
  if (!why && ending === 'well') return `No gain shows at once when ${movesWords([move], p)}.`;
  return `It does not help that ${movesWords([move], p)}${why ? `: ${why}` : ''}.`;
}

function ending({ moves, cure, partShare, backMs }: Course, result: Result, p: Params): string[] {
  const { wellFromMs, calmFromMs } = result;
  const isBack = result.ending === 'well' && wellFromMs !== null;
  const tried = moves.filter(
    (move) => !cure.includes(move) && move.effect !== 'unknown' && (!isBack || move.untilMs < wellFromMs),
  );
  const attempts = tried.slice(0, MOST_MOVES).map((move) => attempt(move, result, p));
  if (!isBack || wellFromMs === 0) return attempts;
  const back = `callers are served normally from ${momentWords(backMs!, p)}`;
  if (partShare !== null) {
    const rest = `the rest when the trouble ends at ${momentWords(calmFromMs, p)}`;
    return [
      ...attempts,
      `Once ${movesWords(cure, p)}, ${share(partShare, 1)} of requests are served in time, and ${rest}.`,
    ];
  }
  if (cure.length > 0) return [...attempts, `Once ${movesWords(cure, p)}, ${back}.`];
  const last = moves.filter((move) => !tried.includes(move) && move.fromMs < wellFromMs);
  if (last.length > 0) return [...attempts, `After ${movesWords(last, p)}, ${back}.`];
  if (moves.length > 0 || calmFromMs >= p.duration) return [...attempts, `In the end ${back}.`];
  return [`It recovers by itself, and ${back}.`];
}

function leftAlone({ unaided, wellFromMs, ending }: Result, p: Params): string[] {
  if (!unaided || unaided.sliPercent === null) return [];
  const end = momentWords(p.duration, p);
  const good = `${formatPercent(unaided.sliPercent)} of requests would have been good`;
  if (unaided.ending === 'well' && !unaided.wellFromMs) return [`With nobody responding, ${good}.`];
  function recovery(aloneMs: number): string {
    const soonerMs = ending === 'well' && wellFromMs ? wellFromMs - aloneMs : 0;
    const sooner = soonerMs > slackMs(p) ? `, ${formatDuration(soonerMs)} sooner` : '';
    return `it would have come back by itself at ${momentWords(aloneMs, p)}${sooner}`;
  }
  const fate = {
    well: recovery(unaided.wellFromMs ?? 0),
    down: `it would still be down at ${end}`,
    improving: `it would still be catching up at ${end}`,
    undecided: `it would not be back to normal by ${end}`,
  }[unaided.ending];
  return [`With nobody responding, ${fate}, and ${good}.`];
}

function byTraffic({ sources }: Result): string[] {
  const each = sources.flatMap(({ name, sliPercent }) =>
    sliPercent === null ? [] : [`${formatPercent(sliPercent)} for ${name}`],
  );
  return each.length > 1 ? [`The share of good requests is ${listed(each)}.`] : [];
}

function luck({ ensemble: { endings } }: Result): string[] {
  const well = endings.filter((ending) => ending === 'well').length;
  return well > 0 && well < endings.length
    ? [`Chance decides this: the system ends well in ${well} of ${endings.length} runs with different arrivals.`]
    : [];
}

/** In paragraphs. The run must have reached its end. */
export function storyOf(result: Result, p: Params): string[] {
  if (result.sliPercent === null) return [];
  const course = courseOf(result, p);
  return [
    [...onset(course, result, p), ...hold(course, result, p)],
    result.awaitsUnaided
      ? ['What each response did is still being worked out…']
      : [...ending(course, result, p), ...leftAlone(result, p), ...byTraffic(result), ...luck(result)],
  ]
    .map((sentences) => sentences.join(' '))
    .filter(Boolean);
}
