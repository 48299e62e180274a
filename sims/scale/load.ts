// What arithmetic says of each service, with no queueing, in a span in which nothing changes.
import type { Distribution } from '../kernel/distributions.ts';
import { exp, ln, power } from '../kernel/portable.ts';
import { longestUsualMs } from '../judge/ledger.ts';
import { SECOND_MS, type Interval } from '../math/time.ts';
import { isDuring } from '../parts/faults/faults.ts';
import { SHARE_OF_LIMIT } from '../parts/server/shed.ts';
import type { Outcome } from '../parts/service.ts';
import { sumOf } from '../record/buckets.ts';
import { remembering, sizingOf } from '../scenarios/system/capacity.ts';
import {
  changesToCall,
  changesToService,
  isEntry,
  isServiceEvent,
  type CallSpec,
  type ServiceSpec,
  type System,
} from '../scenarios/system/description.ts';
import type { Part } from '../scenarios/system/part.ts';
import { admissionOf } from '../scenarios/system/responses.ts';
import { normalPerSOf } from '../scenarios/system/traffic.ts';

/** Copies of a service that fare alike. Rates are for one of them. */
export interface Group {
  /** Of the service's copies. */
  share: number;
  /** What passes its faults, with the retries that those cause. */
  askedPerS: number;
  /** The same once every caller above it uses all its retries. */
  stormPerS: number;
  capacityPerS: number;
  holdMs: number;
}

/** Someone above a service gives up after `limitMs`, on a call that takes `usualMs` when nothing waits. */
export interface Patience {
  limitMs: number;
  usualMs: number;
}

export interface CallLoad {
  spec: CallSpec;
  /** Attempts. */
  perS: number;
  /** The share of them that fail with no help from a queue. */
  failing: number;
}

export interface ServiceLoad {
  /** As it stands. */
  spec: ServiceSpec & { copies: number };
  /** The first copies, which events single out, and then the last. */
  groups: [Group, Group];
  inward: CallLoad[];
  patience: Patience[];
  /** How many may be inside a copy before each criticality that the system has is shed. */
  shedsAt: number[];
  /** All copies together. */
  attemptsPerS: number;
  stormAttemptsPerS: number;
  /** The variance of its own work, over the square of the mean. */
  variability: number;
}

export interface Span extends Interval {
  seconds: number;
  services: ServiceLoad[];
  /** Of the traffic that counts in the SLI. */
  requestsPerS: number;
  /** The share of it that faults and responses make bad. */
  badShare: number;
}

/** About what each retry budget adds to a storm, and what gets past a breaker or a throttle. */
const BUDGETED_TRIES = 1.2;
const NORMAL_P99 = 2.326;
const OUTCOMES = { refusing: 'refused', restart: 'refused', errors: 'failed', silent: 'timeout' } as const;

function changed<Spec extends { parts?: readonly Part[] }>(
  spec: Spec,
  changes: { atMs: number; rules: Partial<Spec> }[],
  atMs: number,
): Spec {
  return changes
    .filter((change) => change.atMs <= atMs)
    .sort((a, b) => a.atMs - b.atMs)
    .reduce((before, { rules }) => {
      const parts = new Map([...(before.parts ?? []), ...(rules.parts ?? [])].map((part) => [part.type, part]));
      return { ...before, ...rules, parts: [...parts.values()] };
    }, spec);
}

function serviceAt(system: System, first: ServiceSpec, atMs: number): ServiceLoad['spec'] {
  const spec = changed<ServiceSpec>(first, changesToService(system, first.name), atMs);
  let copies = spec.copies ?? 1;
  for (const response of system.responses ?? []) {
    if (!('service' in response) || response.service !== spec.name) continue;
    if (response.kind === 'add' && response.fromMs <= atMs) copies += response.copies ?? copies;
    if (response.kind === 'reboot' && isDuring(response, atMs) && (response.copies ?? copies) < copies)
      copies -= response.copies!;
  }
  return { ...spec, copies };
}

/** Of the logarithm of a log-normal's times; undefined for an exponential. */
function spreadOf({ medianMs, p99Ms }: Distribution): number | undefined {
  return medianMs && p99Ms ? ln(p99Ms / medianMs) / NORMAL_P99 : undefined;
}

/** The share of calls that take longer than `limitMs` when none waits. */
function lateShare(work: Distribution, holdMs: number, limitMs: number): number {
  const spread = spreadOf(work);
  if (spread === undefined) return exp(-limitMs / holdMs);
  if (spread === 0) return +(holdMs > limitMs);
  // The logistic curve that is closest to a normal one.
  return 1 / (1 + exp(1.702 * (ln(limitMs / holdMs) / spread + spread / 2)));
}

function triesOf({ retries = 0, budget = 'none' }: CallSpec, retriedShare: number): number {
  const tries = sumOf(Array.from({ length: retries + 1 }, (_, retry) => power(retriedShare, retry)));
  return budget === 'none' ? tries : Math.min(tries, BUDGETED_TRIES);
}

export function spanOf(system: System, span: Interval, ratesPerS: Map<CallSpec, number>): Span {
  const atMs = (span.fromMs + span.untilMs) / 2;
  const services = system.services.map((spec) => serviceAt(system, spec, atMs));
  const calls = system.calls.map((call) => changed(call, changesToCall(system, call), atMs));
  const admitted = system.calls.map((call) => (isEntry(call) ? (admissionOf(system, call)?.(atMs) ?? 1) : 1));
  const enteringPerS = (call: CallSpec): number => ratesPerS.get(system.calls[calls.indexOf(call)]!)!;
  const sizing = sizingOf({ ...system, services, calls }, atMs);
  const indexOf = (name: string): number => services.findIndex((service) => service.name === name);
  const inward = remembering((name: string) => calls.filter(({ to }) => to === name));
  const outward = remembering((name: string) => calls.filter(({ from }) => from === name));
  const events = remembering((name: string) => [
    ...system.events.filter(isServiceEvent).filter((event) => event.service === name && isDuring(event, atMs)),
    ...(system.responses ?? []).flatMap((response) =>
      response.kind === 'reboot' &&
      response.service === name &&
      isDuring(response, atMs) &&
      !(response.copies! < Infinity)
        ? { ...response, kind: 'restart' as const, share: 1, factor: 1 }
        : [],
    ),
  ]);
  const hitShare = (name: string, { copies = Infinity }: { copies?: number }): number =>
    Math.min(1, copies / services[indexOf(name)]!.copies);
  const faulted = (name: string, outcome: Outcome): number =>
    Math.min(
      1,
      sumOf(
        events(name).map((event) =>
          OUTCOMES[event.kind as keyof typeof OUTCOMES] === outcome
            ? (event.kind === 'restart' ? 1 : (event.share ?? 1)) * hitShare(name, event)
            : 0,
        ),
      ),
    );
  const timesOf = (call: CallSpec): number => (call.share ?? 1) * (call.times ?? 1);

  /** How its attempts end, and the share of calls that fail after every retry. */
  const fate: (call: CallSpec) => { failing: number; tries: number; lost: number } = remembering((call: CallSpec) => {
    const { to, timeoutMs = Infinity, retryOn = ['timeout'], fallback } = call;
    const late = lateShare(services[indexOf(to)]!.work, sizing[indexOf(to)]!.holdMs, timeoutMs);
    const below = 1 - outward(to).reduce((good, next) => good * power(1 - fate(next).lost, timesOf(next)), 1);
    const shares = {
      timeout: faulted(to, 'timeout') + late,
      failed: faulted(to, 'failed') + below,
      refused: faulted(to, 'refused'),
    };
    const failing = Math.min(1, sumOf(Object.values(shares)));
    const retried = Math.min(1, sumOf(retryOn.map((outcome) => shares[outcome as keyof typeof shares] ?? 0)));
    const tries = triesOf(call, retried);
    return { failing, tries, lost: fallback ? 0 : Math.max(0, 1 - tries * (1 - failing)) };
  });
  /** How much longer a worker is held by calls that get no answer. */
  const hungMs: (name: string) => number = remembering((name: string) =>
    sumOf(
      outward(name).map((call) => {
        const limitMs = Math.min(call.timeoutMs ?? Infinity, system.durationMs);
        const eachMs = faulted(call.to, 'timeout') * limitMs + Math.min(limitMs, hungMs(call.to));
        return call.breaker || call.concurrency! < Infinity ? 0 : timesOf(call) * fate(call).tries * eachMs;
      }),
    ),
  );
  const copyPerS = (name: string, holdMs: number): number => {
    const { capacityPerS, holdMs: usualMs, copies } = sizing[indexOf(name)]!;
    return (capacityPerS * usualMs) / holdMs / copies;
  };
  /** Of the calls that a service is asked to take, those that its callers' caches and the like let through. */
  const sentShare = remembering((name: string) => {
    const wantedPerS = inward(name).map(
      (call) => timesOf(call) * (isEntry(call) ? normalPerSOf(system, call) : sizing[indexOf(call.from)]!.askedPerS),
    );
    return Math.min(1, sizing[indexOf(name)]!.askedPerS / sumOf(wantedPerS) || 1);
  });
  const passing = (name: string): number =>
    Math.max(0, 1 - faulted(name, 'timeout') - faulted(name, 'failed') - faulted(name, 'refused'));

  function flow(tries: (call: CallSpec) => number): (call: CallSpec) => number {
    const servedPerS = remembering((name: string): number => {
      const { copies, holdMs } = sizing[indexOf(name)]!;
      return Math.min(passing(name) * sumOf(inward(name).map(perS)), copies * copyPerS(name, holdMs + hungMs(name)));
    });
    const perS = (call: CallSpec): number =>
      (isEntry(call) ? enteringPerS(call) * admitted[calls.indexOf(call)]! : servedPerS(call.from)) *
      (timesOf(call) * sentShare(call.to) * tries(call));
    return perS;
  }
  const calmPerS = flow((call) => fate(call).tries);
  const stormPerS = flow((call) => {
    const isRetried = call.timeoutMs! < Infinity || call.retryOn?.includes('refused');
    const tries = isRetried ? triesOf(call, 1) : fate(call).tries;
    return call.breaker || call.throttle ? Math.min(tries, BUDGETED_TRIES) : tries;
  });
  const patience: (name: string) => Patience[] = remembering((name: string) => {
    const usualMs = sizing[indexOf(name)]!.holdMs;
    const all = inward(name).flatMap((call) => {
      const own = { limitMs: call.timeoutMs ?? Infinity, usualMs };
      if (!isEntry(call)) return [own, ...patience(call.from)];
      const withinMs = call.source?.goodWithinMs ?? system.goodWithinMs ?? Infinity;
      return [own, { limitMs: Math.min(withinMs, longestUsualMs(usualMs)), usualMs }];
    });
    return [...new Set(all)].filter(({ limitMs }) => limitMs < Infinity);
  });

  const criticalities = new Set(calls.filter(isEntry).map(({ source }) => source?.criticality ?? 0));
  if (system.sheddableShare) criticalities.add(SHARE_OF_LIMIT.length - 1);

  function loadOf(spec: ServiceLoad['spec'], index: number): ServiceLoad {
    const { name, copies, work } = spec;
    const [attemptsPerS, stormAttemptsPerS] = [sumOf(inward(name).map(calmPerS)), sumOf(inward(name).map(stormPerS))];
    const sickShare = Math.max(0, ...events(name).map((event) => hitShare(name, event) % 1));
    function groupOf(isSick: boolean): Group {
      const own = events(name).filter((event) => isSick || hitShare(name, event) === 1);
      const ownMs = own.reduce((ms, { kind, factor = 1 }) => (kind === 'slow' ? ms * factor : ms), work.meanMs);
      const passed = own.reduce(
        (all, { kind, share = 1 }) => (kind in OUTCOMES ? all * (kind === 'restart' ? 0 : 1 - share) : all),
        1,
      );
      const holdMs = sizing[index]!.holdMs - sizing[index]!.ownMs + ownMs + hungMs(name);
      return {
        share: isSick ? sickShare : 1 - sickShare,
        askedPerS: (passed * attemptsPerS) / copies,
        stormPerS: (passed * stormAttemptsPerS) / copies,
        capacityPerS: copyPerS(name, holdMs),
        holdMs,
      };
    }
    const spread = spreadOf(work);
    return {
      spec,
      groups: [groupOf(true), groupOf(false)],
      inward: inward(name).map((call) => ({ spec: call, perS: calmPerS(call), failing: fate(call).failing })),
      patience: patience(name),
      shedsAt: [...criticalities].map((level) => (spec.shedAt ?? Infinity) * SHARE_OF_LIMIT[level]!),
      attemptsPerS,
      stormAttemptsPerS,
      variability: spread === undefined ? 1 : exp(spread * spread) - 1,
    };
  }

  const counted = calls.filter((call) => isEntry(call) && !call.source?.isBackground);
  const requestsPerS = sumOf(counted.map(enteringPerS));
  const goodPerS = sumOf(
    counted.map((call) => enteringPerS(call) * admitted[calls.indexOf(call)]! * (1 - fate(call).lost)),
  );
  return {
    ...span,
    seconds: (span.untilMs - span.fromMs) / SECOND_MS,
    services: services.map(loadOf),
    requestsPerS,
    badShare: requestsPerS > 0 ? 1 - goodPerS / requestsPerS : 0,
  };
}
