// What each second of a drill costs, in requests that were not served.
import { crowd } from '#sims/fleet/crowd.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { sumOf } from '#sims/record/buckets.ts';
import { changesToCall, isEntry, type CallRules, type System } from '#sims/scenarios/system/description.ts';
import { sloOf } from '#sims/scenarios/system/judge.ts';
import type { SystemRun } from '#sims/scenarios/system/run.ts';
import { normalPerSOf } from '#sims/scenarios/system/traffic.ts';

const LONGEST_TURN_S = 60;

const clientsOf = ({ parts = [] }: CallRules): number | undefined =>
  parts.find(({ type }) => type === crowd.type)?.rules.clients as number | undefined;

/**
 * A crowd sends less while its requests hang, and more when they fail fast, so its bad requests are no measure of harm.
 * There a second costs the part of the normal traffic that goes unserved, and clients who were sent away are unserved.
 */
export function lostPerSecond(system: System, { good, bad }: SystemRun['account']['settled']): ArrayLike<number> {
  const crowds = system.calls
    .filter((call) => isEntry(call) && !call.source?.isBackground && clientsOf(call))
    .map((call) => ({
      clients: clientsOf(call)!,
      usualPerS: normalPerSOf(system, call),
      changes: changesToCall(system, call).filter(({ rules }) => clientsOf(rules) !== undefined),
    }));
  if (crowds.length === 0) return bad;
  const { normalPerS } = sloOf(system);
  // Clients fall into step, so the share is taken over one of their turns. While all hang, it stands.
  const turnS = Math.ceil(
    Math.min(LONGEST_TURN_S, Math.max(...crowds.map(({ clients, usualPerS }) => clients / usualPerS))),
  );
  let goodShare = 1;
  return Array.from(bad, (_, second) => {
    const [served, failed] = [good, bad].map((counts) => sumOf(counts, Math.max(0, second + 1 - turnS), second + 1));
    if (served! + failed! > 0) goodShare = served! / (served! + failed!);
    const absentPerS = crowds.map(({ clients, usualPerS, changes }) => {
      const change = changes.findLast(({ atMs }) => atMs <= second * SECOND_MS);
      return change ? usualPerS * Math.max(0, 1 - clientsOf(change.rules)! / clients) : 0;
    });
    return normalPerS - goodShare * (normalPerS - sumOf(absentPerS));
  });
}
