// Near its limits a system fails in ways that arithmetic misses, so a factor is also tried: a short run on a fixed seed.
import { MINUTE_MS, SECOND_MS } from '../math/time.ts';
import { sumOf } from '../record/buckets.ts';
import { sloOf } from '../scenarios/system/judge.ts';
import { startSystem } from '../scenarios/system/run.ts';
import type { System } from '../scenarios/system/description.ts';
import type { Shrunk } from './shrink.ts';
import type { Span } from './load.ts';

/** The trial at the factor in question makes about this many attempts. */
const TRIAL_ATTEMPTS = 60_000;
const TRIAL_MS = { least: 3 * SECOND_MS, most: MINUTE_MS };
/** The load that is tried is the highest that lasts for this share of the run. */
const SUSTAINED = 0.2;
/** Shares of requests: one that is next to none, and the most by which two sizes may differ. */
const BAD_SHARE = { none: 0.003, apart: 0.01 };
/** Past this, arithmetic knows what happens. */
const PLAIN_OVERLOAD = 1.25;

function busySpanOf(spans: readonly Span[]): Span {
  let leftS = SUSTAINED * sumOf(spans.map(({ seconds }) => seconds));
  return spans.toSorted((a, b) => b.requestsPerS - a.requestsPerS).find(({ seconds }) => (leftS -= seconds) <= 0)!;
}

function badShareOf(system: System, factor: number, durationMs: number): number {
  const events = [{ kind: 'burst', factor, fromMs: 0, untilMs: durationMs }] as const;
  const { sim, finish } = startSystem({ ...system, events, responses: [], changes: [], durationMs, buckets: 1 }, 0);
  sim.runUntil(durationMs);
  const { good, bad } = finish().account;
  return bad / Math.max(1, good + bad);
}

/** With no trouble, at its busiest, does it fail more or less than a `finer` system does? */
export function failsOtherwise(coarse: Shrunk, finer: () => Shrunk, real: System, spans: readonly Span[]): boolean {
  const { requestsPerS, services } = busySpanOf(spans);
  const load = requestsPerS / sloOf(real).normalPerS;
  const isPlain = spans[0]!.services.some(
    ({ groups: [, { askedPerS, capacityPerS }] }) => load * askedPerS > PLAIN_OVERLOAD * capacityPerS,
  );
  const perS = sumOf(services.map(({ attemptsPerS }) => attemptsPerS)) / coarse.factor;
  const durationMs = Math.min(TRIAL_MS.most, Math.max(TRIAL_MS.least, (TRIAL_ATTEMPTS / perS) * SECOND_MS));
  // So large a system is its own evidence, and a trial of it would be a wait.
  if (isPlain || !(load > 0) || (perS * durationMs) / SECOND_MS > 4 * TRIAL_ATTEMPTS) return false;
  const share = badShareOf(coarse.system, load, durationMs);
  return share > BAD_SHARE.none && Math.abs(share - badShareOf(finer().system, load, durationMs)) > BAD_SHARE.apart;
}
