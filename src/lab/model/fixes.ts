// The usual action items, each sized from the system that it is applied to.
import { SECOND_MS } from '#sims/math/time.ts';
import { bottleneckPerS, sizingOf, type Sizing } from '#sims/scenarios/system/capacity.ts';
import { CALLERS } from '#sims/scenarios/system/description.ts';
import type { CallRow, ServiceRow } from '../scenario/rows.ts';
import type { Params } from '../scenario/params.ts';
import { systemOf } from '../scenario/to-system.ts';

/** What the fixes need to know of the healthy system, at full scale. */
interface Survey {
  p: Params;
  sizing(name: string): Sizing;
  service(name: string): ServiceRow;
  carriedPerS: number;
  /** The calls between services, or the callers' own if there are none. */
  isInner(call: CallRow): boolean;
}

interface Fix {
  title: string;
  /** Not a defence that suits every system, so "all together" leaves it out. */
  isOptional?: boolean;
  service?(row: ServiceRow, survey: Survey): Partial<ServiceRow> | false;
  call?(row: CallRow, survey: Survey): Partial<CallRow> | false;
}

const BREAKER_OPEN_MS = 5 * SECOND_MS;
const TIMEOUT_IN_MEANS = 10;

const twoFigures = (value: number): number => Math.max(1, Number(Math.round(value).toPrecision(2)));
const callsTo = (name: string, { p }: Survey): CallRow[] => p.calls.filter(({ to }) => to === name);
const isFront = (name: string, survey: Survey): boolean => callsTo(name, survey).some(({ from }) => from === CALLERS);

/** As many as one copy clears in half of its callers' timeout, less those that already wait on a worker. */
function queueBound({ name, workers, copies }: ServiceRow, survey: Survey): number {
  const { holdMs, visits } = survey.sizing(name);
  const entry = survey.p.calls.filter(({ from }) => from === CALLERS);
  const timeoutMs = Math.min(survey.p.threshold, ...[...entry, ...callsTo(name, survey)].map(({ timeout }) => timeout));
  const patienceMs = timeoutMs < Infinity ? timeoutMs : 2 * TIMEOUT_IN_MEANS * holdMs;
  const perMs = (survey.carriedPerS * visits) / copies / SECOND_MS;
  return twoFigures((perMs * patienceMs) / 2 - (workers - perMs * holdMs));
}

/** A queue cannot outgrow the workers that call it, unless they stop waiting and call again. */
function longestQueue({ name }: ServiceRow, survey: Survey): number {
  return callsTo(name, survey).reduce((sum, { from, timeout }) => {
    if (from === CALLERS || timeout < Infinity) return Infinity;
    return sum + survey.service(from).workers * survey.service(from).copies;
  }, 0);
}

export const FIXES = {
  bound: {
    title: 'Bound the queues',
    service(row, survey) {
      const limit = queueBound(row, survey);
      return limit < Math.min(row.limit, longestQueue(row, survey)) && { limit };
    },
  },
  deadlines: {
    title: 'Drop requests past their deadline',
    service: () => ({ dropExpired: true }),
    call: ({ from }) => from !== CALLERS && { deadline: true },
  },
  lifo: {
    title: 'Serve the newest first',
    service: (row, survey) =>
      row.queue === 'fifo' && longestQueue(row, survey) === Infinity && { queue: 'lifo', dropExpired: true },
  },
  timeouts: {
    title: 'Set tight timeouts',
    call({ from, to, timeout }, survey) {
      const { p99 } = survey.service(to);
      const tightMs = twoFigures(Math.max(TIMEOUT_IN_MEANS * survey.sizing(to).holdMs, p99 < Infinity ? 2 * p99 : 0));
      return from !== CALLERS && tightMs < timeout && { timeout: tightMs };
    },
  },
  budget: {
    title: 'Add a retry budget',
    call: ({ retries, budget }) => retries > 0 && budget === 'none' && { budget: 'grpc' },
  },
  backoff: {
    title: 'Back off with jitter',
    call: ({ retries, backoff }) =>
      retries > 0 && ['none', 'fixed', 'exponential'].includes(backoff) && { backoff: 'full' },
  },
  oneLayer: {
    title: 'Retry at one layer',
    call({ to }, { p }) {
      const retriesBelow = (name: string): boolean =>
        p.calls.some((call) => call.from === name && (call.retries > 0 || retriesBelow(call.to)));
      return retriesBelow(to) && { retries: 0 };
    },
  },
  breaker: {
    title: 'Add circuit breakers',
    call: (row, survey) => survey.isInner(row) && !row.breaker && { breaker: true, openFor: BREAKER_OPEN_MS },
  },
  concurrency: {
    title: 'Limit concurrency',
    call(row, survey) {
      const { holdMs, visits } = survey.sizing(row.to);
      const concurrency = twoFigures((2 * survey.carriedPerS * visits * holdMs) / SECOND_MS + 5);
      return survey.isInner(row) && concurrency < row.concurrency && { concurrency };
    },
  },
  throttle: {
    title: 'Throttle at the client',
    call: ({ from, throttle }) => from === CALLERS && throttle === Infinity && { throttle: 2 },
  },
  shed: {
    title: 'Shed the least critical first',
    service: (row, survey) =>
      survey.p.sheddable > 0 &&
      row.shedAt === Infinity &&
      isFront(row.name, survey) && { shedAt: row.workers + queueBound(row, survey) },
  },
  eject: {
    title: 'Eject sick copies',
    call: ({ to, eject }, survey) => eject === Infinity && survey.service(to).copies > 1 && { eject: 50 },
  },
  fallback: {
    title: 'Fall back when it fails',
    isOptional: true,
    call: ({ from, to }, { p }) =>
      from !== CALLERS && p.events.some(({ service }) => service === to) && { fallback: true },
  },
  noRetries: { title: 'Turn retries off', isOptional: true, call: () => ({ retries: 0 }) },
  capacity: {
    title: 'Double the bottleneck’s workers',
    isOptional: true,
    service({ name, workers }, survey) {
      const { capacityPerS, visits } = survey.sizing(name);
      return capacityPerS / visits <= survey.carriedPerS && { workers: 2 * workers };
    },
  },
} satisfies Record<string, Fix>;

export type FixName = keyof typeof FIXES;
export type Fixed = Partial<Pick<Params, 'services' | 'calls'>>;

/** The lists that these fixes change, and no others. The system must be sound. */
export function applyFixes(p: Params, names: readonly FixName[]): Fixed {
  const sizing = sizingOf(systemOf({ ...p, scale: 1 }));
  const placeOf = (name: string): number => p.services.findIndex((service) => service.name === name);
  const survey: Survey = {
    p,
    sizing: (name) => sizing[placeOf(name)]!,
    service: (name) => p.services[placeOf(name)]!,
    carriedPerS: bottleneckPerS(sizing),
    isInner: ({ from }) => from !== CALLERS || p.calls.length === 1,
  };
  const fixes = names.map((name): Fix => FIXES[name]);
  const isCalled = ({ name }: ServiceRow): boolean => survey.sizing(name).visits > 0;
  const services = p.services.map((row): ServiceRow =>
    Object.assign({}, row, ...fixes.map((fix) => isCalled(row) && fix.service?.(row, survey))),
  );
  const calls = p.calls.map((row): CallRow => Object.assign({}, row, ...fixes.map((fix) => fix.call?.(row, survey))));
  const differs = (before: unknown, after: unknown): boolean => JSON.stringify(before) !== JSON.stringify(after);
  return { ...(differs(p.services, services) && { services }), ...(differs(p.calls, calls) && { calls }) };
}

/** Those that would change something in this system. */
export function fixesFor(p: Params): FixName[] {
  return (Object.keys(FIXES) as FixName[]).filter((name) => Object.keys(applyFixes(p, [name])).length > 0);
}

/** Each fix alone, then every defence together. */
export function candidatesFor(p: Params): FixName[][] {
  const names = fixesFor(p);
  const defences = names.filter((name) => !(FIXES[name] as Fix).isOptional);
  return [...names.map((name) => [name]), ...(defences.length > 1 ? [defences] : [])];
}

export function candidateTitle(names: readonly FixName[]): string {
  return names.length === 1 ? FIXES[names[0]!].title : 'All the defences together';
}
