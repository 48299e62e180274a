// Why a smaller system might end differently from the real one. A factor is safe if there is no such reason.
import { allowedFraction } from '../math/decimal.ts';
import { SECOND_MS } from '../math/time.ts';
import { sumOf } from '../record/buckets.ts';
import { sizingOf } from '../scenarios/system/capacity.ts';
import { isEntry, type System } from '../scenarios/system/description.ts';
import { sloOf, troubleOf } from '../scenarios/system/judge.ts';
import { canStayDown, roomOf, slackMsOf, tidesOf, type Luck } from './backlog.ts';
import { defencesDiffer, lossOpensBreaker } from './defences.ts';
import { blockedShare, lossOf, poolsOf, variabilityOf } from './pools.ts';
import { meanWaitMs, surgesPerS, type Pool } from './queueing.ts';
import type { Shrunk } from './shrink.ts';
import type { ServiceLoad, Span } from './load.ts';

interface Case extends Shrunk {
  real: System;
  spans: readonly Span[];
}

/** Simulated requests a second. The judge reads shares of bad requests second by second. */
const FEWEST_PER_S = 100;
/** Simulated bad requests that it takes to page. */
const FEWEST_TO_PAGE = 200;
/** Simulated requests in the run. In an overload, or among parts, neighbouring requests share their luck. */
const FEWEST_IN_TURMOIL = 100_000;
/** The fast page fires once an hour has had this many times the allowed share of bad requests. */
const FAST_PAGE_S = 14.4 * 3600;
/** How many standard deviations of luck a verdict must survive. */
const DEVIATIONS = 2.5;
const MOST_SHARE_MOVED = { ofRun: 0.005, ofCalm: 0.003, ofPage: 0.05, byLuck: 0.03 };
const MOST_CHANCE_OF_TIPPING = 0.01;
const MOST_CAPACITY_MOVED = { busy: 0.005, roomy: 0.05 };
/** Of the time that a call takes with no wait. */
const MOST_WAIT_ADDED = 0.15;
const ROOMY_UTILISATION = 0.7;
const KNEE = { from: 0.8, until: 1.1 };

function isMuchOfRun(spans: readonly Span[], { durationMs }: System): boolean {
  return sumOf(spans.map(({ seconds }) => seconds)) * SECOND_MS > durationMs / 5;
}

function pageSecondsOf(system: System): number {
  return allowedFraction(sloOf(system).sloPercent) * FAST_PAGE_S;
}

/** How many seconds' worth of requests may change their fate: little beside the run, the outage or a page. */
function mostMovedS({ real, spans }: Case): number {
  const badS = sumOf(spans.map(({ badShare, seconds }) => badShare * seconds));
  const ofRunS = (MOST_SHARE_MOVED.ofRun * real.durationMs) / SECOND_MS;
  return Math.min(ofRunS, MOST_SHARE_MOVED.ofPage * Math.max(badS, pageSecondsOf(real)));
}

function queuesSooner(own: Case): boolean {
  const { real, spans, samples, factor } = own;
  const trouble = troubleOf(real);
  let movedS = 0;
  for (const span of spans) {
    const [realPool, smallPool] = [poolsOf(span, undefined), poolsOf(span, samples)];
    const moved = span.services.flatMap((load, index) => [
      ...load.groups.map(
        (group) =>
          group.share *
          Math.abs(
            lossOf(load, smallPool(index, group), samples[index]!.inCopy) - lossOf(load, realPool(index, group), 1),
          ),
      ),
      ...load.inward.map(
        (call) => blockedShare(call, load.groups[1].holdMs, factor) - blockedShare(call, load.groups[1].holdMs, 1),
      ),
    ]);
    const isCalm = span.untilMs <= trouble.fromMs || span.fromMs >= trouble.untilMs;
    if (isCalm && sumOf(moved) > MOST_SHARE_MOVED.ofCalm) return true;
    movedS += sumOf(moved) * span.seconds;
  }
  return movedS > mostMovedS(own);
}

/** A queue that arithmetic says stays short may pass the timeout by chance, and then retries keep it there. */
function mayTipByChance({ spans, samples }: Case): boolean {
  const pools = spans.map((span) => [poolsOf(span, undefined), poolsOf(span, samples)]);
  return samples.some((sample, index) =>
    [0, 1].some((place) => {
      const tides = tidesOf(spans, index, place);
      const chances = spans.map(({ services, seconds }, at) => {
        const load = services[index]!;
        const group = load.groups[place]!;
        const slackMs = slackMsOf(load);
        const staysDown = canStayDown(load) && roomOf(load) > (group.capacityPerS * slackMs) / SECOND_MS;
        if (!staysDown || group.stormPerS <= group.capacityPerS || tides[at]!.downS > 0) return 0;
        const perS = pools[at]!.map((poolOf, isSmall) => {
          const pool = poolOf(index, group);
          return pool.utilisation < 1 ? surgesPerS(pool, slackMs) / (isSmall ? sample.copies : 1) : 0;
        });
        return seconds * group.share * load.spec.copies * Math.max(...perS);
      });
      return sumOf(chances) > MOST_CHANCE_OF_TIPPING;
    }),
  );
}

/** A backlog comes so near the timeout, or clears so near the end, that the small system's luck would decide. */
function turnsOnLuck({ real, spans, samples }: Case): boolean {
  return samples.some((sample, index) =>
    [0, 1].some((place) => {
      const luck =
        (deviations: number): Luck =>
        (served, load) =>
          deviations * Math.sqrt(served * sample.inCopy * variabilityOf(load, sample));
      const [lucky, unlucky] = [DEVIATIONS, -DEVIATIONS].map((deviations) =>
        tidesOf(spans, index, place, luck(deviations)),
      );
      const share = Math.max(...spans.map(({ services }) => services[index]!.groups[place]!.share));
      if (share === 0) return false;
      const movedS = sumOf(unlucky!.map(({ downS }, at) => downS - lucky![at]!.downS));
      return (
        lucky!.at(-1)!.isDownAtEnd !== unlucky!.at(-1)!.isDownAtEnd ||
        share * movedS * SECOND_MS > MOST_SHARE_MOVED.byLuck * real.durationMs
      );
    }),
  );
}

function isTooThin({ real, factor }: Case): boolean {
  const perS = sloOf(real).normalPerS / factor;
  const pageS = pageSecondsOf(real);
  return perS < FEWEST_PER_S || (pageS > 0 && perS * pageS < FEWEST_TO_PAGE);
}

function isTooShortForTurmoil({ spans, factor }: Case): boolean {
  const isInTurmoil = ({ spec, groups, inward }: ServiceLoad): boolean =>
    groups.some(({ share, askedPerS, capacityPerS }) => share > 0 && askedPerS > capacityPerS) ||
    [spec, ...inward.map((call) => call.spec)].some(({ parts }) => parts?.length);
  const requests = sumOf(spans.map(({ requestsPerS, seconds }) => requestsPerS * seconds));
  return requests / factor < FEWEST_IN_TURMOIL && spans.some(({ services }) => services.some(isInTurmoil));
}

/** Rounded workers make up for it in their own work alone, which is not all that holds them. */
function movesCapacity({ real, system, spans, factor, samples }: Case): boolean {
  if (samples.every(({ stretch }) => stretch === 1)) return false;
  const [whole, small] = [sizingOf(real), sizingOf(system)];
  return whole.some(({ capacityPerS }, index) => {
    const isRoomy = spans.every(({ services }) =>
      services[index]!.groups.every((group) => group.stormPerS < ROOMY_UTILISATION * group.capacityPerS),
    );
    return (
      Math.abs((small[index]!.capacityPerS * factor) / capacityPerS - 1) >
      MOST_CAPACITY_MOVED[isRoomy ? 'roomy' : 'busy']
    );
  });
}

/** What is shed by criticality depends on how far the number inside a copy wanders, and fewer workers wander further. */
function shedsByRank({ real, spans, samples }: Case): boolean {
  return samples.some(({ inCopy }, index) => {
    const shedding = spans.filter(({ services }) => {
      const { shedsAt, groups } = services[index]!;
      const inside = Math.max(...groups.map(({ askedPerS, holdMs }) => (askedPerS * holdMs) / SECOND_MS));
      return new Set(shedsAt).size > 1 && Math.min(...shedsAt) < inside + DEVIATIONS * Math.sqrt(inside * inCopy);
    });
    return inCopy > 1 && isMuchOfRun(shedding, real);
  });
}

/** Calls that have been through another service are as uneven as their number makes them, which tells near the knee. */
function isNearKneeBehindAnother({ real, spans }: Case): boolean {
  return real.services.some((_, index) => {
    const near = spans.filter(({ services }) => {
      const { inward, groups } = services[index]!;
      const utilisation = groups[1].askedPerS / groups[1].capacityPerS;
      return inward.some(({ spec }) => !isEntry(spec)) && utilisation > KNEE.from && utilisation < KNEE.until;
    });
    return isMuchOfRun(near, real);
  });
}

/** The arithmetic knows a crowd's traffic only as it is at the start. */
function changesACrowd({ real }: Case): boolean {
  return (real.changes ?? []).some(({ rules }) => rules.parts?.some(({ type }) => 'sendsPerS' in type));
}

function defencesCount(own: Case): boolean {
  return defencesDiffer(own.spans, own, mostMovedS(own)) || lossOpensBreaker(own.real, own.spans, own.factor);
}

const DOUBTS = [
  isTooThin,
  changesACrowd,
  isTooShortForTurmoil,
  defencesCount,
  shedsByRank,
  isNearKneeBehindAnother,
  movesCapacity,
  turnsOnLuck,
  queuesSooner,
  mayTipByChance,
];

export function isSafe(shrunk: Shrunk, real: System, spans: readonly Span[]): boolean {
  return !DOUBTS.some((doubt) => doubt({ ...shrunk, real, spans }));
}

/** A safe factor may still add a wait that changes no verdict, and that shows in the latencies of an ordinary day. */
export function keepsLatency({ samples }: Shrunk, [first]: readonly Span[]): boolean {
  const poolsBySize = [poolsOf(first!, undefined), poolsOf(first!, samples)];
  return first!.services.every(({ groups: [, group] }, index) => {
    const [real, small] = poolsBySize.map((poolOf) => poolOf(index, group)) as [Pool, Pool];
    if (real.utilisation >= 1) return true;
    return small.utilisation < 1 && meanWaitMs(small) - meanWaitMs(real) <= MOST_WAIT_ADDED * group.holdMs;
  });
}
