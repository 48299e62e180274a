// The run itself comes first. The other seeds and the fixes follow, each shown as it arrives.
import { hasAftermath, type Ending } from '#sims/judge/recovery.ts';
import { MAX_ATTEMPTS, Refusal } from '#sims/kernel/limits.ts';
import { memo } from '#sims/kernel/memo.ts';
import { meanOf, sumOf } from '#sims/record/buckets.ts';
import { bottleneckPerS, sizingOf } from '#sims/scenarios/system/capacity.ts';
import { isEntry } from '#sims/scenarios/system/description.ts';
import { troubleOf } from '#sims/scenarios/system/judge.ts';
import { planAfter, planOf } from '#sims/scale/plan.ts';
import { startPlan } from '#sims/scale/run.ts';
import { bandOf } from '#sims/record/median.ts';
import type { FileReading } from '#importers/file-reading.ts';
import type { Step } from '#contract/job.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Series } from '#importers/data.ts';
import { applyFixes, candidatesFor } from './fixes.ts';
import { measure, type Measured } from './measured.ts';
import { outcomeOf, rankings, type Outcome, type Ranking } from './ranking.ts';
import type { Params } from '../scenario/params.ts';
import { essenceOf } from '../scenario/essence.ts';
import { beforeChoosing } from '../scenario/what-if.ts';
import { advance, type SoFar } from './so-far.ts';
import { summarise, type Summary } from './summary.ts';
import { checkWorkTimes, systemOf, typedDemand, type Demand } from '../scenario/to-system.ts';
import { withoutResponses } from '../scenario/without-responses.ts';

export interface Result extends SoFar {
  /** Requests a second that the healthy system can carry. */
  capacityPerS: number;
  /** The mean traffic before bursts and ramps. */
  normalPerS: number;
  measured: Pick<Measured, 'goodput' | 'notices'> | null;
  reading: FileReading | null;
  /** The second run of a comparison did not happen, so no evidence bears on it. */
  isWhatIf: boolean;
  /** Its events are not the reader's to move: they are on show, or follow from `try` and `without`. */
  isFixed: boolean;
  /** When the last event ends. */
  calmFromMs: number;
  /** That is within the run, so there is something to recover from. */
  hasAftermath: boolean;
  /** The least and the most goodput in any run so far, and how each run ended. */
  ensemble: { low: number[]; high: number[]; endings: Ending[]; planned: number };
  /** The same run with nobody responding; null if nobody does. */
  unaided: (Outcome & Pick<Summary, 'wellFromMs'> & { goodput: number[] }) | null;
  /** That run is still to come, so no response can be judged yet. */
  awaitsUnaided: boolean;
  ranking: Ranking | null;
  /** For a figure that tries action items: the goodput of the same run with none of them. */
  untried?: number[];
}

/** All that one run of one system depends on. */
interface Trial {
  p: Params;
  demand: Demand;
  seed: number;
}

/** The one place where the lab runs a system. It may be called in any worker. */
export function* simulate({ p, demand, seed }: Trial): Generator<Step<SoFar>, SoFar> {
  const system = systemOf(p, demand);
  const options = { ceiling: p.scale, attempts: p.effort };
  for (let plan = planOf(system, options); ;) {
    const { sim, finish } = startPlan(plan, seed);
    try {
      return yield* advance(sim, system.durationMs, () => summarise(system, finish()));
    } catch (error) {
      plan = planAfter(error, { system, plan, reachedMs: sim.nowMs }, options);
    }
  }
}

// Starting a comparison or a ranking repeats the runs on show, and they are the slow part.
const RUNS_KEPT = 48;
const remembered = memo<{ summary?: Summary }>(RUNS_KEPT);

function ensembleOf(runs: Summary[], planned: number): Result['ensemble'] {
  const { low, high } = bandOf(runs.map(({ callers }) => callers.goodput));
  return { low, high, endings: runs.map(({ ending }) => ending), planned };
}

export async function runLab(p: Params, seed: number, context: RunContext<Result, Series>): Promise<Result> {
  const { progress, partial, order, data } = context;
  const asItWas = context.firstParams as Params | undefined;
  const measured = data && measure(data, p, (asItWas ?? p).events);
  const demand = measured?.demand ?? typedDemand(p);
  const system = systemOf(p, demand);
  checkWorkTimes(p);
  const candidates = p.rank ? candidatesFor(p) : [];
  const isBare = p.view === 'dashboards';
  const alone = isBare ? null : withoutResponses(p);
  const trouble = troubleOf(system);
  const known = {
    capacityPerS: bottleneckPerS(sizingOf(system)),
    normalPerS: meanOf(demand.traffic.map(({ perS }) => perS)),
    measured: measured && { goodput: measured.goodput, notices: measured.notices },
    reading: measured?.reading ?? null,
    isWhatIf: asItWas !== undefined,
    isFixed: p.view !== 'system' || Boolean(context.askedParams?.try || context.askedParams?.without),
    calmFromMs: trouble.untilMs,
    hasAftermath: hasAftermath(trouble, p.duration),
    unaided: null,
    awaitsUnaided: alone !== null,
  };
  const entries = system.calls.filter(isEntry);
  const named = (run: SoFar): SoFar => ({
    ...run,
    sources: run.sources.map((source, at) => ({ ...source, name: entries[at]!.from })),
  });
  let planned = isBare ? 1 : p.runs;
  let result: Result | undefined;
  const fractions: number[] = [];

  /** Returns a function that waits for the run. */
  function orderRun(changed: Params, ownSeed: number, draw?: (soFar: SoFar) => void): () => Promise<Summary> {
    const trial = { p: essenceOf(changed), demand, seed: ownSeed };
    const kept = remembered(trial, () => ({}));
    const index = fractions.push(kept.summary ? 1 : 0) - 1;
    if (kept.summary) return async () => kept.summary!;
    function report(fraction: number): void {
      fractions[index] = fraction;
      progress(sumOf(fractions) / Math.max(fractions.length, planned + candidates.length + (alone ? 1 : 0)));
    }
    const output = order(simulate, trial, { progress: report, draw });
    return async () => {
      // Shown only once there is something to wait for, so that remembered runs do not flicker past.
      if (result) partial(result);
      kept.summary = await output();
      fractions[index] = 1;
      return kept.summary;
    };
  }

  const noEnsemble = { low: [], high: [], endings: [], planned };
  const first = await orderRun(p, seed, (soFar) =>
    partial({ ...named(soFar), ...known, ensemble: noEnsemble, ranking: null }),
  )();
  planned = Math.max(1, Math.min(planned, Math.floor(MAX_ATTEMPTS / Math.max(1, first.attempts / first.scale))));
  result = {
    ...named(first),
    ...known,
    ensemble: ensembleOf([first], planned),
    ranking: p.rank ? { candidates: [], left: candidates.length } : null,
  };
  const unaidedRun = alone && orderRun(alone, seed);
  const unchosen = p.view === 'timeline' && beforeChoosing((context.askedParams ?? p) as Params);
  const untriedRun = unchosen && orderRun(unchosen, seed);
  const otherSeeds = Array.from({ length: planned - 1 }, (_, index) => orderRun(p, seed + 1 + index));
  const ranked = rankings(candidates, (fixes) => {
    const run = orderRun({ ...(alone ?? p), ...applyFixes(p, fixes) }, seed);
    return () => run().catch(nullIfRefused);
  });

  const unaided = await unaidedRun?.().catch(nullIfRefused);
  result = { ...result, awaitsUnaided: false };
  if (unaided)
    result = {
      ...result,
      unaided: { ...outcomeOf(unaided), wellFromMs: unaided.wellFromMs, goodput: unaided.callers.goodput },
    };

  const untried = untriedRun && (await untriedRun().catch(nullIfRefused));
  if (untried) result = { ...result, untried: untried.callers.goodput };

  const runs = [first];
  for (const run of otherSeeds) {
    const other = await run().catch(nullIfRefused);
    if (!other) break;
    runs.push(other);
    result = { ...result, ensemble: ensembleOf(runs, planned) };
  }
  result = { ...result, ensemble: ensembleOf(runs, runs.length) };

  if (p.rank) for await (const ranking of ranked) result = { ...result, ranking };
  return result;
}

/** Another seed or a fix may pass a limit that the first run did not. */
function nullIfRefused(error: unknown): null {
  if (error instanceof Refusal) return null;
  throw error;
}
