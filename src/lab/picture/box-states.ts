// What each box of the diagram says in one span of the run.
import { sum } from 'd3-array';
import { formatCompact } from '#quantities/format.ts';
import type { Check } from '../model/agreement.ts';
import { POINTS } from '../model/summary.ts';
import { eventWords } from './event-words.ts';
import { endOf, hitsService } from '../scenario/event-kinds.ts';
import type { CallRow, EventRow } from '../scenario/rows.ts';
import type { Run } from './pane.ts';
import { readingWords } from './reading-words.ts';

export const STANDINGS = ['serving', 'unready', 'starting', 'down'] as const;
export type Standing = (typeof STANDINGS)[number];

export interface BoxState {
  name: string;
  state: string;
  tone: 'muted' | 'served' | 'waiting' | 'late' | 'failed';
  /** Beside the name. */
  rate: string;
  /** Beside the state, if there is room. */
  aside: string;
  /** Of the box's bar: served, too late, failed, and not yet known. */
  shares: number[];
  /** Null for traffic, and for a service that is always one copy. */
  copies: Record<Standing, number> | null;
  /** What is being done to it. */
  badge: string;
}

/** An event with no length stays on its box for this many spans. */
const LINGERS = 4;
const STANDING_WORDS = { unready: 'not ready', starting: 'starting', down: 'down' };
const count = (value: number): string => formatCompact(Math.round(value));

function badgeOf(events: EventRow[]): string {
  return events.length === 0 ? '' : `${eventWords(events.at(-1)!)}${events.length > 1 ? ` +${events.length - 1}` : ''}`;
}

function ofService(index: number, { params, result }: Run, at: number, checks: Check[]): Omit<BoxState, 'badge'> {
  const { name, workers, copies: typed } = params.services[index]!;
  const track = result.services[index]!;
  const [serving, unready, starting, down] = STANDINGS.map(
    (standing) => track.readings[standing]?.[at] ?? (standing === 'serving' ? typed : 0),
  ) as [number, number, number, number];
  const copies = { serving, unready, starting, down };
  const all = Math.round(serving + unready + starting + down);
  const busy = Math.min(1, track.busy[at]! / (workers * (serving + unready)) || 0);
  const outcomes = [track.goodput[at]!, track.wasted[at]!, track.failed[at]!];
  const readingsOf = (cell: string): Record<string, number[]>[] =>
    result.calls.filter((_, call) => (params.calls[call] as CallRow)[cell] === name).map(({ readings }) => readings);
  const backlog = sum(readingsOf('to'), (readings) => readings.backlog?.[at]);
  const hitRates = readingsOf('store').find(({ hitRate }) => hitRate)?.hitRate;
  const waiting = Math.round(track.waiting[at]! + backlog);
  const out = (['down', 'unready', 'starting'] as const).reduce((a, b) => (copies[b] > copies[a] ? b : a));
  const isWasteful = outcomes[1]! > outcomes[0]!;

  // The first that holds is the state, and the second goes beside it.
  const facts: ([words: string, tone: BoxState['tone']] | false | undefined)[] = [
    copies[out] >= 0.5 && [
      `${all > 1 ? `${count(copies[out])} of ${count(all)} ` : ''}${STANDING_WORDS[out]}`,
      out === 'starting' ? 'waiting' : 'failed',
    ],
    waiting > 0 && [`${count(waiting)} queued`, isWasteful ? 'late' : 'waiting'],
    hitRates && [`${Math.round(hitRates[at]!)}% hits`, hitRates[at]! < 0.7 * Math.max(...hitRates) ? 'late' : 'served'],
    outcomes[2]! > sum(outcomes) / 10 && [`${Math.round((100 * outcomes[2]!) / sum(outcomes))}% fail`, 'failed'],
    [`${Math.round(100 * busy)}% busy`, 'muted'],
  ];
  const [first, second] = facts.filter((fact) => fact !== false && fact !== undefined);
  const seen = checks.find(({ service, measure }) => service === name && measure === 'depth');
  return {
    name,
    state: first![0],
    tone: first![1],
    rate: readingWords(track.offered[at]!, '/s'),
    aside: seen && waiting > 0 ? `saw ${count(seen.seen)}` : (second?.[0] ?? ''),
    shares: sum(outcomes) > 0 ? outcomes.map((part) => (busy * part) / sum(outcomes)) : [0, 0, 0, busy],
    copies: typed > 1 || track.readings.serving?.some((value) => value > 1) ? copies : null,
  };
}

/** The kinds of traffic, and then the services. */
export function boxStatesAt(at: number, run: Run, checks: Check[]): BoxState[] {
  const { params, result } = run;
  const spanMs = params.duration / POINTS;
  const happening = params.events.filter(
    (event) =>
      event.from < (at + 1) * spanMs &&
      at * spanMs < (endOf(event) > event.from ? endOf(event) : event.from + LINGERS * spanMs),
  );
  const sources = result.sources.map(({ name, asked, goodput, failed }): BoxState => {
    const ended = goodput[at]! + failed[at]! || 1;
    const entries = params.calls.filter(({ from }) => from === name).map(({ to }) => to);
    const isAboutIt = ({ service }: EventRow): boolean =>
      result.sources.length === 1 || ['', name, ...entries].includes(service);
    return {
      name,
      state: `${readingWords(goodput[at]!, '/s')} served`,
      tone: goodput[at]! < asked[at]! / 2 ? 'failed' : 'served',
      rate: readingWords(asked[at]!, '/s'),
      aside: '',
      shares: [goodput[at]! / ended, 0, failed[at]! / ended],
      copies: null,
      badge: badgeOf(happening.filter((event) => !hitsService(event) && isAboutIt(event))),
    };
  });
  const services = params.services.map(({ name }, index) => ({
    ...ofService(index, run, at, checks),
    badge: badgeOf(happening.filter((event) => hitsService(event) && event.service === name)),
  }));
  return [...sources, ...services];
}

/** One mark for each copy, or else `most` marks in proportion. A standing that any copy is in gets a mark. */
export function copyMarks(copies: Record<Standing, number>, most: number): Standing[] {
  const all = sum(STANDINGS, (standing) => copies[standing]);
  const slots = Math.min(most, Math.round(all));
  const counts = STANDINGS.map((standing) =>
    copies[standing] >= 0.5 ? Math.max(1, Math.round((copies[standing] * slots) / all)) : 0,
  );
  counts[counts.indexOf(Math.max(...counts))]! += slots - sum(counts);
  return STANDINGS.flatMap((standing, at) => new Array<Standing>(Math.max(0, counts[at]!)).fill(standing));
}
