// The same system with fewer requests. Copies are sampled first, and workers are divided only by what is left.
import type { Distribution } from '../kernel/distributions.ts';
import type { Random } from '../kernel/random.ts';
import {
  changesToService,
  MAX_COPIES,
  type CallRules,
  type CallSpec,
  type ServiceSpec,
  type System,
} from '../scenarios/system/description.ts';
import { isOn, type Part } from '../scenarios/system/part.ts';
import type { NumberSetting } from '../scenarios/system/settings.ts';

/** How many real things one simulated thing of a service stands for. `copies` times `inCopy` is the factor. */
export interface Sample {
  copies: number;
  /** The requests of one copy. */
  inCopy: number;
  /** Where workers do not divide evenly they are rounded, and their work takes this many times as long to make up. */
  stretch: number;
}

export const WHOLE: Sample = { copies: 1, inCopy: 1, stretch: 1 };

export interface Shrunk {
  factor: number;
  system: System;
  /** For each service, in order. */
  samples: Sample[];
}

/** How far rounding may move each kind of number. */
export const SLACK = { none: 1e-9, capacity: 0.005, limit: 0.02, workers: 0.03, queue: 0.05 };

/** Divides whole numbers, and remembers whether any lost too much by it. */
export class Divider {
  isTrue = true;

  require(condition: boolean): void {
    this.isTrue &&= condition;
  }

  whole<Amount extends number | undefined>(amount: Amount, by: number, slack: number): Amount {
    if (amount === undefined || amount === Infinity) return amount;
    const rounded = Math.round(amount / by);
    this.require(Math.abs(rounded * by - amount) <= slack * amount);
    return rounded as Amount;
  }
}

/** A change lays only the keys that it has over the old rules, so this adds none. */
function replacing<Table extends object>(table: Table, values: Partial<Table>): Table {
  return { ...table, ...Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) };
}

function stretched(work: Distribution, by: number): Distribution {
  if (by === 1) return work;
  const { meanMs, medianMs, p99Ms } = work;
  return {
    meanMs: meanMs * by,
    medianMs: medianMs && medianMs * by,
    p99Ms: p99Ms && p99Ms * by,
    drawMs: (random) => work.drawMs(random) * by,
  };
}

/**
 * The gaps between every `factor`th request of a Poisson stream, by Wilson and Hilferty's approximation of a gamma.
 * In any stretch of time they carry the real traffic's noise, where Poisson gaps would carry far more.
 */
export function thinnedGaps(factor: number): (random: Random) => number {
  const variance = 1 / (9 * factor);
  const deviation = Math.sqrt(variance);
  return (random) => {
    const root = Math.max(0, random.normal(1 - variance, deviation));
    return root * root * root;
  };
}

function shrinkPart<Kind extends Part>(part: Kind, factor: number, sample: Sample, divider: Divider): Kind {
  const grain = { all: factor, inCopy: sample.inCopy };
  if (!isOn(part)) return { ...part, grain };
  const divisors = { requests: factor, inCopy: sample.inCopy, copies: sample.copies };
  const rules = { ...part.rules };
  for (const [name, setting] of Object.entries(part.type.settings)) {
    const { counts, isFractional, min } = setting as NumberSetting;
    // The fewest copies that there can be is no bound, at any size.
    if (!counts || (counts === 'copies' && rules[name] === min)) continue;
    const [amount, by] = [rules[name] as number, divisors[counts]];
    rules[name] = isFractional || name.endsWith('PerS') ? amount / by : divider.whole(amount, by, SLACK.limit);
  }
  const smaller = { ...part, rules, grain };
  divider.require(isOn(smaller));
  return smaller;
}

export type ServiceRules = Partial<Omit<ServiceSpec, 'name'>>;

export function shrinkService<Rules extends ServiceRules>(
  rules: Rules,
  factor: number,
  sample: Sample,
  divider: Divider,
): Rules {
  const { workers, copies, work, queue, shedAt, parts } = rules;
  const { inCopy, stretch } = sample;
  return replacing<ServiceRules>(rules, {
    workers: divider.whole(workers, inCopy / stretch, SLACK.capacity),
    copies: divider.whole(copies, sample.copies, SLACK.none),
    work: work && stretched(work, stretch),
    queue: queue && replacing(queue, { limit: divider.whole(queue.limit, inCopy, SLACK.queue) }),
    shedAt: divider.whole(shedAt, inCopy, SLACK.limit),
    parts: parts?.map((part) => shrinkPart(part, factor, sample, divider)),
  }) as Rules;
}

export function shrinkCall<Rules extends CallRules>(
  rules: Rules,
  factor: number,
  sample: Sample,
  divider: Divider,
): Rules {
  const { concurrency, source, parts } = rules;
  return replacing<CallRules>(rules, {
    concurrency: divider.whole(concurrency, factor, SLACK.limit),
    source: source && replacing(source, { perS: source.perS && source.perS / factor }),
    parts: parts?.map((part) => shrinkPart(part, factor, sample, divider)),
  }) as Rules;
}

/** A call's parts live in the copies that make it. Where traffic enters there are none, so those called stand in. */
export function homeOf({ services }: System, { from, to }: Pick<CallSpec, 'from' | 'to'>): number {
  const indexOf = (wanted: string): number => services.findIndex(({ name }) => name === wanted);
  return indexOf(from) < 0 ? indexOf(to) : indexOf(from);
}

/** How much smaller a system is made, and how. */
export type Size = Omit<Shrunk, 'system'>;

/** The samples must have passed every division already. */
export function shrunkTo(real: System, { factor, samples }: Size): Shrunk {
  if (factor === 1) return { factor, system: real, samples };
  const system = withoutWholeCounts(real);
  const indexOf = (name: string): number => system.services.findIndex((service) => service.name === name);
  const divider = new Divider();
  const ofService = <Rules extends ServiceRules>(rules: Rules, name: string): Rules =>
    shrinkService(rules, factor, samples[indexOf(name)]!, divider);
  const ofCall = <Rules extends CallRules>(rules: Rules, call: Pick<CallSpec, 'from' | 'to'>): Rules =>
    shrinkCall(rules, factor, samples[homeOf(system, call)]!, divider);
  const sampled = <Event extends object>(event: Event & { service?: string; copies?: number }): Event =>
    event.copies === undefined || event.service === undefined
      ? event
      : { ...event, copies: Math.round(event.copies / samples[indexOf(event.service)]!.copies) };
  const smaller: System = {
    ...system,
    traffic: system.traffic.map(({ fromMs, perS, toPerS }) => ({
      fromMs,
      perS: perS / factor,
      toPerS: toPerS && toPerS / factor,
    })),
    normalPerS: system.normalPerS && system.normalPerS / factor,
    drawGap: thinnedGaps(factor),
    services: system.services.map((spec) => ofService(spec, spec.name)),
    calls: system.calls.map((call) => ofCall(call, call)),
    events: system.events.map(sampled),
    responses: system.responses?.map(sampled),
    changes: system.changes?.map((change) =>
      'service' in change
        ? { ...change, rules: ofService(change.rules, change.service) }
        : { ...change, rules: ofCall(change.rules, change) },
    ),
  };
  return { factor, system: smaller, samples };
}

/** An event that names more copies than there can ever be means all of them, and singles none out. */
export function withoutWholeCounts(system: System): System {
  function plain<Event extends { kind: string }>(event: Event & { service?: string; copies?: number }): Event {
    const spec = system.services.find(({ name }) => name === event.service);
    if (!spec || event.copies === undefined) return event;
    const canGrow =
      spec.parts?.length ||
      changesToService(system, spec.name).length ||
      system.responses?.some((response) => response.kind === 'add' && response.service === spec.name);
    return event.copies >= (canGrow ? MAX_COPIES : (spec.copies ?? 1)) ? { ...event, copies: undefined } : event;
  }
  return { ...system, events: system.events.map(plain), responses: system.responses?.map(plain) };
}
