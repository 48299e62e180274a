// One bad day as customers, the frontend's own log and the pager each see it, and what each step changes.
import type { Account } from '#sims/judge/ledger.ts';
import { alertTimesMs, firstPageMs, objectiveOf, type Slo } from '#sims/judge/objective.ts';
import type { Recovery } from '#sims/judge/recovery.ts';
import { memo } from '#sims/kernel/memo.ts';
import type { Progress } from '#sims/kernel/simulation.ts';
import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import type { Pool } from '#sims/parts/server/pool.ts';
import { succeeded } from '#sims/parts/service.ts';
import { Buckets, sumOf } from '#sims/record/buckets.ts';
import { SHOP } from '#sims/scenarios/shop.ts';
import { bottleneckPerS, sizingOf } from '#sims/scenarios/system/capacity.ts';
import { sloOf } from '#sims/scenarios/system/judge.ts';
import { runSystem } from '#sims/scenarios/system/run.ts';
import type { RunContext } from '#contract/widget.ts';
import { requireBudget } from '#topics/error-budget.ts';
import { badDay, TROUBLE_FROM_MS } from './bad-day.ts';
import { STEPS, type Step } from './checklist.ts';
import { effectOnCustomers, effectOnPage, type Effect } from './effects.ts';
import type { Params } from './params.ts';

const OLD_RULE = { ratio: 0.01, forMs: 5 * MINUTE_MS };
const DAYS_KEPT = 32;
const PASS_WITHIN_MS = 30 * SECOND_MS;

export const WATCHING = { sli: true, alerts: true };

/** In each bucket. */
export interface Tally {
  good: number[];
  bad: number[];
}

export interface Day extends Pick<Recovery, 'recoveryMs' | 'ending'> {
  bucketMs: number;
  /** Requests, as customers saw them end. */
  callers: Tally;
  /** Of their bad ones, those that got no answer in time. */
  late: number[];
  /** Responses, as the frontend logged them. A late 200 is good. */
  responses: Tally;
  failed: number;
  /** Second by second, for the alerts. A result leaves this out. */
  log: { account: Account; responses: Record<'good' | 'bad', Uint32Array> };
}

function simulate(p: Params, seed: number, progress?: Progress): Day {
  const system = badDay(p);
  const buckets = new Buckets(system.durationMs, system.buckets!);
  const [good, bad] = [buckets.series(), buckets.series()];
  const eachSecond = (): Uint32Array => new Uint32Array(system.durationMs / SECOND_MS + 1);
  const responses = { good: eachSecond(), bad: eachSecond() };
  let frontend: Pool | undefined;
  const { callers, bucketMs, account, recoveryMs, ending } = runSystem(system, seed, progress, (sim) => ({
    requestStarted() {},
    requestEnded() {},
    // The first pool that any request reaches is the frontend's.
    arrived: (_visit, pool) => (frontend ??= pool),
    started() {},
    left(_visit, outcome, pool) {
      if (pool !== frontend) return;
      (succeeded(outcome) ? good : bad)[buckets.indexOf(sim.nowMs)]!++;
      responses[succeeded(outcome) ? 'good' : 'bad'][Math.floor(sim.nowMs / SECOND_MS)]!++;
    },
  }));
  return {
    bucketMs,
    callers: { good: callers.good, bad: callers.bad },
    late: callers.timedOut,
    responses: { good: [...good], bad: [...bad] },
    failed: sumOf(callers.bad),
    recoveryMs: ending === 'well' ? recoveryMs : null,
    ending,
    log: { account, responses },
  };
}

const days = memo<Day>(DAYS_KEPT);

/** Each result needs the days that are one tick away, so the next tick finds its own already run. */
export function runDay(p: Params, seed: number, progress?: Progress): Day {
  return days([badDay(p), seed], () => simulate(p, seed, progress));
}

function oldRuleFiresAtMs({ good, bad }: Tally, bucketMs: number): number | null {
  let aboveMs = 0;
  const bucket = bad.findIndex((count, at) => {
    aboveMs = count > OLD_RULE.ratio * (count + good[at]!) ? aboveMs + bucketMs : 0;
    return aboveMs >= OLD_RULE.forMs;
  });
  return bucket < 0 ? null : (bucket + 1) * bucketMs;
}

const sloFor = (p: Params): Slo => sloOf({ ...badDay(p), sloPercent: p.slo });

/** From the start of the trouble; null if nobody is paged. */
export function pageAfterMs(day: Day, p: Params): number | null {
  const { account, responses } = day.log;
  const atMs = p.alerts
    ? firstPageMs(alertTimesMs(p.sli ? account.settled : responses, account.durationMs, sloFor(p)))
    : oldRuleFiresAtMs(p.sli ? day.callers : day.responses, day.bucketMs);
  return atMs === null ? null : atMs - TROUBLE_FROM_MS;
}

export interface Result extends Omit<Day, 'log'> {
  troubleFromMs: number;
  capacityPerS: number;
  passes: boolean;
  pageAfterMs: number | null;
  sliPercent: number | null;
  budgetSpentPercent: number;
  /** In the order of the steps. A partial result lacks the later ones. */
  effects: Effect[];
}

export function runRecoveryTest(p: Params, seed: number, { progress, partial }: RunContext<Result>): Result {
  requireBudget(p.slo);
  const day = runDay(p, seed, progress);
  const { sliPercent, budgetSpentPercent } = objectiveOf(day.log.account, sloFor(p));
  const { log, ...shown } = day;
  const result: Result = {
    ...shown,
    troubleFromMs: TROUBLE_FROM_MS,
    capacityPerS: bottleneckPerS(sizingOf(SHOP)),
    passes: (day.recoveryMs ?? Infinity) <= PASS_WITHIN_MS,
    pageAfterMs: pageAfterMs(day, p),
    sliPercent,
    budgetSpentPercent: budgetSpentPercent!,
    effects: [],
  };
  partial(result);
  function effectOf(step: Step): Effect {
    const [done, undone] = [true, false].map((isDone) => ({ ...p, [step]: isDone })) as [Params, Params];
    return step in WATCHING
      ? effectOnPage(p[step], pageAfterMs(day, done), pageAfterMs(day, undone))
      : effectOnCustomers(p[step], runDay(done, seed, progress), runDay(undone, seed, progress));
  }
  return { ...result, effects: STEPS.map(effectOf) };
}
