// Three incidents in the shop, and what the person on call can do about them.
import { exponential } from '../kernel/distributions.ts';
import { MINUTE_MS, SECOND_MS } from '../math/time.ts';
import { rulesOf } from '../parts/server/queue.ts';
import { SHOP } from './shop.ts';
import { CALLERS, type Change, type ServiceSpec, type System, type SystemEvent } from './system/description.ts';

export type IncidentName = 'tuesday' | 'friday' | 'sunday';
export type ActionName = 'restart' | 'workers' | 'timeout' | 'retries' | 'bound' | 'fallback' | 'rollback';

export type Decision = { at: number; action: ActionName };

/** Changes go out one at a time, so one starts when it is decided or when the one before has landed. */
export interface Rollout extends Decision {
  startsMs: number;
  landsMs: number;
}

export const DRILL_MS = 6 * MINUTE_MS;
export const TARGET_PERCENT = 99.9;
const GOOD_WITHIN_MS = 3 * SECOND_MS;
export const RELEASE_MS = 15 * SECOND_MS;
export const WORKERS = { before: 12, after: 24 };

export const DELAYS_MS: Record<ActionName, number> = {
  restart: 10 * SECOND_MS,
  workers: 45 * SECOND_MS,
  timeout: 20 * SECOND_MS,
  retries: 20 * SECOND_MS,
  bound: 20 * SECOND_MS,
  fallback: 15 * SECOND_MS,
  rollback: 60 * SECOND_MS,
};

const RESTART_MS = 20 * SECOND_MS;
const TROUBLE_MS = 20 * SECOND_MS;

/** The database is the bottleneck: 3 connections at 55 ms carry about 55 requests a second, and are asked for 40. */
const SERVICES: ServiceSpec[] = [
  { name: 'backend', workers: WORKERS.before, work: exponential(20) },
  { name: 'inventory', workers: 8, work: exponential(25) },
  { name: 'orders', workers: 3, work: exponential(55) },
];

export function rolloutsOf(decisions: readonly Decision[]): Rollout[] {
  let freeMs = 0;
  return decisions
    .toSorted((a, b) => a.at - b.at)
    .map(({ at, action }) => {
      const startsMs = Math.max(at, freeMs);
      freeMs = startsMs + DELAYS_MS[action];
      return { at, action, startsMs, landsMs: freeMs };
    });
}

function troubleOf(incident: IncidentName, rolledBackMs: number): SystemEvent[] {
  const burst = (fromMs: number): SystemEvent => ({ kind: 'burst', factor: 2.2, fromMs, untilMs: fromMs + 25_000 });
  if (incident === 'tuesday') return [burst(TROUBLE_MS), burst(3.5 * MINUTE_MS)];
  if (incident === 'friday')
    return [{ kind: 'errors', service: 'backend', share: 0.85, fromMs: RELEASE_MS, untilMs: rolledBackMs }];
  return [{ kind: 'slow', service: 'inventory', factor: 80, fromMs: TROUBLE_MS, untilMs: DRILL_MS }];
}

function changesOf({ action, landsMs: atMs }: Rollout): Change[] {
  const entry = { atMs, from: CALLERS, to: 'backend' };
  if (action === 'workers') return [{ atMs, service: 'backend', rules: { workers: WORKERS.after } }];
  if (action === 'bound') return [{ atMs, service: 'backend', rules: { queue: rulesOf('bounded', 50) } }];
  if (action === 'timeout') return [{ ...entry, rules: { timeoutMs: 30 * SECOND_MS } }];
  if (action === 'retries') return [{ ...entry, rules: { retries: 0 } }];
  if (action === 'fallback')
    return [{ atMs, from: 'backend', to: 'inventory', rules: { timeoutMs: 250, breaker: {}, fallback: true } }];
  return [];
}

export function drillSystem(incident: IncidentName, decisions: readonly Decision[]): System {
  const rollouts = rolloutsOf(decisions).filter(({ landsMs }) => landsMs < DRILL_MS);
  const rolledBackMs = rollouts.find(({ action }) => action === 'rollback')?.landsMs ?? DRILL_MS;
  const restarts = rollouts.flatMap(({ action, landsMs: fromMs }): SystemEvent[] =>
    action === 'restart' ? [{ kind: 'restart', service: 'backend', fromMs, untilMs: fromMs + RESTART_MS }] : [],
  );
  return {
    traffic: SHOP.traffic,
    durationMs: DRILL_MS,
    sloPercent: TARGET_PERCENT,
    goodWithinMs: GOOD_WITHIN_MS,
    buckets: DRILL_MS / SECOND_MS,
    services: SERVICES,
    calls: [
      { from: CALLERS, to: 'backend', timeoutMs: GOOD_WITHIN_MS, retries: 2, retryOn: ['timeout', 'failed'] },
      { from: 'backend', to: 'inventory' },
      { from: 'backend', to: 'orders' },
    ],
    events: [...troubleOf(incident, rolledBackMs), ...restarts],
    changes: rollouts.flatMap(changesOf),
  };
}
