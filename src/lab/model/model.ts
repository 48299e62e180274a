// The run itself comes first. The other seeds and the fixes follow one at a time, each shown as it arrives.
import { hasAftermath, type Ending } from '#sims/judge/recovery.ts';
import { MAX_ATTEMPTS, Refusal } from '#sims/kernel/limits.ts';
import { memo } from '#sims/kernel/memo.ts';
import type { Progress } from '#sims/kernel/simulation.ts';
import { meanOf } from '#sims/record/buckets.ts';
import { bottleneckPerS, sizingOf } from '#sims/scenarios/system/capacity.ts';
import { troubleOf } from '#sims/scenarios/system/judge.ts';
import { runSystem } from '#sims/scenarios/system/run.ts';
import { bandOf } from '#sims/record/median.ts';
import type { FileReading } from '#importers/file-reading.ts';
import type { RunContext } from '#contract/widget.ts';
import type { Series } from '#importers/data.ts';
import { applyFixes, candidatesFor, type FixName } from './fixes.ts';
import { measure, type Measured } from './measured.ts';
import type { Params } from '../scenario/params.ts';
import { summarise, type Summary } from './summary.ts';
import { checkWorkTimes, systemOf, typedDemand, type Demand } from '../scenario/to-system.ts';

export interface Candidate extends Pick<Summary, 'good' | 'sliPercent' | 'recoveryMs' | 'ending'> {
  fixes: FixName[];
}

export interface Result extends Summary {
  /** Requests a second that the healthy system can carry. */
  capacityPerS: number;
  /** Each service's workers, all copies together, as simulated. */
  workers: number[];
  /** The mean traffic before bursts and ramps, at full scale. */
  normalPerS: number;
  measured: Pick<Measured, 'goodput' | 'notices'> | null;
  reading: FileReading | null;
  /** When the last event ends. */
  calmFromMs: number;
  /** That is within the run, so there is something to recover from. */
  hasAftermath: boolean;
  /** The least and the most goodput in any run so far, and how each run ended. */
  ensemble: { low: number[]; high: number[]; endings: Ending[]; planned: number };
  /** Best first. `left` are still to run. */
  ranking: { candidates: Candidate[]; left: number } | null;
}

// Starting a comparison or a ranking repeats the runs on show, and they are the slow part.
const RUNS_KEPT = 48;
const summaries = memo<Summary>(RUNS_KEPT);

function runOnce(p: Params, demand: Demand, seed: number, progress: Progress): Summary {
  const system = systemOf(p, demand);
  const key = [{ ...p, runs: 0, rank: false }, demand, seed];
  return summaries(key, () => summarise(system, runSystem(system, seed, progress)));
}

function ensembleOf(runs: Summary[], planned: number): Result['ensemble'] {
  const { low, high } = bandOf(runs.map(({ callers }) => callers.goodput));
  return { low, high, endings: runs.map(({ ending }) => ending), planned };
}

export function runLab(p: Params, seed: number, { progress, partial, data }: RunContext<Result, Series>): Result {
  const measured = data && measure(data, p);
  const demand = measured?.demand ?? typedDemand(p);
  const system = systemOf(p, demand);
  checkWorkTimes(p);
  const candidates = p.rank ? candidatesFor(p) : [];
  let [done, planned] = [0, p.runs];
  const report: Progress = (fraction) => progress((done + fraction) / (planned + candidates.length));
  const first = runOnce(p, demand, seed, report);
  planned = Math.max(1, Math.min(p.runs, Math.floor(MAX_ATTEMPTS / Math.max(1, first.attempts))));

  const trouble = troubleOf(system);
  let result: Result = {
    ...first,
    capacityPerS: bottleneckPerS(sizingOf(system)),
    workers: system.services.map(({ workers, copies = 1 }) => workers * copies),
    normalPerS: meanOf(demand.traffic.map(({ perS }) => perS)),
    measured: measured && { goodput: measured.goodput, notices: measured.notices },
    reading: measured?.reading ?? null,
    calmFromMs: trouble.untilMs,
    hasAftermath: hasAftermath(trouble, p.duration),
    ensemble: ensembleOf([first], planned),
    ranking: p.rank ? { candidates: [], left: candidates.length } : null,
  };

  /** Null if this one run passes a limit that the first did not. */
  function next(changed: Params, nextSeed: number): Summary | null {
    done++;
    let isShown = false;
    try {
      // Shown only once there is something to wait for, so that remembered runs do not flicker past.
      return runOnce(changed, demand, nextSeed, (fraction) => {
        if (!isShown) partial(result);
        isShown = true;
        report(fraction);
      });
    } catch (error) {
      if (error instanceof Refusal) return null;
      throw error;
    }
  }

  const runs = [first];
  while (runs.length < planned) {
    const other = next(p, seed + runs.length);
    if (!other) break;
    runs.push(other);
    result = { ...result, ensemble: ensembleOf(runs, planned) };
  }
  result = { ...result, ensemble: ensembleOf(runs, runs.length) };

  for (const fixes of candidates) {
    const fixed = next({ ...p, ...applyFixes(p, fixes) }, seed);
    const tried = fixed
      ? [{ fixes, good: fixed.good, sliPercent: fixed.sliPercent, recoveryMs: fixed.recoveryMs, ending: fixed.ending }]
      : [];
    const ranked = [...result.ranking!.candidates, ...tried].sort((a, b) => b.good - a.good);
    result = { ...result, ranking: { candidates: ranked, left: result.ranking!.left - 1 } };
  }
  return result;
}
