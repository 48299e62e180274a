// What a player may do, and when.
import { SECOND_MS } from '#sims/math/time.ts';
import type { ActionName, Decision } from '#sims/scenarios/drill.ts';

export const MOST_DECISIONS = 10;

/** Seconds of the incident for each second of play. */
export const SPEED = 3;
export const STEP_MS = 10 * SECOND_MS;

export function madeBy(decisions: readonly Decision[], timeMs: number): Decision[] {
  return decisions.filter(({ at }) => at <= timeMs);
}

/** Deciding in the middle of a replay forgets the decisions that came later. */
export function decide(decisions: readonly Decision[], action: ActionName, timeMs: number): Decision[] {
  return [...madeBy(decisions, timeMs), { at: Math.floor(timeMs / SECOND_MS) * SECOND_MS, action }];
}
