// The tables of an exhibit, as text. The page and the paste set the same ones.
import { firstPageMs } from '#sims/judge/objective.ts';
import { formatCount, formatPercent } from '#quantities/format.ts';
import { recoveryWords } from '#topics/recovery.ts';
import { episodesOf, type EpisodeKind } from '../model/episodes.ts';
import { candidateTitle } from '../model/fixes.ts';
import type { Result } from '../model/model.ts';
import { baselinesOf, rankingBasis, upsetWords, type Outcome } from '../model/ranking.ts';
import { momentWords } from '../scenario/clock.ts';
import { isResponse } from '../scenario/event-kinds.ts';
import { nameOf } from '../scenario/event-names.ts';
import { markOf, markWord } from '../scenario/marks.ts';
import type { Params } from '../scenario/params.ts';
import { eventPhrases, inTermsOf, type Phrase } from './inputs.ts';

export interface LabRun {
  params: Params;
  result: Result;
  notices: string[];
}

const percentOr = (percent: number | null, none: string): string => (percent === null ? none : formatPercent(percent));

function backWords({ ending, wellFromMs }: Pick<Result, 'ending' | 'wellFromMs'>, p: Params): string {
  if (ending === 'well') return wellFromMs ? momentWords(wellFromMs, p) : 'never down';
  return `${ending === 'down' ? 'still down at' : 'not by'} ${momentWords(p.duration, p)}`;
}

/** Null where there is nothing to say. */
const OUTCOMES: Record<string, (result: Result, p: Params) => string | null> = {
  'Back to normal': backWords,
  'Back to normal, with nobody responding': ({ unaided }, p) => unaided && backWords(unaided, p),
  'Runs that end well': ({ ensemble: { endings } }) =>
    endings.length > 1 ? `${endings.filter((ending) => ending === 'well').length} of ${endings.length}` : null,
  'Requests served in time': ({ good }) => formatCount(good),
  'Share of requests that are good': ({ sliPercent }) => percentOr(sliPercent, 'no requests'),
  'Month’s budget spent': ({ budgetSpentPercent }) => percentOr(budgetSpentPercent, 'no budget'),
  'First page': ({ firesAtMs }, p) => {
    const pageMs = firstPageMs(firesAtMs);
    return pageMs === null ? 'none' : momentWords(pageMs, p);
  },
  'Requests blocked by responders': ({ blocked }) => (blocked > 0 ? formatCount(blocked) : null),
  'Lesser answers, from a fallback': ({ degraded }) => (degraded > 0 ? formatCount(degraded) : null),
  'Attempts answered too late': ({ wastedAttempts }) => (wastedAttempts > 0 ? formatCount(wastedAttempts) : null),
  'Deepest queue': ({ services }) => formatCount(Math.max(...services.map(({ deepestQueue }) => deepestQueue))),
};

/** A label, then a cell for each run. */
export function outcomeRows(runs: readonly LabRun[]): string[][] {
  return Object.entries(OUTCOMES).flatMap(([label, cellOf]) => {
    const cells = runs.map(({ result, params }) => cellOf(result, params));
    return cells.some((cell) => cell !== null) ? [[label, ...cells.map((cell) => cell ?? '–')]] : [];
  });
}

export const RANKING_HEAD = ['Fix', 'Served in time', 'Good', 'Recovers'];

/** A fix that saves or loses under this share of the bad requests, and ends the same way, changes nothing. */
const IDLE_SHARE = 0.02;

function fixesOf(result: Result): (Outcome & { title: string; isIdle: boolean })[] {
  const { good, ending } = baselinesOf(result).at(-1)!;
  const bad = result.good + result.bad - good;
  return (result.ranking?.candidates ?? []).map((fix) => ({
    ...fix,
    title: candidateTitle(fix.fixes),
    isIdle: fix.ending === ending && Math.abs(fix.good - good) <= IDLE_SHARE * bad,
  }));
}

/** The fixes that matter, best first, with the run as it was in its place among them. None without a ranking. */
export function rankingRows({ result, params }: LabRun): string[][] {
  const fixes = fixesOf(result);
  if (fixes.length === 0) return [];
  return [...baselinesOf(result), ...fixes.filter(({ isIdle }) => !isIdle)]
    .sort((a, b) => b.good - a.good)
    .map(({ title, good, sliPercent, recoveryMs, ending }) => [
      title,
      formatCount(good),
      percentOr(sliPercent, 'none'),
      recoveryWords({ recoveryMs, ending }, params.duration),
    ]);
}

export function rankingWords({ result, params }: LabRun): string {
  const idle = fixesOf(result).flatMap(({ title, isIdle }) => (isIdle ? [title.toLowerCase()] : []));
  return [
    rankingBasis(params),
    result.ranking && upsetWords(result.ranking, params.duration),
    idle.length > 0 && `These make next to no difference, and are not in the table: ${idle.join('; ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Those within the run, in order. */
export function pinsOf({ pins, duration }: Params): Params['pins'] {
  return pins.filter(({ at }) => at <= duration).toSorted((a, b) => a.at - b.at);
}

export interface Moment {
  atMs: number;
  when: Phrase;
  who: 'Trouble' | 'System' | 'Response';
  what: Phrase[];
}

const TURNING_POINTS: Partial<Record<EpisodeKind, string>> = {
  paged: 'the first page goes out',
  recovered: 'callers are served normally again',
  relapsed: 'callers fail again',
};

/** The trouble, what the system did by itself and what people did, in order. */
export function timelineOf({ result, params: p }: LabRun): Moment[] {
  const events = p.events
    .filter(({ from }) => from < p.duration)
    .map((row): Moment => {
      const mark = markOf(row, 'from');
      const name = nameOf(row, p.events);
      return {
        atMs: row.from,
        when: { text: momentWords(row.from, p), ...(mark !== 'assumed' && { mark: markWord(mark, p) }) },
        who: isResponse(row) ? 'Response' : 'Trouble',
        what: [...(name ? [{ text: `${name}: ` }] : []), ...inTermsOf(p, eventPhrases(row))],
      };
    });
  const system = episodesOf(result, p).map(({ fromMs, untilMs, kind, words }): Moment => {
    const until = untilMs > fromMs ? `, until ${momentWords(untilMs, p)}` : '';
    const what = [{ text: TURNING_POINTS[kind] ?? words + until }];
    return { atMs: fromMs, when: { text: momentWords(fromMs, p) }, who: 'System', what };
  });
  return [...events, ...system].sort((a, b) => a.atMs - b.atMs);
}
