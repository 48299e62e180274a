// Defences that count calls, and not shares of them, act differently on fewer.
import { exp, ln } from '../kernel/portable.ts';
import { SECOND_MS } from '../math/time.ts';
import { RESILIENCE4J_DEFAULTS } from '../parts/client/breaker-machine.ts';
import type { BudgetName } from '../parts/client/budgets/named.ts';
import { sumOf } from '../record/buckets.ts';
import type { System } from '../scenarios/system/description.ts';
import { lossOf, poolsOf } from './pools.ts';
import type { Shrunk } from './shrink.ts';
import type { CallLoad, ServiceLoad, Span } from './load.ts';

/** One call in one span. */
interface Moment extends CallLoad {
  callee: ServiceLoad;
  seconds: number;
  /** The share of attempts that the callee's queue and limits lose by chance, at the real size. */
  unlucky: number;
}

/** Simulated calls, beside which a budget's fixed allowance is small: Finagle's ten a second, AWS's 35, Envoy's three. */
const FEWEST_FOR_BUDGET: Partial<Record<BudgetName, { perS?: number; inFlight?: number }>> = {
  finagle: { perS: 250 },
  aws: { perS: 100 },
  envoy: { inFlight: 10 },
};
/** Envoy judges a copy's success rate only on 100 calls in ten seconds. */
const FEWEST_PER_S_TO_A_COPY = 20;
/** What a queue loses by chance is known only roughly, and a breaker magnifies the error. */
const MISJUDGED_BY = [0.3, 1, 3];
const LONGEST_TO_FILL_BREAKER_S = 0.5;
const SURE_TO_OPEN = 0.95;
const FEWEST_TO_EJECT_FROM = 40;
const LUCK = { chance: 0.01, ofRun: 0.01 };
/** A throttle that has forgotten its last success climbs back from one call, which takes longer the more there are. */
const THROTTLE_FORGETS = { afterS: 100, failing: 0.95 };

/** The share of a call's attempts that fail, with those that its callee has no room for. */
function failingOf({ failing, callee }: Moment): number {
  const excess = sumOf(
    callee.groups.map((group) => group.share * (Math.max(0, 1 - group.capacityPerS / group.askedPerS) || 0)),
  );
  return failing + (1 - failing) * excess;
}

/** Chernoff's bound on the chance that a window of `calls` is `threshold` bad, when the true share is lower. */
function chanceOfBadWindow(share: number, threshold: number, calls: number): number {
  const rest = threshold < 1 ? (1 - threshold) * ln((1 - threshold) / (1 - share)) : 0;
  return exp(-calls * (threshold * ln(threshold / share) + rest));
}

/** More calls fill more windows, so a real breaker opens by chance sooner. This is how much longer it is open for. */
function openByChanceS(moment: Moment, factor: number): number {
  const { spec, perS, seconds, unlucky } = moment;
  if (!spec.breaker || perS === 0) return 0;
  const { failurePercent, windowKind, windowSize, waitMs } = { ...RESILIENCE4J_DEFAULTS, ...spec.breaker };
  const [threshold, waitS] = [failurePercent / 100, waitMs / SECOND_MS];
  function openShare(failing: number, ownPerS: number): number {
    const calls = windowKind === 'count' ? windowSize : windowSize * ownPerS;
    return waitS / (waitS + calls / ownPerS / chanceOfBadWindow(failing, threshold, calls));
  }
  const moved = MISJUDGED_BY.map((by) => failingOf(moment) + by * unlucky)
    .filter((failing) => failing > 0 && failing < threshold)
    .map((failing) => Math.abs(openShare(failing, perS) - openShare(failing, perS / factor)));
  return seconds * Math.max(0, ...moved);
}

/** A breaker decides on a few calls. Where that could go either way, one wait more or less must count for little. */
function breakerTurnsOnLuck(moments: readonly Moment[]): boolean {
  const runS = sumOf(moments.map(({ seconds }) => seconds));
  return moments.some((moment) => {
    const { spec, perS, seconds, unlucky } = moment;
    const { failurePercent, windowSize, waitMs } = { ...RESILIENCE4J_DEFAULTS, ...spec.breaker };
    const [failing, threshold] = [failingOf(moment) + unlucky, failurePercent / 100];
    if (!spec.breaker || failing === 0 || failing > SURE_TO_OPEN || waitMs / SECOND_MS < LUCK.ofRun * runS)
      return false;
    return (
      failing >= threshold ||
      ((perS * seconds) / windowSize) * chanceOfBadWindow(failing, threshold, windowSize) > LUCK.chance
    );
  });
}

/** A run of errors ejects a copy, and more calls make one likelier. Among few copies, that one ejection may decide the run. */
function ejectionTurnsOnLuck(moments: readonly Moment[]): boolean {
  return moments.some((moment) => {
    const { spec, callee } = moment;
    const { copies } = callee.spec;
    return spec.outliers !== undefined && copies > 1 && copies < FEWEST_TO_EJECT_FROM && failingOf(moment) > 0;
  });
}

function unluckyShare(span: Span, index: number): number {
  const [load, poolOf] = [span.services[index]!, poolsOf(span, undefined)];
  const pools = load.groups.map((group) => poolOf(index, group));
  return sumOf(pools.map((pool, at) => (pool.utilisation < 1 ? load.groups[at]!.share * lossOf(load, pool, 1) : 0)));
}

function throttleForgets(moments: readonly Moment[]): boolean {
  let failingS = 0;
  return moments.some((moment) => {
    failingS = moment.spec.throttle && failingOf(moment) > THROTTLE_FORGETS.failing ? failingS + moment.seconds : 0;
    return failingS > THROTTLE_FORGETS.afterS;
  });
}

/** `perS` is what the smaller system sends on an ordinary day. */
function hasTooFewCalls({ spec, callee }: Moment, perS: number, perCopyS: number): boolean {
  const { retries = 0, budget = 'none', breaker, outliers } = spec;
  const fewest = (retries > 0 && FEWEST_FOR_BUDGET[budget]) || {};
  const toJudge = breaker ? (breaker.minimumCalls ?? RESILIENCE4J_DEFAULTS.minimumCalls) : 0;
  return (
    perS < (fewest.perS ?? 0) ||
    (perS * callee.groups[1].holdMs) / SECOND_MS < (fewest.inFlight ?? 0) ||
    perS * LONGEST_TO_FILL_BREAKER_S < toJudge ||
    (outliers !== undefined && perCopyS < FEWEST_PER_S_TO_A_COPY)
  );
}

/** A restart fails all that is in flight at once. That may fill a real breaker's window, and not a smaller system's. */
export function lossOpensBreaker(
  { calls, events, responses = [] }: System,
  spans: readonly Span[],
  factor: number,
): boolean {
  return [...events, ...responses].some((event) => {
    if (event.kind !== 'restart' && event.kind !== 'reboot') return false;
    const before = spans.findLast(({ fromMs }) => fromMs < event.fromMs)?.services;
    const load = before?.find(({ spec }) => spec.name === event.service);
    if (!load) return false;
    const hitShare = Math.min(1, (event.copies ?? Infinity) / load.spec.copies);
    const lost = (hitShare * load.attemptsPerS * load.groups[1].holdMs) / SECOND_MS;
    const above = new Set([event.service]);
    for (const name of above) for (const { from, to } of calls) if (to === name) above.add(from);
    return before!.some(({ inward }) =>
      inward.some(({ spec: { breaker, to } }) => {
        const { failurePercent, windowSize } = { ...RESILIENCE4J_DEFAULTS, ...breaker };
        const toOpen = (windowSize * failurePercent) / 100;
        return breaker && above.has(to) && lost > toOpen / 2 && lost / factor < 2 * toOpen;
      }),
    );
  });
}

/** `mostMovedS` is how many seconds' worth of requests may change their fate. */
export function defencesDiffer(spans: readonly Span[], { factor, samples }: Shrunk, mostMovedS: number): boolean {
  return spans[0]!.services.some(({ inward, spec }, index) =>
    inward.some((_, place) => {
      const moments = spans.map((span) => {
        const callee = span.services[index]!;
        const call = callee.inward[place]!;
        return { ...call, callee, seconds: span.seconds, unlucky: call.spec.breaker ? unluckyShare(span, index) : 0 };
      });
      const meanPerS =
        sumOf(moments.map(({ perS, seconds }) => perS * seconds)) / sumOf(moments.map(({ seconds }) => seconds));
      const usualPerS = Math.min(meanPerS, moments[0]!.perS || meanPerS);
      const { inCopy } = samples[index]!;
      // A copy that keeps its workers keeps its calls, however few.
      const perCopyS = inCopy > 1 ? usualPerS / spec.copies / inCopy : Infinity;
      return (
        usualPerS > 0 &&
        (moments.some((moment) =>
          hasTooFewCalls({ ...moment, callee: moments[0]!.callee }, usualPerS / factor, perCopyS),
        ) ||
          throttleForgets(moments) ||
          breakerTurnsOnLuck(moments) ||
          ejectionTurnsOnLuck(moments) ||
          sumOf(moments.map((moment) => openByChanceS(moment, factor))) > mostMovedS)
      );
    }),
  );
}
