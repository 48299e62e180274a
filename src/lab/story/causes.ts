// Why callers are not served once the trouble has gone. A part that is switched on counts only if the series show it at work.
import { SECOND_MS } from '#sims/math/time.ts';
import { sumOf } from '#sims/record/buckets.ts';
import { sizingOf, type Sizing } from '#sims/scenarios/system/capacity.ts';
import { formatCount, formatDuration, plural } from '#quantities/format.ts';
import type { CallRow, ServiceRow } from '../scenario/rows.ts';
import { isEntryRow } from '../scenario/specs.ts';
import { systemOf } from '../scenario/to-system.ts';
import { about, share } from './amounts.ts';
import type { Stretch } from './stretch.ts';

/** What feeds itself, each as the subject and verb of "… the system down". */
export const LOOPS = {
  leases: 'leases that cannot be renewed in time keep',
  autoscaler: 'an autoscaler that takes copies away keeps',
  cache: 'a cold cache that cannot refill keeps',
  crash: 'a crash loop keeps',
  probes: 'probes that take copies away keep',
  contention: 'contention keeps',
  redelivery: 'messages that are delivered again and again keep',
  retries: 'retries into a queue of work that nobody waits for keep',
};

export interface Cause {
  /** Those that are not in `LOOPS` hold a system back without feeding themselves. */
  kind: keyof typeof LOOPS | 'overload' | 'starting' | 'backlog' | 'defence';
  /** The numbers that show it, as a clause. */
  evidence: string;
}

interface Scene {
  /** The stretch to explain, and the one before the trouble, which may be empty. */
  now: Stretch;
  before: Stretch;
  sizing(name: string): Sizing;
}
type Found = Cause | false;
type ServiceSeries = Stretch['result']['services'][number];
type CallSeries = Stretch['result']['calls'][number];

/** A fifth of anything is more than chance gives, and enough to matter. */
const TELLING_SHARE = 0.2;
const COLD_MISSES_FACTOR = 1.5;
const isSet = (cell: unknown): boolean => typeof cell === 'number' && cell < Infinity;
const isMuchBelow = (value: number, usual: number): boolean => value < (1 - TELLING_SHARE) * usual;

function leases({ now }: Scene, { from }: CallRow, { readings }: CallSeries): Found {
  const lapsedPercent = now.mean(readings.lapsed);
  const holder: ServiceRow | undefined = now.p.services.find(({ leaseOf }: ServiceRow) => leaseOf === from);
  if (!holder || lapsedPercent < 100 * TELLING_SHARE) return false;
  const loss = holder.leaseLoss === 'fail' ? 'fails that share of its calls' : 'withdraws that share of its copies';
  return {
    kind: 'leases',
    evidence: `${share(lapsedPercent, 100)} of the leases of ${from} have lapsed, and ${holder.name} ${loss}`,
  };
}

function autoscaler({ now, before }: Scene, { name, copies }: ServiceRow, { readings }: ServiceSeries): Found {
  const [state, usual] = [now.service(name), before.service(name).serving || copies];
  // It wants none only while it is switched off.
  const fewest = Math.min(...(readings.wanted ?? []).slice(0, now.spans.at(-1)! + 1).filter((count) => count > 0));
  return (
    isMuchBelow(fewest, usual) &&
    isMuchBelow(state.serving + state.reading('unready') + state.reading('down'), usual) &&
    now.bottleneckFrom(name)?.name === name && {
      kind: 'autoscaler',
      evidence: `the autoscaler has cut ${name} from ${formatCount(usual)} copies to ${formatCount(fewest)}, and what is left is sent ${about(state.offered)} attempts a second and finishes ${about(state.finished)}`,
    }
  );
}

function cache({ now, before }: Scene, row: CallRow, { readings }: CallSeries): Found {
  if (now.mean(readings.misses) === 0) return false;
  const [hits, usualHits] = [now.mean(readings.hitRate), before.mean(readings.hitRate) || Number(row.hits)];
  const origin = now.bottleneckFrom(row.to);
  if (!origin || 100 - hits < COLD_MISSES_FACTOR * (100 - usualHits)) return false;
  const inTime = origin.finished - origin.wasted;
  return {
    kind: 'cache',
    evidence: `the cache answers ${share(hits, 100)} of reads instead of ${share(usualHits, 100)}, so ${origin.name} is sent ${about(origin.offered)} calls a second, and answers ${inTime < 0.05 ? 'none' : `only ${about(inTime)}`} in time`,
  };
}

/** The series do not say who stopped a copy, so a probe is blamed only if no copy ever held enough to crash. */
function stops({ now }: Scene, row: ServiceRow, { deepestQueue, readings }: ServiceSeries): Found {
  const { name, serving, copies, reading } = now.service(row.name);
  const count = Math.round(now.total(readings.stops));
  const isLooping = count > 1 || reading('down') > TELLING_SHARE * copies;
  if (!isLooping || !isMuchBelow(serving + reading('unready'), copies)) return false;
  const isProbed = Boolean(row.probes) && isSet(row.liveness) && deepestQueue + row.workers < Number(row.crashAt);
  const how = `${isProbed ? `the liveness probe restarts copies of ${name}` : `copies of ${name} die`} ${plural(count, 'time')} in ${formatDuration(Math.ceil(now.lengthMs / SECOND_MS) * SECOND_MS)}`;
  return {
    kind: isProbed ? 'probes' : 'crash',
    evidence: `${count > 1 ? how : `copies of ${name} wait to start again`}, so that on average ${share(serving, copies)} of them are serving`,
  };
}

function starting({ now, before }: Scene, row: ServiceRow): Found {
  const { name, serving, copies, reading } = now.service(row.name);
  return (
    reading('starting') > TELLING_SHARE * copies &&
    isMuchBelow(serving, before.service(name).serving) && {
      kind: 'starting',
      evidence: `${share(reading('starting'), copies)} of the copies of ${name} are still starting, on average`,
    }
  );
}

/** Copies that are not ready but still have work cost nothing: the balancer has failed open, or they are draining. */
function readiness({ now }: Scene, row: ServiceRow): Found {
  const { name, serving, copies, busy, offered, refused, reading } = now.service(row.name);
  const unready = reading('unready');
  return (
    Boolean(row.probes) &&
    isSet(row.readiness) &&
    unready > TELLING_SHARE * copies &&
    (refused > TELLING_SHARE * offered || isMuchBelow(busy, (serving + unready) * row.workers)) && {
      kind: 'probes',
      evidence: `the readiness probe keeps ${share(unready, copies)} of the copies of ${name} out of service, on average`,
    }
  );
}

function contention({ now, sizing }: Scene, row: ServiceRow): Found {
  const { name, finished, busy, waiting, serving } = now.service(row.name);
  const bestPerS = (sizing(name).capacityPerS * serving) / row.copies;
  const isPastPeak = (busy + (row.contenders === 'held' ? waiting : 0)) / serving > Number(row.peakAt);
  return (
    (isPastPeak || Number(row.refusalCost) > 0) &&
    now.bottleneckFrom(name)?.name === name &&
    isMuchBelow(finished, bestPerS) && {
      kind: 'contention',
      evidence: `${name} has ${about(busy)} requests at work and finishes ${about(finished)} a second, where with fewer it could finish ${about(bestPerS)}`,
    }
  );
}

function redelivery({ now }: Scene, { to }: CallRow, { sent, readings }: CallSeries): Found {
  const [again, all] = [now.mean(readings.redelivered), now.mean(sent)];
  return (
    again > TELLING_SHARE * all && {
      kind: 'redelivery',
      evidence: `${share(again, all)} of the messages that reach ${to} have been delivered before, and ${about(now.mean(readings.backlog))} are not done`,
    }
  );
}

function retries({ now }: Scene, { name }: ServiceRow): Found {
  const { offered, finished, wasted, waiting, isFull } = now.service(name);
  const into = now.result.calls.filter((_, at) => now.p.calls[at]!.to === name);
  const [sent, again] = [into.map(({ sent }) => now.mean(sent)), into.map(({ retries }) => now.mean(retries))].map(
    (rates) => sumOf(rates),
  ) as [number, number];
  return (
    isFull &&
    again > TELLING_SHARE * sent &&
    wasted > finished / 2 && {
      kind: 'retries',
      evidence: `${name} is sent ${about(offered)} attempts a second, ${share(again, sent)} of them retries, and finishes ${about(finished)}; with ${about(waiting)} in its queue, ${share(wasted, finished)} of its answers come after the caller has given up`,
    }
  );
}

/** A crowd asks more often when it fails, which is no rise in demand. */
function overload({ now, before, sizing }: Scene, { name, copies }: ServiceRow): Found {
  const entries: CallRow[] = now.p.calls.filter(isEntryRow);
  const askedPerS = sumOf(
    now.result.sources.map(({ asked }, at) =>
      Number(entries[at]!.clients) > 0 ? Math.min(now.mean(asked), before.mean(asked)) : now.mean(asked),
    ),
  );
  const { capacityPerS, visits } = sizing(name);
  const mostPerS = capacityPerS * Math.max(1, now.service(name).copies / copies);
  const isBeyond = askedPerS * visits > mostPerS && (sizing(name).askedPerS > mostPerS || hasRisen(now));
  return (
    isBeyond && {
      kind: 'overload',
      evidence: `${name} is asked for ${about(askedPerS * visits)} calls a second before any retry, and can finish ${about(mostPerS)} at best`,
    }
  );
}

/** Otherwise the traffic is as it always was, and a mean over capacity is chance. */
const hasRisen = ({ p, result }: Stretch): boolean =>
  result.measured !== null || p.events.some(({ kind, factor }) => kind === 'ramp' && factor > 1);

function defence({ now }: Scene, row: CallRow, { sent, blocked }: CallSeries): Found {
  const [held, all] = [now.mean(blocked), now.mean(blocked) + now.mean(sent)];
  const defences = [row.breaker && 'breaker', isSet(row.throttle) && 'throttle'].filter(Boolean);
  return (
    defences.length > 0 &&
    held > TELLING_SHARE * all &&
    !now.bottleneckFrom(row.to) && {
      kind: 'defence',
      evidence: `the ${defences.join(' or the ')} on the call to ${row.to} holds back ${share(held, all)} of its calls, though ${row.to} has room for more`,
    }
  );
}

function backlog({ now }: Scene): Found {
  const [first, last] = [now.slice(0, 1).waiting, now.slice(-1).waiting];
  const isQueued = now.p.services.some(({ name }) => now.service(name).isFull);
  const isStored = now.result.calls.some(({ readings, sent }) => now.mean(readings.backlog) > now.mean(sent));
  return (
    (isQueued || isStored) &&
    isMuchBelow(last, first) && {
      kind: 'backlog',
      evidence: `the system works off what piled up, from ${about(first)} waiting to ${about(last)}`,
    }
  );
}

/** Each kind once, with those first that bring the others about: retries follow from any of them. */
export function causesIn(now: Stretch, before: Stretch): Cause[] {
  if (now.isEmpty) return [];
  const { p, result } = now;
  const sizes = sizingOf({ ...systemOf(p), normalPerS: result.normalPerS });
  const scene: Scene = { now, before, sizing: (name) => sizes[p.services.findIndex((row) => row.name === name)]! };
  const deepestFirst = p.services
    .map((row, at) => ({ row, track: result.services[at]! }))
    .sort((a, b) => now.mean(b.track.waiting) - now.mean(a.track.waiting));
  const inServices = (find: typeof stops): Found[] => deepestFirst.map(({ row, track }) => find(scene, row, track));
  const inCalls = (find: typeof cache): Found[] => p.calls.map((row, at) => find(scene, row, result.calls[at]!));
  const found = [
    ...inServices(overload),
    ...inCalls(leases),
    ...inServices(autoscaler),
    ...inCalls(cache),
    ...inServices(stops),
    ...inServices(readiness),
    ...inServices(contention),
    ...inCalls(redelivery),
    ...inServices(retries),
    ...inServices(starting),
    ...inCalls(defence),
    backlog(scene),
  ].filter((cause) => cause !== false);
  return found.filter((cause, at) => found.findIndex(({ kind }) => kind === cause.kind) === at);
}

export const isLoop = (cause: Cause): cause is Cause & { kind: keyof typeof LOOPS } => cause.kind in LOOPS;
