// What the drill says. Nothing here states a result: those come from the runs.
import { DRILL_MS, type ActionName, type IncidentName } from '#sims/scenarios/drill.ts';
import { formatClock } from '#quantities/format.ts';

/** The names give nothing away. */
export const INCIDENTS: Record<IncidentName, string> = {
  tuesday: 'Tuesday morning',
  friday: 'Friday evening',
  sunday: 'Sunday night',
};

export const ACTIONS: Record<ActionName, string> = {
  restart: 'Restart the backend',
  workers: 'Double the workers',
  timeout: 'Raise the timeout',
  retries: 'Turn off retries',
  bound: 'Bound the queue',
  fallback: 'Fall back on inventory',
  rollback: 'Roll back the release',
};

export const RUNBOOK: Record<ActionName, string> = {
  restart: 'Fails all that it holds, then refuses calls for 20 s.',
  workers: 'From 12 to 24.',
  timeout: 'Browsers wait 30 s for an answer, up from 3 s.',
  retries: 'Browsers try once, down from three times.',
  bound: 'Holds 50, refuses the rest, and drops what has expired.',
  fallback: 'A 250 ms timeout and a breaker. On failure, leave out the delivery date.',
  rollback: 'Puts back the version before the one released at 0:15.',
};

export const clock = (ms: number): string => formatClock(ms, DRILL_MS);

/** Always two decimals, so that the figures can be compared at a glance. */
export const share = (percent: number): string => `${Math.abs(percent).toFixed(2)}%`;
