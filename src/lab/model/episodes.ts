// What the system did by itself, read from a run's series. Times are as fine as those: a hundredth of the run.
import { range, sum } from 'd3-array';
import { firstPageMs } from '#sims/judge/objective.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { formatCount } from '#quantities/format.ts';
import type { Params } from '../scenario/params.ts';
import type { CallRow, ServiceRow } from '../scenario/rows.ts';
import type { Result } from './model.ts';
import { POINTS } from './summary.ts';

export type EpisodeKind =
  'paged' | 'crashing' | 'unready' | 'failingOpen' | 'scaling' | 'holdingBack' | 'recovered' | 'relapsed';

export interface Episode {
  fromMs: number;
  /** Equal to `fromMs` for a moment. */
  untilMs: number;
  /** Empty if it is about the whole system. */
  service: string;
  kind: EpisodeKind;
  /** A few words in the present tense, with the service's name. */
  words: string;
  /** For where those do not fit. */
  brief?: string;
  /** Of an episode made of separate moments, such as crashes. */
  momentsMs?: number[];
}

/** Spans that are no further apart than this are one episode. */
const LONGEST_LULL = 10;
const HELD_BACK_SHARE = 0.1;

/** The spans in which something holds, in groups. */
function boutsOf(spans: number, holds: (at: number) => boolean): number[][] {
  const bouts: number[][] = [];
  for (const at of range(spans).filter(holds)) {
    const last = bouts.at(-1);
    if (last && at - last.at(-1)! <= LONGEST_LULL) last.push(at);
    else bouts.push([at]);
  }
  return bouts;
}

function stretchOf(bout: number[], { duration }: Params): Pick<Episode, 'fromMs' | 'untilMs'> {
  return { fromMs: (bout[0]! * duration) / POINTS, untilMs: ((bout.at(-1)! + 1) * duration) / POINTS };
}

type Readings = Record<string, number[] | undefined>;

function crashes({ name, crashAt, probes }: ServiceRow, { stops = [] }: Readings, p: Params): Episode[] {
  const spanMs = p.duration / POINTS;
  // A restart on the timeline stops copies too, and that is not the system's doing.
  const ordered = p.events
    .filter(({ kind, service }) => service === name && (kind === 'restart' || kind === 'reboot'))
    .map(({ from }) => Math.floor(from / spanMs));
  const verb = probes && crashAt === Infinity ? 'fail their probes and restart' : 'crash';
  return boutsOf(stops.length, (at) => stops[at]! > 0 && !ordered.includes(at)).map((bout) => {
    const count = Math.max(1, Math.round((sum(bout, (at) => stops[at]) * spanMs) / SECOND_MS));
    return {
      ...stretchOf(bout, p),
      service: name,
      kind: 'crashing',
      words: `${name} copies ${verb}, ${count === 1 ? 'once' : `${formatCount(count)} times`}`,
      brief: verb === 'crash' ? 'crashes' : 'restarts',
      momentsMs: bout.map((at) => (at + 0.5) * spanMs),
    };
  });
}

function probing(row: ServiceRow, { serving = [], unready = [], starting = [] }: Readings, p: Params): Episode[] {
  const { name: service } = row;
  if (!row.probes) return [];
  // A copy that has just started is not ready until its first probe, and has failed nothing.
  const newSpans = Math.ceil((Number(row.probeEvery) * Number(row.probePasses) * POINTS) / p.duration) + 1;
  const isOut = (at: number): boolean =>
    unready[at]! - Math.max(0, ...starting.slice(Math.max(0, at - newSpans), at + 1)) >= 0.5;
  const failsOpen = (at: number): boolean =>
    unready[at]! >= 0.5 &&
    (row.failOpen === 'all' ? serving[at]! < 0.5 : row.failOpen === 'half' && serving[at]! < unready[at]!);
  return [
    ...boutsOf(unready.length, isOut).map((bout): Episode => {
      const most = Math.round(Math.max(...bout.map((at) => unready[at]!)));
      const words = most === 1 ? `a copy of ${service} is` : `up to ${formatCount(most)} copies of ${service} are`;
      return { ...stretchOf(bout, p), service, kind: 'unready', words: `${words} not ready`, brief: 'not ready' };
    }),
    ...boutsOf(unready.length, failsOpen).map((bout): Episode => ({
      ...stretchOf(bout, p),
      service,
      kind: 'failingOpen',
      words: `${service} fails open`,
      brief: 'fails open',
    })),
  ];
}

function scaling({ name }: ServiceRow, { wanted = [] }: Readings, p: Params): Episode[] {
  const counts = wanted.map(Math.round);
  const moves: { bout: number[]; way: number }[] = [];
  for (let at = 1; at < counts.length; at++) {
    // It wants none only while it is switched off.
    const way = counts[at] && counts[at - 1] ? Math.sign(counts[at]! - counts[at - 1]!) : 0;
    const last = moves.at(-1);
    if (last?.way === way && at - last.bout.at(-1)! <= LONGEST_LULL) last.bout.push(at);
    else if (way !== 0) moves.push({ bout: [at], way });
  }
  return moves.map(({ bout, way }) => ({
    ...stretchOf(bout, p),
    service: name,
    kind: 'scaling',
    words: `${name} scales from ${formatCount(counts[bout[0]! - 1]!)} to ${formatCount(counts[bout.at(-1)!]!)}`,
    brief: way > 0 ? 'scales up' : 'scales down',
  }));
}

function holdingBack(row: CallRow, { sent, blocked }: Result['calls'][number], p: Params): Episode[] {
  const hasOnlyBreaker = row.breaker && row.throttle === Infinity && row.concurrency === Infinity;
  return boutsOf(sent.length, (at) => blocked[at]! > HELD_BACK_SHARE * sent[at]!).map((bout) => ({
    ...stretchOf(bout, p),
    service: row.to,
    kind: 'holdingBack',
    words: hasOnlyBreaker ? `the breaker to ${row.to} opens` : `calls to ${row.to} are held back`,
    brief: 'held back',
  }));
}

function turningPoints(result: Result, p: Params): Episode[] {
  const { firesAtMs, hasAftermath, recoveryMs, calmFromMs, relapse, wellFromMs } = result;
  // To say that a run recovered at once is worth a mark only if it fails again.
  const afterTroubleMs = recoveryMs !== null && (recoveryMs > 0 || relapse) ? calmFromMs + recoveryMs : null;
  const recoveredMs = hasAftermath ? afterTroubleMs : wellFromMs || null;
  const isBlockedAt = (atMs: number): boolean =>
    p.events.some(({ kind, from }) => kind === 'block' && Math.abs(from - atMs) <= p.duration / POINTS);
  const moments: [EpisodeKind, string, number | null | undefined][] = [
    ['paged', 'paged', firstPageMs(firesAtMs)],
    ['recovered', 'recovered', recoveredMs],
    ['relapsed', 'fails again', relapse && !isBlockedAt(relapse.fromMs) ? relapse.fromMs : null],
    ['recovered', 'recovered again', relapse?.untilMs],
  ];
  return moments.flatMap(([kind, words, atMs]) =>
    typeof atMs === 'number' ? [{ fromMs: atMs, untilMs: atMs, service: '', kind, words }] : [],
  );
}

/** In order of their start. */
export function episodesOf(result: Result, p: Params): Episode[] {
  return [
    ...turningPoints(result, p),
    ...p.services.flatMap((row, index) =>
      [crashes, probing, scaling].flatMap((find) => find(row, result.services[index]!.readings, p)),
    ),
    ...p.calls.flatMap((row, index) => holdingBack(row, result.calls[index]!, p)),
  ].sort((a, b) => a.fromMs - b.fromMs);
}
