// How to run a system of any size. It rests on the system alone, so a link gives one result everywhere.
import { MAX_ATTEMPTS, MAX_WAITING, Refusal } from '../kernel/limits.ts';
import { expectedAttempts, remembering, sizingOf } from '../scenarios/system/capacity.ts';
import { checkSystem } from '../scenarios/system/check.ts';
import type { System } from '../scenarios/system/description.ts';
import { costOf, type Cost } from './cost.ts';
import { isSafe, keepsLatency } from './doubts.ts';
import { failsOtherwise } from './pilot.ts';
import { shrinker } from './samples.ts';
import { shrunkTo, WHOLE, type Shrunk, type Size } from './shrink.ts';
import type { Span } from './load.ts';
import { spansOf } from './spans.ts';
import { offerOf, WINDOWS } from './windows.ts';

/** The most that a run may be expected to need, where no safe factor makes it smaller. */
export const MAX_LONG_ATTEMPTS = 200_000_000;

export interface ScaleOptions {
  /** The largest factor allowed. At 1, every request is simulated. */
  ceiling?: number;
  /** A run expected to need no more is not scaled. 20 million by default. */
  attempts?: number;
}

/** At a factor of 1, `system` is the real one. */
export type Plan = Shrunk;

/** A run that is too large at every safe factor. */
export class TooLarge extends Refusal {
  /** The longest round length that would run; null if none would. */
  declare readonly fitsMs: number | null;

  constructor(message: string, fitsMs: number | null) {
    super(message);
    this.fitsMs = fitsMs;
  }
}

/** A scaled run aims this far under the budget, which leaves room for other seeds. */
const SEEDS_IN_BUDGET = 5;
/** The two estimates of attempts are rough. The second overrules the first only if it is this many times the budget. */
const OVERRULING = 10;
/** Of `MAX_WAITING`, for a run that is over the budget. */
const WAITING_SHARE = 0.6;
/** A factor is tried beside one at least this many times finer. */
const PILOT_STEP = 3;
const ROUND_FACTORS = [10, 12, 15, 16, 20, 25, 30, 32, 40, 50, 60, 64, 75, 80];

/** Round numbers, and those that divide a service's workers evenly, in rising order. */
function factorsOf({ services }: System, ceiling: number): number[] {
  const totals = services.map(({ workers, copies = 1 }) => workers * copies);
  const most = Math.min(ceiling, ...totals);
  const factors = new Set<number>();
  for (let decade = 0.1; decade < most; decade *= 10)
    for (const round of ROUND_FACTORS) factors.add(Math.round(round * decade));
  const smallest = Math.min(...totals);
  for (let low = 1; low * low <= smallest; low++) if (smallest % low === 0) factors.add(low).add(smallest / low);
  return [...factors].filter((factor) => factor > 1 && factor <= most).sort((a, b) => a - b);
}

/** The ways to run one system. Each factor is looked at only if it is wanted, so that a refusal is quick. */
class Choices {
  declare private readonly whole: Plan;
  declare private readonly spans: Span[];
  declare private readonly budget: number;
  declare private readonly cost: Cost;
  declare private readonly isWithinBudget: boolean;
  declare private readonly factors: number[];
  declare private readonly shrunkBy: (factor: number) => Shrunk | undefined;
  declare private readonly isSafeAt: (factor: number) => boolean;
  /** The finest factor that failed its trial. */
  failedPilot = Infinity;

  /** A factor must also be safe for each of the `variants`, at the same samples. */
  constructor(system: System, options: ScaleOptions, variants: readonly System[] = []) {
    const { ceiling = Infinity, attempts: budget = MAX_ATTEMPTS } = options;
    this.whole = { factor: 1, system, samples: system.services.map(() => WHOLE) };
    this.spans = spansOf(system);
    this.budget = budget;
    const { attempts, waiting } = costOf(this.spans);
    // `runSystem`'s own estimate has the first word, so that what it would run is never scaled.
    const plain = attempts <= OVERRULING * budget ? expectedAttempts(system) : attempts;
    this.cost = { attempts: Math.max(plain, attempts), waiting };
    this.isWithinBudget = plain <= budget && waiting <= MAX_WAITING;
    this.factors = factorsOf(system, ceiling);
    let shrink: ReturnType<typeof shrinker> | undefined;
    this.shrunkBy = remembering((factor: number) => (shrink ??= shrinker(system, sizingOf(system)))(factor));
    const spansOfVariant = remembering(spansOf);
    const suitsVariants = (size: Size): boolean =>
      variants.every((variant) => isSafe(shrunkTo(variant, size), variant, spansOfVariant(variant)));
    this.isSafeAt = remembering((factor: number) => {
      const shrunk = this.shrunkBy(factor);
      return (
        shrunk !== undefined && isSafe(shrunk, system, this.spans) && suitsVariants(shrunk) && this.passesPilot(shrunk)
      );
    });
  }

  /** A failure stands for the factors near it and above, which keeps the trials few. */
  private passesPilot(shrunk: Shrunk): boolean {
    const { factor } = shrunk;
    if (factor * PILOT_STEP > this.failedPilot) return false;
    const finer = (): Shrunk => {
      const near = [1, ...this.factors].filter((own) => own * PILOT_STEP * PILOT_STEP >= factor && own < factor);
      const plans = near.flatMap((own) => (own === 1 ? this.whole : (this.shrunkBy(own) ?? [])));
      return plans.findLast((plan) => plan.factor * PILOT_STEP <= factor) ?? plans[0] ?? shrunk;
    };
    if (failsOtherwise(shrunk, finer, this.whole.system, this.spans)) this.failedPilot = factor;
    return this.failedPilot !== factor;
  }

  /** The finest that leaves room for other seeds, or else the quickest that keeps latencies, or else what runs. */
  best(): Plan | undefined {
    if (this.isWithinBudget) return this.whole;
    const { budget, isSafeAt } = this;
    const within = (attempts: number): number[] => this.factors.filter((factor) => this.fits(factor, attempts));
    const [quick, affordable] = [within(budget / SEEDS_IN_BUDGET), within(budget)];
    const isEven = (factor: number): boolean => this.shrunkBy(factor)!.samples.every(({ stretch }) => stretch === 1);
    const isFaithful = (factor: number): boolean =>
      isSafeAt(factor) && keepsLatency(this.shrunkBy(factor)!, this.spans);
    const isBoth = (factor: number): boolean => isFaithful(factor) && isEven(factor);
    const factor =
      quick.find(isBoth) ??
      affordable.findLast(isBoth) ??
      quick.find(isFaithful) ??
      affordable.findLast(isFaithful) ??
      affordable.find(isSafeAt) ??
      within(MAX_LONG_ATTEMPTS).findLast(isSafeAt);
    if (factor) return this.shrunkBy(factor);
    return this.fits(1, MAX_LONG_ATTEMPTS) ? this.whole : undefined;
  }

  coarsest(): Plan {
    const factor = this.factors.findLast(this.isSafeAt);
    return factor ? this.shrunkBy(factor)! : this.whole;
  }

  costAt(factor: number): Cost {
    return { attempts: this.cost.attempts / factor, waiting: this.cost.waiting / factor };
  }

  private fits(factor: number, mostAttempts: number): boolean {
    const { attempts, waiting } = this.costAt(factor);
    return attempts <= mostAttempts && waiting <= WAITING_SHARE * MAX_WAITING;
  }
}

function refusalOf(system: System, options: ScaleOptions, choices: Choices): TooLarge {
  const { attempts, waiting } = choices.costAt(choices.coarsest().factor);
  const shorter = WINDOWS.filter(({ ms }) => ms < system.durationMs);
  let [fitting, tooLong] = [-1, shorter.length];
  while (tooLong - fitting > 1) {
    const middle = (fitting + tooLong) >> 1;
    const inWindow = new Choices({ ...system, durationMs: shorter[middle]!.ms }, options);
    inWindow.failedPilot = choices.failedPilot;
    if (inWindow.best()) fitting = middle;
    else tooLong = middle;
  }
  const window = shorter[fitting];
  const millions = (count: number): string => `${Math.ceil(count / 1e6).toLocaleString('en-US')} million`;
  const cause =
    attempts > MAX_LONG_ATTEMPTS
      ? `needs about ${millions(attempts)} attempts, and the limit is ${millions(MAX_LONG_ATTEMPTS)}`
      : `would hold about ${millions(waiting)} waiting requests, and the limit is ${millions(WAITING_SHARE * MAX_WAITING)}`;
  const scaling = Number.isFinite(options.ceiling) ? `as far as is safe and “scale” allows` : 'as far as is safe';
  const advice = window ? offerOf(window) : 'Lower the load or the retries.';
  return new TooLarge(`Scaled down ${scaling}, this run ${cause}. ${advice}`, window?.ms ?? null);
}

/** Refuses a system that cannot be wired together, or is `TooLarge`. */
export function planOf(system: System, options: ScaleOptions = {}): Plan {
  checkSystem(system);
  const choices = new Choices(system, options);
  const plan = choices.best();
  if (plan) return plan;
  throw refusalOf(system, options, choices);
}

/**
 * One size for a system and for `variants` of it, so that their runs are the same until they differ. Each variant must
 * have only the counts that the system has.
 */
export function sharedSizeOf(system: System, variants: readonly System[], options: ScaleOptions = {}): Size {
  const choices = new Choices(system, options, variants);
  const plan = choices.best();
  if (!plan) throw refusalOf(system, options, choices);
  return { factor: plan.factor, samples: plan.samples };
}

/** A run that stopped before its end. */
export interface Overrun {
  system: System;
  plan: Plan;
  reachedMs: number;
}

/**
 * Arithmetic cannot foresee all that parts do, so a run may pass a limit that its plan did not expect. It then starts
 * again as coarse as is safe. If it was that already, the refusal offers the stretch that did run.
 */
export function planAfter(error: unknown, { system, plan, reachedMs }: Overrun, options: ScaleOptions = {}): Plan {
  if (!(error instanceof Refusal)) throw error;
  const coarsest = new Choices(system, options).coarsest();
  if (coarsest.factor > plan.factor) return coarsest;
  const window = WINDOWS.findLast(({ ms }) => ms < reachedMs);
  throw new TooLarge(window ? `${error.message} ${offerOf(window)}` : error.message, window?.ms ?? null);
}
