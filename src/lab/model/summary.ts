// Cuts a run down to what the lab shows, as plain JSON that is small enough for a page to carry.
import type { Objective } from '#sims/judge/objective.ts';
import type { Recovery } from '#sims/judge/recovery.ts';
import { sumOf } from '#sims/record/buckets.ts';
import type { LatencySeries } from '#sims/record/latency-recorder.ts';
import { meansByWindow, resample, resampleBy } from '#sims/record/resample.ts';
import { CALLERS, type System } from '#sims/scenarios/system/description.ts';
import type { SystemRun } from '#sims/scenarios/system/run.ts';

/** One service, or the callers, in `POINTS` equal spans. Rates are per second; latencies are a span's worst. */
interface Series extends LatencySeries {
  offered: number[];
  goodput: number[];
  wasted: number[];
  /** Refused, shed or dropped as expired. For the callers, attempts that they never sent. */
  refused: number[];
  failed: number[];
  waiting: number[];
  busy: number[];
}

type Window = Record<'offered' | 'goodput' | 'wasted' | 'refused' | 'failed' | 'waiting', number> & {
  p99Ms: number | null;
};

/** The series are for drawing, and keep four digits. The ten windows are for the table, and are exact. */
export interface Track extends Series {
  windows: Window[];
}

export interface Summary extends Objective, Recovery {
  /** Whole requests, except `offered` and `refused`, which are attempts, and `wasted`, which is the first service's. */
  callers: Track & { asked: number[] };
  services: (Track & { deepestQueue: number })[];
  calls: { sent: number[]; retries: number[]; blocked: number[] }[];
  good: number;
  bad: number;
  /** Of the bad, those with no answer at the end. */
  hung: number;
  degraded: number;
  criticalSliPercent: number | null;
  unfinished: number;
  /** Attempts at every service. */
  attempts: number;
  wastedAttempts: number;
}

/** How many equal spans of the run each series has. */
export const POINTS = 100;
const WINDOWS = 10;
const DRAWN_DIGITS = 4;

const means = (values: readonly number[]): number[] => resample(values, POINTS);
const plus = (a: readonly number[], b: readonly number[]): number[] => a.map((value, at) => value + b[at]!);

function worst(latenciesMs: (number | null)[], from: number, until: number): number | null {
  const knownMs = latenciesMs.slice(from, until).filter((ms) => ms !== null);
  return knownMs.length > 0 ? Math.max(...knownMs) : null;
}

function worstLatencies({ p50Ms, p99Ms }: LatencySeries): LatencySeries {
  return { p50Ms: resampleBy(p50Ms, POINTS, worst), p99Ms: resampleBy(p99Ms, POINTS, worst) };
}

function shortened<Table extends object>(table: Table): Table {
  const shorten = (value: number | null): number | null => value && Number(value.toPrecision(DRAWN_DIGITS));
  return Object.fromEntries(Object.entries(table).map(([name, values]) => [name, values.map(shorten)])) as Table;
}

function trackOf<Exact extends Series>(series: Exact): Exact & Track {
  const { offered, goodput, wasted, refused, failed, waiting } = series;
  const p99Ms = resampleBy(series.p99Ms, WINDOWS, worst);
  const windows = meansByWindow({ offered, goodput, wasted, refused, failed, waiting }, WINDOWS).map(
    (means, index) => ({ ...means, p99Ms: p99Ms[index] ?? null }),
  );
  return { ...shortened(series), windows };
}

export function summarise(system: System, run: SystemRun): Summary {
  const { callers, bucketMs, sliPercent, budgetSpentPercent, firesAtMs, unfinished, account } = run;
  const { recoveryMs, relapse, ending, usualBadShare, criticalSliPercent } = run;
  const perS = (counts: readonly number[]): number[] => means(counts.map((count) => (count * 1000) / bucketMs));
  const totalOf = (rates: number[][]): number => Math.round((sumOf(rates.flat()) * bucketMs) / 1000);
  const services = run.services.map((service) => ({
    ...worstLatencies(service),
    offered: means(service.offered),
    goodput: means(service.goodput),
    wasted: means(service.wasted),
    refused: means(plus(service.refused, service.dropped)),
    failed: means(plus(service.failed, service.faulted)),
    waiting: means(service.waiting),
    busy: means(service.busy),
  }));
  const calls = run.calls.map(({ sent, retries, blocked }) => ({
    sent: means(sent),
    retries: means(retries),
    blocked: means(blocked),
  }));
  const entry = system.calls.findIndex(({ from }) => from === CALLERS);
  const front = services[system.services.findIndex(({ name }) => name === system.calls[entry]!.to)]!;
  let open = 0;
  return {
    sliPercent,
    budgetSpentPercent,
    firesAtMs,
    unfinished,
    recoveryMs,
    relapse,
    ending,
    usualBadShare,
    services: services.map((series, index) => ({
      ...trackOf(series),
      deepestQueue: run.services[index]!.deepestQueue,
    })),
    calls: calls.map(shortened),
    good: account.good,
    bad: account.bad,
    hung: account.hung,
    degraded: sumOf(callers.degraded),
    criticalSliPercent,
    attempts: totalOf(run.services.map(({ offered }) => offered)),
    wastedAttempts: totalOf(run.services.map(({ wasted }) => wasted)),
    callers: trackOf({
      ...worstLatencies(callers),
      asked: perS(callers.started),
      offered: calls[entry]!.sent,
      goodput: perS(callers.good),
      wasted: front.wasted,
      refused: calls[entry]!.blocked,
      failed: perS(callers.bad),
      waiting: means(callers.started.map((count, at) => (open += count - callers.good[at]! - callers.bad[at]!))),
      busy: new Array<number>(POINTS).fill(0),
    }),
  };
}
