import type { Recovery, Trouble } from '#sims/judge/recovery.ts';
import { constant, exponential } from '#sims/kernel/distributions.ts';
import { Refusal } from '#sims/kernel/limits.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { withBurst } from '#sims/parts/client/traffic.ts';
import { rulesOf } from '#sims/parts/server/queue.ts';
import { meanOf } from '#sims/record/buckets.ts';
import { judgeSingleService, type SingleServiceRun } from '#sims/scenarios/single-service.ts';
import type { RunContext } from '#contract/widget.ts';
import { formatDuration } from '#quantities/format.ts';
import type { Params } from './params.ts';

export const WINDOWS = 10;

export interface Result extends SingleServiceRun, Recovery {
  capacityPerS: number;
  finalGoodputPerS: number;
}

export function burstOf({ from, until, duration }: Params): Trouble {
  return from < Math.min(until, duration) ? { fromMs: from, untilMs: until } : { fromMs: 0, untilMs: 0 };
}

export function runOverload(p: Params, seed: number, { progress }: RunContext<Result>): Result {
  if (p.until < p.from) {
    throw new Refusal(
      `“Burst ends” (${formatDuration(p.until)}) is before “Burst starts” (${formatDuration(p.from)}). Move one of them.`,
    );
  }
  const run = judgeSingleService(
    {
      traffic: withBurst(p.load, p.burst, p.from, p.until),
      durationMs: p.duration,
      workers: p.workers,
      evenly: p.regular,
      work: (p.regular ? constant : exponential)(p.work),
      queue: rulesOf(p.queue, p.limit),
      timeoutMs: p.timeout,
      retry: { retries: p.retries, retryOn: p.retryRefused ? ['timeout', 'refused'] : ['timeout'] },
      followRequests: true,
    },
    burstOf(p),
    seed,
    progress,
  );
  const { goodput } = run.server;
  return {
    ...run,
    capacityPerS: (p.workers * SECOND_MS) / p.work,
    finalGoodputPerS: meanOf(goodput, goodput.length - goodput.length / WINDOWS),
  };
}
