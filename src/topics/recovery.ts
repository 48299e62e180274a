// How a recovery is put, in every widget that reports one.
import type { Recovery } from '#sims/judge/recovery.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { formatClock, formatDuration } from '#quantities/format.ts';
import type { DurationParam } from '#contract/params.ts';
import type { Metric, Offer } from '#contract/widget.ts';

type Verdict = Pick<Recovery, 'recoveryMs' | 'ending'>;

export function delayWords(recoveryMs: number): string {
  return recoveryMs === 0 ? 'at once' : `after ${formatDuration(recoveryMs)}`;
}

/** Answers "Does it recover?". Only a run that is not improving stays down. */
export function recoveryWords({ recoveryMs, ending }: Verdict, durationMs: number): string {
  if (recoveryMs !== null) return ending === 'well' ? delayWords(recoveryMs) : 'then fails again';
  return ending === 'down' ? 'stays down' : `not by ${formatClock(durationMs, durationMs)}`;
}

export const RECOVERED_MEANS =
  'Recovered means that, for ten seconds together, new requests do about as well as before the trouble: at most a point more of them fail or wait far longer than usual.';

export const RECOVERS_AFTER: Metric = {
  label: 'Recovers after',
  unit: 's',
  ifNull: 'not in this run',
  better: 'lower',
};

export function inSeconds(ms: number | null): number | null {
  return ms === null ? null : ms / SECOND_MS;
}

export function runOnTo(durationMs: number): Offer<{ duration: number }> {
  return { label: `Run on to ${formatClock(durationMs, durationMs)}`, params: { duration: durationMs } };
}

/** Doubles a run that stopped before its outcome was plain. */
export function offerToRunOn(
  { ending }: Verdict,
  durationMs: number,
  { max }: DurationParam,
): Offer<{ duration: number }> | null {
  const longerMs = Math.min(max, 2 * durationMs);
  if (ending === 'well' || ending === 'down' || longerMs === durationMs) return null;
  return runOnTo(longerMs);
}
