import { allowedBadRequests } from '#sims/judge/objective.ts';
import { wellFromMs } from '#sims/judge/recovery.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import {
  DRILL_MS,
  drillSystem,
  RELEASE_MS,
  rolloutsOf,
  WORKERS,
  type ActionName,
  type Decision,
  type IncidentName,
  type Rollout,
} from '#sims/scenarios/drill.ts';
import { sloOf, troubleOf } from '#sims/scenarios/system/judge.ts';
import { runSystem } from '#sims/scenarios/system/run.ts';
import type { RunContext } from '#contract/widget.ts';
import type { DrillParams } from './params.ts';

const SECONDS = DRILL_MS / SECOND_MS;
/** How long the good response spends reading the dashboards. */
const READING_MS = 15 * SECOND_MS;

const GOOD_RESPONSES: Record<IncidentName, ActionName[]> = {
  tuesday: ['bound'],
  friday: ['rollback'],
  sunday: ['fallback', 'bound'],
};

/** Whole requests, in the second when their fate was settled. */
type Fates = Record<'served' | 'late' | 'failed' | 'refused', number[]>;

/** Each series has a value a second. */
export interface Shift extends Fates {
  /** Attempts that reached the backend. */
  firstAttempts: number[];
  retries: number[];
  queued: number[];
  busy: number[];
  workers: number[];
  /** Calls inside each dependency, waiting or being served. */
  inInventory: number[];
  inOrders: number[];
  /** The running total, in percent of 30 days' error budget. */
  spent: number[];
  spentPercent: number;
  pagedAtMs: number | null;
  /** From when customers were served for good; null if the drill ends first. */
  recoveredAtMs: number | null;
  releasedAtMs: number;
  rollouts: Rollout[];
}

type Alternative = Pick<Shift, 'spent' | 'spentPercent' | 'recoveredAtMs' | 'rollouts'>;

export interface Debrief {
  nothing: Alternative;
  good: Alternative;
  /** For each of the shift's rollouts, the budget spent in the same drill without it. */
  withoutPercent: number[];
}

export interface Drill {
  shift: Shift;
  debrief: Debrief | null;
}

export function runShift(incident: IncidentName, decisions: readonly Decision[], seed: number): Shift {
  const system = drillSystem(incident, decisions);
  const run = runSystem(system, seed);
  const { settled, asUsual } = run.account;
  const inDrill = (counts: Uint32Array): number[] => [...counts.subarray(0, SECONDS)];
  const [backend, inventory, orders] = [run.services[0]!, run.services[1]!, run.services[2]!];
  const inside = ({ busy, waiting }: typeof backend): number[] =>
    busy.map((count, at) => Math.round(count + waiting[at]!));

  const bad = inDrill(settled.bad);
  const allowed = allowedBadRequests(sloOf(system));
  let lost = 0;
  const spent = bad.map((count) => (100 * (lost += count)) / allowed);
  const rollouts = rolloutsOf(decisions);
  const grownMs = rollouts.find(({ action }) => action === 'workers')?.landsMs ?? Infinity;
  return {
    served: inDrill(settled.good),
    late: inDrill(settled.late),
    failed: inDrill(settled.failed),
    refused: inDrill(settled.refused),
    firstAttempts: backend.offered.map((perS, second) => perS - backend.retries[second]!),
    retries: backend.retries,
    queued: backend.waiting.map(Math.round),
    busy: backend.busy.map(Math.round),
    workers: bad.map((_, second) => ((second + 1) * SECOND_MS > grownMs ? WORKERS.after : WORKERS.before)),
    inInventory: inside(inventory),
    inOrders: inside(orders),
    spent,
    spentPercent: spent.at(-1)!,
    pagedAtMs: run.firesAtMs.fast,
    recoveredAtMs: wellFromMs(asUsual, troubleOf(system)),
    releasedAtMs: RELEASE_MS,
    rollouts,
  };
}

/** Every rerun meets the same arrivals as the shift did. */
export function debriefOf(
  incident: IncidentName,
  shift: Shift,
  seed: number,
  progress: (done: number) => void,
): Debrief {
  const { rollouts } = shift;
  let done = 0;
  function rerun(decisions: readonly Decision[]): Alternative & Pick<Shift, 'pagedAtMs'> {
    const { spent, spentPercent, recoveredAtMs, rollouts: rolled, pagedAtMs } = runShift(incident, decisions, seed);
    progress(++done / (rollouts.length + 2));
    return { spent, spentPercent, recoveredAtMs, rollouts: rolled, pagedAtMs };
  }
  const nothing = rerun([]);
  const at = (nothing.pagedAtMs ?? 0) + READING_MS;
  return {
    nothing,
    good: rerun(GOOD_RESPONSES[incident].map((action) => ({ at, action }))),
    withoutPercent: rollouts.map((_, index) => rerun(rollouts.toSpliced(index, 1)).spentPercent),
  };
}

export function runDrill(p: DrillParams, seed: number, { partial, progress }: RunContext<Drill>): Drill {
  const shift = runShift(p.incident, p.actions, seed);
  if (!p.debrief) return { shift, debrief: null };
  partial({ shift, debrief: null });
  return { shift, debrief: debriefOf(p.incident, shift, seed, progress) };
}
