import { Refusal } from '#sims/kernel/limits.ts';
import { Random } from '#sims/kernel/random.ts';
import { replicatedDowntime, splitOutages, type DowntimeCauses, type Replication } from '#sims/math/availability.ts';
import { YEAR_MS } from '#sims/math/time.ts';
import type { Params } from './params.ts';

/** Copies start their outages on different ticks, so that two can overlap in part. */
const TICKS_PER_OUTAGE = 6;

export type Outage = [fromMs: number, untilMs: number];

export interface Year {
  /** Each copy's own outages. */
  copies: Outage[][];
  shared: Outage[];
  service: Outage[];
}

function sampleYear(replication: Replication, outageMs: number, seed: number): Year {
  const { copies, needed, failover } = replication;
  const { together, alone } = splitOutages(replication);
  const tickMs = outageMs / TICKS_PER_OUTAGE;
  const sharedRandom = new Random(seed, 'shared');
  const randoms = Array.from({ length: copies }, (_, copy) => new Random(seed, `copy ${copy}`));
  const year: Year = { copies: randoms.map(() => []), shared: [], service: [] };

  function extend(outages: Outage[], tick: number): void {
    const untilMs = Math.min(YEAR_MS, (tick + 1) * tickMs);
    const last = outages.at(-1);
    if (last?.[1] === tick * tickMs) last[1] = untilMs;
    else outages.push([tick * tickMs, untilMs]);
  }

  for (let tick = 0; tick * tickMs < YEAR_MS; tick++) {
    if (sharedRandom.at(Math.floor(tick / TICKS_PER_OUTAGE)).chance(together)) {
      extend(year.shared, tick);
      extend(year.service, tick);
      continue;
    }
    let up = copies;
    let isStuck = false;
    randoms.forEach((random, copy) => {
      if (!random.at(Math.floor((tick + 2 * copy) / TICKS_PER_OUTAGE)).chance(alone)) return;
      up--;
      extend(year.copies[copy]!, tick);
      if (copy < needed && !random.chance(failover / 100)) isStuck = true;
    });
    if (up < needed || isStuck) extend(year.service, tick);
  }
  return year;
}

export function totalMs(outages: readonly Outage[]): number {
  return outages.reduce((sum, [fromMs, untilMs]) => sum + untilMs - fromMs, 0);
}

export interface Result {
  year: Year;
  causes: DowntimeCauses;
  downFraction: number;
  /** With nothing shared, and a failover that always works. */
  idealFraction: number;
}

export function runReplicas(p: Params, seed: number): Result {
  if (p.needed > p.copies) {
    throw new Refusal(
      `The service needs ${p.needed} copies and has only ${p.copies}. Raise “Copies”, or lower “Needed”.`,
    );
  }
  const causes = replicatedDowntime(p);
  return {
    year: sampleYear(p, p.outage, seed),
    causes,
    downFraction: Math.min(1, causes.shared + causes.failover + causes.chance),
    idealFraction: replicatedDowntime({ ...p, shared: 0, failover: 100 }).chance,
  };
}
