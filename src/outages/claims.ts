// Whether an outage's claims hold, as written and with each assumed number moved. The test and the command share this.
import type { Card } from '#contract/card.ts';
import type { AnyWidget } from '#contract/widget.ts';
import type { Result } from '#lab/model/model.ts';
import type { Params } from '#lab/scenario/params.ts';
import { resolved } from '#lab/scenario/what-if.ts';
import { quantitiesOf, type Quantity } from '#lab/story/numbers.ts';
import { readLink } from '#link/link.ts';
import { measureGoal } from '#questions/challenge.ts';
import { evaluate } from '#run/evaluate.ts';
import lab from '#widgets/lab/definition.ts';
import type { Claim } from './dossier-schema.ts';

export const SEEDS = [1, 2, 3];
const FACTORS = [0.8, 1.2];
/** The trouble must be over by this share of the run, or staying down shows nothing. */
const LATEST_CALM_SHARE = 0.8;

export function scenarioOf(card: Card, route: string, keys = ''): Params {
  const { setting, notices } = readLink(card, `preset=${route}&${keys}`);
  if (notices.length > 0) throw new Error(`In "${keys}" of ${route}: ${notices.join(' ')}`);
  return resolved(setting.params as Params);
}

/** Why the claim does not hold of one run; null if it does. */
export async function faultOf(
  claim: Pick<Claim, 'kind' | 'ends' | 'goals'>,
  p: Params,
  seed = 1,
): Promise<string | null> {
  // Dashboards need the run itself, and no other.
  const { a } = await evaluate(lab as AnyWidget, { params: { ...p, view: 'dashboards' }, seed, b: null, data: null });
  const { ending, calmFromMs, hasAftermath } = a.result as Result;
  if (claim.kind === 'alone' && !(hasAftermath && calmFromMs <= LATEST_CALM_SHARE * p.duration))
    return 'the trigger has not gone';
  if (claim.ends && (claim.ends === 'unwell' ? ending === 'well' : ending !== claim.ends)) return `ends ${ending}`;
  for (const { show, ...bounds } of claim.goals) {
    const [, row = null, name] = /^(?:(.*)\.)?(.*)$/.exec(show)!;
    const { value, met } = measureGoal({ ...bounds, row, name: name! }, a);
    if (!met) return `${show} is ${typeof value === 'number' ? Number(value.toPrecision(4)) : value}`;
  }
  return null;
}

/** With no trouble and nobody responding, the system must stay well: the trigger is what took it down. */
export function calmFaultOf(p: Params): Promise<string | null> {
  return faultOf({ kind: 'other', ends: 'well', goals: [] }, resolved({ ...p, without: 'trouble.responses' }));
}

/** The numbers that nobody reported, and that can move. */
export function assumedIn(p: Params): Quantity[] {
  return quantitiesOf(p).filter(
    ({ mark, moved }) => (mark === 'assumed' || mark === 'fitted') && FACTORS.some((factor) => moved(factor)),
  );
}

/** One for each of `FACTORS`. */
export async function faultsWhenMoved(claim: Claim, { moved }: Quantity): Promise<(string | null)[]> {
  const faults = [];
  for (const p of FACTORS.map(moved)) faults.push(p && (await faultOf(claim, p)));
  return faults;
}
