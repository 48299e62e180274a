// "Which fix matters?": each fix alone, then the defences together, and why together may do worse.
import { formatPercent } from '#quantities/format.ts';
import { recoveryWords } from '#topics/recovery.ts';
import type { Params } from '../scenario/params.ts';
import { withoutResponses } from '../scenario/without-responses.ts';
import { candidateTitle, type FixName } from './fixes.ts';
import type { Summary } from './summary.ts';

export type Outcome = Pick<Summary, 'good' | 'sliPercent' | 'recoveryMs' | 'ending'>;

export interface Candidate extends Outcome {
  fixes: FixName[];
}

export interface Ranking {
  /** Best first. */
  candidates: Candidate[];
  /** Runs still to come. */
  left: number;
  /** Where the defences do worse together than one alone: the best that they do with one left out, and which. */
  drag?: Outcome & { fix: FixName };
}

/** A smaller gap is luck. */
const NOTICEABLE = 1.005;

export function outcomeOf({ good, sliPercent, recoveryMs, ending }: Outcome): Outcome {
  return { good, sliPercent, recoveryMs, ending };
}

/** What the fixes are held against. The last is the run that they were added to. */
export function baselinesOf(run: Outcome & { unaided: Outcome | null }): (Outcome & { title: string })[] {
  if (!run.unaided) return [{ ...outcomeOf(run), title: 'No change' }];
  return [
    { ...outcomeOf(run), title: 'As it was, with the responses' },
    { ...outcomeOf(run.unaided), title: 'No fix, and nobody responds' },
  ];
}

export function rankingBasis(p: Params): string {
  return `Each fix is one run, on the same arrivals${withoutResponses(p) ? ', with nobody responding' : ''}.`;
}

/** The defences together, and the best of them alone, if that one serves more. */
function upsetIn(candidates: readonly Candidate[]): { together: Candidate; best: Candidate } | null {
  const together = candidates.find(({ fixes }) => fixes.length > 1);
  const best = together && candidates.find(({ fixes }) => together.fixes.includes(fixes[0]!));
  return best && best.good > NOTICEABLE * together.good ? { together, best } : null;
}

/** `order` starts a run, and returns a way to wait for it; that gives null if it was refused. */
export function rankings(
  sets: readonly FixName[][],
  order: (fixes: FixName[]) => () => Promise<Outcome | null>,
): AsyncGenerator<Ranking> {
  const trials = sets.map((fixes) => ({ fixes, run: order(fixes) }));
  async function* asTheyArrive(): AsyncGenerator<Ranking> {
    let candidates: Candidate[] = [];
    for (const [at, { fixes, run }] of trials.entries()) {
      const outcome = await run();
      if (outcome) candidates = [...candidates, { fixes, ...outcomeOf(outcome) }].sort((a, b) => b.good - a.good);
      if (at < trials.length - 1) yield { candidates, left: trials.length - 1 - at };
    }
    const suspects = upsetIn(candidates)?.together.fixes ?? [];
    const tests = suspects.map((fix) => ({ fix, run: order(suspects.filter((other) => other !== fix)) }));
    let drag: Ranking['drag'];
    for (const [at, { fix, run }] of tests.entries()) {
      yield { candidates, left: tests.length - at };
      const outcome = await run();
      if (outcome && outcome.good > (drag?.good ?? -1)) drag = { fix, ...outcomeOf(outcome) };
    }
    yield { candidates, left: 0, ...(drag && { drag }) };
  }
  return asTheyArrive();
}

export function outcomeWords({ sliPercent, recoveryMs, ending }: Outcome, durationMs: number): string {
  const recovery = recoveryWords({ recoveryMs, ending }, durationMs);
  const good = sliPercent === null ? 'none' : formatPercent(sliPercent, 3);
  return `${good} good, ${ending === 'down' && recoveryMs === null ? '' : 'recovers '}${recovery}`;
}

/** Null unless the defences together rank under one of them alone. */
export function upsetWords({ candidates, drag }: Ranking, durationMs: number): string | null {
  const upset = upsetIn(candidates);
  if (!upset || !drag) return null;
  const lead = `Together the defences serve fewer than “${candidateTitle(upset.best.fixes)}” does alone`;
  if (drag.good <= NOTICEABLE * upset.together.good)
    return `${lead}, and leaving out any one of them does not mend that.`;
  return `${lead}. “${candidateTitle([drag.fix])}” holds the others back: without it they give ${outcomeWords(drag, durationMs)}.`;
}
