// What the lab says about a run.
import { formatCount, formatNumber, formatPercent } from '#quantities/format.ts';
import { delayWords } from '#topics/recovery.ts';
import { momentWords } from '../scenario/clock.ts';
import { endOf, type EventKind } from '../scenario/event-kinds.ts';
import type { Params } from '../scenario/params.ts';
import type { EventRow } from '../scenario/rows.ts';
import { listed, sentence, share } from '../story/amounts.ts';
import { LOOPS } from '../story/causes.ts';
import { courseOf, slackMs, type Course } from '../story/course.ts';
import { moveHeadline } from '../story/moves.ts';
import type { Result } from './model.ts';

/** How callers fare in the last tenth of a run that does not end well. */
function plightWords({ callers }: Result): string {
  const { goodput, failed, waiting } = callers.windows.at(-1)!;
  if (goodput === 0) return 'nobody is served in time';
  if (failed < goodput / 100) return `${formatCount(waiting)} callers are waiting, far longer than usual`;
  const digits = failed < goodput / 10 ? 3 : 2;
  return `only ${formatNumber(goodput, digits)} of ${formatNumber(goodput + failed, digits)} a second are served in time`;
}

/** What a share of good requests would hide. */
function caveatWords({ degraded, hung, blocked }: Result): string {
  const caveats = [
    ...(blocked > 0 ? [`${formatCount(blocked)} were blocked`] : []),
    ...(degraded > 0 ? [`${formatCount(degraded)} got only a fallback’s lesser answer`] : []),
    ...(hung > 0 ? [`${formatCount(hung)} hang with no answer`] : []),
  ];
  return caveats.length > 0 ? ` (${caveats.join(', and ')})` : '';
}

/** "the trouble ends at 2:00". */
function calmWords({ troubles }: Course, { calmFromMs }: Result, p: Params): string {
  const at = `at ${momentWords(calmFromMs, p)}`;
  if (troubles.some((row) => row.kind === 'ramp' && endOf(row) === calmFromMs)) return `the ramp levels off ${at}`;
  const [{ kind, service }] = troubles as [EventRow];
  const own: Partial<Record<EventKind, string>> = {
    restart: `the restart of ${service} is over`,
    flush: 'the cache is lost only once,',
    change: 'the bad change is undone',
  };
  return `${(troubles.length === 1 && own[kind]) || 'the trouble ends'} ${at}`;
}

function outcomeWords(result: Result, p: Params): string {
  const { sliPercent, recoveryMs, relapse, ending, unfinished, bad, wellFromMs } = result;
  if (sliPercent === null)
    return unfinished > 0 ? 'the run stops before any answer is due' : 'no request arrives in this run';
  const course = courseOf(result, p);
  const clock = (ms: number): string => momentWords(ms, p);
  const good = `${formatPercent(sliPercent)} of requests are good${caveatWords(result)}`;
  const lesser = result.degraded > 0 ? `; ${good}` : '';
  const held = course.loop && `${LOOPS[course.loop]} the system down`;
  const overloaded = course.causes[0]?.kind === 'overload' ? ', as more is asked than the system can carry' : '';
  const cure = course.cure.length > 0 ? moveHeadline(course.cure.at(-1)!, p) : '';
  if (!result.hasAftermath) {
    if (ending !== 'well')
      return `${good}, and by the end of the run ${plightWords(result)}${held ? `: ${held}` : overloaded}`;
    if (wellFromMs && course.moves.length > 0)
      return `${cure && `once ${cure}, `}callers are served normally from ${clock(course.backMs!)}; ${good}`;
    return bad > 0 ? `${good}; ${formatCount(bad)} failed or came too late` : good;
  }
  const ends = calmWords(course, result, p);
  if (course.partShare !== null)
    return `once ${cure}, ${share(course.partShare, 1)} of requests are served in time, and the rest when ${ends}${lesser}`;
  if (course.relief && course.isStuck) {
    const { move, left } = course.relief;
    const rest = listed(left.map((name) => `“${name}”`));
    return `${ends}, but ${held ?? 'the system stays down'} until ${moveHeadline(move, p)}; that serves all traffic but ${rest}, and everyone is back from ${clock(course.backMs!)}${lesser}`;
  }
  if (cure && wellFromMs! > result.calmFromMs && course.isStuck) {
    // The time of a block that lifts by itself says nothing of when callers came back.
    const isTimed = course.cure.at(-1)!.events.every(({ kind }) => kind === 'block');
    const back = isTimed ? `; callers are back from ${clock(course.backMs!)}` : '';
    return `${ends}, but ${held ?? 'the system stays down'} until ${cure}${back}${lesser}`;
  }
  if (recoveryMs !== null) {
    const until = relapse?.untilMs ? ` to ${clock(relapse.untilMs)}` : '';
    const block =
      relapse && p.events.find((row) => row.kind === 'block' && Math.abs(row.from - relapse.fromMs) <= slackMs(p));
    const fails = block
      ? `are then blocked from ${clock(block.from)}`
      : relapse && `fail again from ${clock(relapse.fromMs)}`;
    const again = relapse ? `, but ${fails}${until}` : '';
    const stuck = held && ending === 'down' ? `, when ${held}` : '';
    if (course.isHarmLate && !block)
      return `${ends}, and callers fail only afterwards, from ${clock(relapse!.fromMs)}${until}${stuck}; ${good}`;
    return `${ends}, and ${cure && `once ${cure}, `}callers are served normally ${cure && !relapse ? `from ${clock(course.backMs!)}` : delayWords(recoveryMs)}${again}${stuck}; ${good}`;
  }
  if (held && ending !== 'down' && course.moves.length === 0)
    return `${ends}, but ${held}: it is not back to normal by ${clock(p.duration)}; ${good}`;
  if (ending === 'undecided') return `${ends}, and the run stops too soon to say whether callers recover; ${good}`;
  if (ending === 'improving')
    return `${ends}, and the system is catching up, but is not back to normal by ${clock(p.duration)}; ${good}`;
  const plight = `at ${clock(p.duration)} ${plightWords(result)}`;
  // What a response still blocks at the end is not the loop's doing.
  const isBlocked = course.moves.some(({ untilMs }) => untilMs >= p.duration);
  if (isBlocked) return `${ends}, but the response is still under way, and ${plight}${lesser}`;
  return held ? `${ends}, but ${held}: ${plight}${lesser}` : `${ends}, and ${plight}${overloaded}${lesser}`;
}

/** One sentence. `storyOf` tells the rest. */
export function findingOf(result: Result, p: Params): string {
  return sentence(outcomeWords(result, p));
}

/** What the dashboards say as the run ends, with nothing of why. */
export function symptomsOf({ callers }: Result, p: Params): string {
  const [first, last] = [callers.windows[0]!, callers.windows.at(-1)!].map(({ goodput, failed }) =>
    goodput === 0 ? 'none' : formatPercent((100 * goodput) / (goodput + failed), 2),
  );
  const now = last === 'none' ? 'no request is' : `${last} of requests are`;
  return `It is ${momentWords(p.duration, p)}, and ${now} answered in time. At ${momentWords(0, p)}, ${first} were.`;
}
