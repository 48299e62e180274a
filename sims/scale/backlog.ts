// One copy's queue as a fluid, through a whole run.
import { SECOND_MS } from '../math/time.ts';
import type { ServiceLoad, Span } from './load.ts';

/** How the queue stands in one span. */
export interface Tide {
  /** For how long those who join it will be too late. */
  downS: number;
  isDownAtEnd: boolean;
  deepest: number;
}

/** How many more than its rate says a copy has served, by chance, after a busy stretch of `served`. */
export type Luck = (served: number, load: ServiceLoad) => number;

/** The longest wait that everyone above the service will bear. */
export function slackMsOf({ patience }: ServiceLoad): number {
  return Math.max(0, Math.min(...patience.map(({ limitMs, usualMs }) => limitMs - usualMs)));
}

/** The most that can wait in one copy. */
export function roomOf({ spec }: ServiceLoad): number {
  return Math.min(spec.queue?.limit ?? Infinity, Math.max(0, (spec.shedAt ?? Infinity) - spec.workers));
}

/** Its queue serves all in turn however late they are, so a backlog can keep it down. */
export function canStayDown({ spec: { queue = {} } }: ServiceLoad): boolean {
  return !queue.dropExpired && !queue.adaptiveLifo && !queue.codel;
}

/** For one group of copies of one service. */
export function tidesOf(spans: readonly Span[], service: number, group: number, luck: Luck = () => 0): Tide[] {
  let [depth, served] = [0, 0];
  return spans.map(({ services, seconds }) => {
    const load = services[service]!;
    const { askedPerS, stormPerS, capacityPerS } = load.groups[group]!;
    const lateDepth = (capacityPerS * slackMsOf(load)) / SECOND_MS;
    const room = Math.min(roomOf(load), canStayDown(load) ? Infinity : lateDepth);
    if (depth === 0) served = 0;
    const isBusy = depth > 0 || askedPerS > capacityPerS;
    const gained = isBusy ? luck(served + capacityPerS * seconds, load) - luck(served, load) : 0;
    served += capacityPerS * seconds;
    const servedPerS = Math.max(0, capacityPerS + gained / seconds);
    const tide = { downS: 0, isDownAtEnd: false, deepest: depth };
    // It crosses the line at most once, since a storm is never lighter than the traffic that causes it.
    let isDown = depth > lateDepth;
    for (let leftS = seconds, phase = 0; phase < 2 && leftS > 0; phase++) {
      const risePerS = (isDown ? stormPerS : askedPerS) - servedPerS;
      const crosses = phase === 0 && (isDown ? risePerS < 0 : risePerS > 0 && room > lateDepth);
      const forS = crosses ? Math.min(leftS, (lateDepth - depth) / risePerS) : leftS;
      depth = Math.max(0, Math.min(room, depth + risePerS * forS));
      if (isDown) tide.downS += forS;
      tide.isDownAtEnd = isDown;
      leftS -= forS;
      isDown = !isDown;
    }
    tide.deepest = Math.max(tide.deepest, depth);
    return tide;
  });
}
