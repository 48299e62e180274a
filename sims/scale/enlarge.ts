// A smaller system's run, in the real system's numbers. Shares, times and verdicts need no change.
import type { Account } from '../judge/ledger.ts';
import { peakOf } from '../record/buckets.ts';
import type { PoolSeries } from '../record/pool-recorder.ts';
import { CENSUS } from '../scenarios/system/census.ts';
import type { RequestSeries } from '../scenarios/system/build-source.ts';
import { everyRulesOfCall, everyRulesOfService } from '../scenarios/system/description.ts';
import type { Part, Reading } from '../scenarios/system/part.ts';
import type { SystemRun } from '../scenarios/system/run.ts';
import { homeOf, type Sample, type Shrunk } from './shrink.ts';

const REQUESTS = ['started', 'good', 'bad', 'degraded', 'timedOut', 'blocked'] satisfies (keyof RequestSeries)[];
const ATTEMPTS = [
  'offered',
  'retries',
  'goodput',
  'wasted',
  'failed',
  'refused',
  'dropped',
  'faulted',
  'waiting',
] as const;

/** About the most that chance adds to a simulated queue, above its fullest stretch. */
const MOST_WAITING_BY_CHANCE = 50;

const times = (values: readonly number[], factor: number): number[] => values.map((value) => value * factor);

function multiplied<Name extends string, Table extends Record<Name, number[]>>(
  table: Table,
  names: readonly Name[],
  factor: number,
): Table {
  return { ...table, ...Object.fromEntries(names.map((name) => [name, times(table[name], factor)])) };
}

function enlargeAccount(account: Account, factor: number): Account {
  const each = <Tallies extends object>(tallies: Tallies): Tallies =>
    Object.fromEntries(
      Object.entries(tallies).map(([name, counts]) => [name, new Uint32Array(counts).map((count) => count * factor)]),
    ) as Tallies;
  const { durationMs, settled, asUsual, good, bad, hung } = account;
  return {
    durationMs,
    settled: each(settled),
    asUsual: each(asUsual),
    good: good * factor,
    bad: bad * factor,
    hung: hung * factor,
  };
}

/** A backlog grows with the factor, but a brief peak of chance only with its square root. */
function deepestQueueOf({ waiting, deepestQueue }: PoolSeries, factor: number): number {
  const byChance = Math.max(0, Math.min(MOST_WAITING_BY_CHANCE, deepestQueue - peakOf(waiting)));
  return Math.round((deepestQueue - byChance) * factor + byChance * Math.sqrt(factor));
}

export function enlarge(run: SystemRun, { factor, system, samples }: Shrunk): SystemRun {
  if (factor === 1) return run;
  function readingsOf(
    series: Record<string, number[]>,
    rules: { parts?: readonly Part[] }[],
    sample: Sample,
  ): typeof series {
    const tables = rules.flatMap(({ parts = [] }) => parts.map(({ type }) => type.readings));
    const known: Record<string, Reading> = Object.assign({}, CENSUS, ...tables);
    const factors = { requests: factor, copies: sample.copies, none: 1 };
    return Object.fromEntries(
      Object.entries(series).map(([name, values]) => [name, times(values, factors[known[name]?.counts ?? 'none'])]),
    );
  }
  return {
    ...run,
    account: enlargeAccount(run.account, factor),
    callers: multiplied(run.callers, REQUESTS, factor),
    sources: run.sources.map((source) => multiplied(source, REQUESTS, factor)),
    services: run.services.map((series, index) => {
      const [spec, sample] = [system.services[index]!, samples[index]!];
      const rules = everyRulesOfService(system, spec);
      return {
        ...multiplied(series, ATTEMPTS, factor),
        busy: times(series.busy, factor / sample.stretch),
        deepestQueue: deepestQueueOf(series, factor),
        readings: readingsOf(series.readings, rules, sample),
      };
    }),
    calls: run.calls.map((series, index) => {
      const spec = system.calls[index]!;
      const rules = everyRulesOfCall(system, spec);
      return {
        ...multiplied(series, ['sent', 'retries', 'blocked'], factor),
        readings: readingsOf(series.readings, rules, samples[homeOf(system, spec)]!),
      };
    }),
    unfinished: run.unfinished * factor,
  };
}
