// What an optional part of a service or a call is. The lab's fields, words, fixes and reference follow from one of these.
import type { Simulation } from '../../kernel/simulation.ts';
import type { Traffic } from '../../parts/client/traffic.ts';
import type { Picker } from '../../parts/routing/balancer.ts';
import type { PoolObserver } from '../../parts/server/pool.ts';
import type { Attempt, Caller, Service } from '../../parts/service.ts';
import type { Readings } from '../../record/readings.ts';
import type { Copy, Fleet } from './fleet.ts';
import type { Defer } from './holds.ts';
import type { Rules, RulesOf, Settings } from './settings.ts';

/** In a scaled run, how many real things one simulated thing stands for. */
export interface Grain {
  /** Requests. */
  all: number;
  /** The requests, or workers, of one copy. */
  inCopy: number;
}

export interface Site {
  sim: Simulation;
  /** Tells this site's random streams from another's. */
  name: string;
  readings: Readings;
  /** A number that parts at different sites share, under a name. */
  signal(name: string): { value: number };
}

export interface ServiceSite extends Site {
  fleet: Fleet;
  /** The own work of an attempt that starts now in this copy. */
  costMs(attempt: Attempt, copy: Copy): number;
  /** The way into a copy's queue, through its faults, for a call that is no customer's. */
  backDoor(copy: Copy): Service;
  /** This service's call to another, or else the first call to itself, with its defences but not its shape or cache. */
  callTo(name: string): Service;
}

export interface CallSite extends Site {
  /** The copies that make the call, unless it is where traffic enters, and those that take it. */
  from: Fleet | undefined;
  to: Fleet;
  toName: string;
  /** Of another service that `from` calls. */
  fleetOf(name: string): Fleet;
  /** How often the call is wanted on a normal day. */
  askedPerS: number;
  /** Reports an attempt that a part inside the retries made of its own accord. */
  countExtra(attempt: Attempt): void;
  /** Ask for it on attaching, and only if it may be needed: every request then costs a little more. */
  deferral(): Defer;
}

/** Where requests begin. */
export interface Source {
  send(caller: Caller): void;
  /** The bursts and ramps, on a traffic of one request a second. */
  pace: Traffic;
}

interface Hooks {
  /** The rules have changed, in place. */
  changed?(): void;
}

export interface ServiceHooks extends Hooks {
  /** In front of a copy's queue. */
  admit?(inner: Service, copy: Copy): Service;
  /** Around all that a worker does. */
  serve?(inner: Service, copy: Copy): Service;
  /** Around its own work alone. */
  work?(inner: Service, copy: Copy): Service;
  /** Between a copy's pool and the recorders. It stays there while the part is off. */
  observe?(inner: PoolObserver, copy: Copy): PoolObserver;
}

export interface CallHooks extends Hooks {
  /** Outside the retries and the fallback, for each copy that makes the call. */
  around?(inner: Service, copy: Copy | undefined): Service;
  /** Inside every defence, and outside the choice of copy. */
  aroundTry?(inner: Service): Service;
  /** Between the choice of copy and its timeout. */
  aroundHost?(inner: Service, host: number): Service;
  pick?: Picker;
  /** Sends the requests, in place of random arrivals. */
  start?(source: Source): void;
  /** Told of every event and response of these names, whichever service it is about. */
  flush?(service: string, share: number): void;
  purge?(service: string): void;
}

/** What arithmetic says of a service on a normal day. */
export interface ServiceFacts {
  copies: number;
  workers: number;
  ownMs: number;
  /** How long one attempt holds a worker, its onward calls included. */
  holdMs: number;
  askedPerS: number;
  capacityPerS: number;
  /** The services that it calls, and the names of all the kinds of traffic. */
  callees: readonly string[];
  sources: readonly string[];
  /** Its callees, and itself if anything calls it. */
  helpers: readonly string[];
}

export interface CallFacts {
  askedPerS: number;
  /** What that would be if all traffic grew until some service was full. */
  carriedPerS: number;
  /** Undefined where traffic enters. */
  from: ServiceFacts | undefined;
  to: ServiceFacts;
}

/** A series that a part records. A call's `backlog` counts as waiting, when a run is judged to be catching up. */
export interface Reading {
  label: string;
  unit: '/s' | 'count' | 'ms' | '%';
  /** What it grows with, for a scaled run. */
  counts?: 'requests' | 'copies';
}

/** How coarse a scaled run may be before this part behaves differently. */
export interface Finest {
  /** The most that `Grain.all` or `Grain.inCopy` may be. A call's `inCopy` binds the services at both its ends. */
  all?: number;
  inCopy?: number;
  /** The fewest copies to keep of the service, or of the one called. */
  copies?: number;
}

interface Described<Table extends Settings, Facts, R = RulesOf<Table>> {
  name: string;
  title: string;
  /** One sentence on what it does. */
  about: string;
  /** Where the book explains it: the slug of a chapter or an outage, then `#` and a section's. */
  chapter: string;
  /** Parts with a higher layer stand further out. */
  layer?: number;
  /** The first is the switch: the part is off while that has its default. */
  settings: Table;
  /** There is no switch, and the part is on once any setting is changed. */
  hasNoSwitch?: boolean;
  readings?: Record<string, Reading>;
  /** What it starts with when a reader adds it. */
  suggest(facts: Facts): Partial<R>;
  /** Ends the sentence "The service …" or "The call …". `show` writes a setting's value for a person. */
  words(rules: R, show: (name: keyof R) => string): string;
  /** Why these rules cannot run, to follow "In “api”, …". */
  problem?(rules: R, facts: Facts): string | false;
  finest?(rules: R, facts: Facts): Finest;
  /** Entries in "Which fix matters?", by name. One that is optional is left out of "all together". */
  fixes?: Record<
    string,
    {
      title: string;
      sets: string;
      isOptional?: boolean;
      /** False where it does not apply. */
      rules(rules: R, facts: Facts): Partial<R> | false;
      /** Where it applies, the service sheds at this many too, unless it already does so sooner. */
      shedAt?(rules: R, facts: Facts): number;
    }
  >;
}

export interface ServicePartType<Table extends Settings = Settings, R = RulesOf<Table>> extends Described<
  Table,
  ServiceFacts,
  R
> {
  on: 'service';
  /** `rules` stays up to date. The part is attached from the start even if only a later change switches it on. */
  attach(site: ServiceSite & Attachment, rules: R): ServiceHooks;
  /** The most that one copy can finish, where that is less than its workers allow. */
  mostPerS?(rules: R, facts: Pick<ServiceFacts, 'workers' | 'ownMs' | 'holdMs'>): number;
}

export interface CallPartType<Table extends Settings = Settings, R = RulesOf<Table>> extends Described<
  Table,
  CallFacts,
  R
> {
  /** An `entry` is a call by which traffic enters, and an `inner` call is any other. */
  on: 'call' | 'entry' | 'inner';
  attach(site: CallSite & Attachment, rules: R): CallHooks;
  /** On a normal day: the share of calls that go on to the service, and that the caller waits for. */
  shares?(rules: R, askedPerS: number, callingCopies: number, grain: Grain): { sent: number; awaited: number };
  /** The service that holds its data. A request that has to go round that service still gets the full answer. */
  heldIn?(rules: R): string;
  /** For a part that sends the requests itself. `answerMs` is the own work of the service at which they enter. */
  sendsPerS?(rules: R, answerMs: number): number;
}

export interface Attachment {
  grain: Grain;
  isOn(): boolean;
  /** Does something again and again while the part is on, first after `firstMs` if that is given. */
  every(periodMs: () => number, run: () => void, firstMs?: number): void;
}

export type PartType = ServicePartType<Settings, Rules> | CallPartType<Settings, Rules>;

/** A part with its rules, as a system lists it. */
export interface Part<Type extends PartType = PartType> {
  type: Type;
  rules: Rules;
  grain?: Grain;
}
export type ServicePart = Part<ServicePartType<Settings, Rules>>;
export type CallPart = Part<CallPartType<Settings, Rules>>;

/** Rules that are left out take their defaults, except that a switch is on. */
export type PartMaker<Table extends Settings, Made extends Part> = ((rules?: Partial<RulesOf<Table>>) => Made) &
  Pick<Made, 'type'>;

export function defaultRules({ settings }: PartType): Rules {
  return Object.fromEntries(Object.entries(settings).map(([name, setting]) => [name, setting.default]));
}

export function isOn({ type, rules }: Part): boolean {
  const switches = Object.entries(type.settings).slice(0, type.hasNoSwitch ? Infinity : 1);
  return switches.some(([name, setting]) => rules[name] !== setting.default);
}

export function definePart<const Table extends Settings>(type: ServicePartType<Table>): PartMaker<Table, ServicePart>;
export function definePart<const Table extends Settings>(type: CallPartType<Table>): PartMaker<Table, CallPart>;
export function definePart(type: PartType): PartMaker<Settings, Part> {
  const [name, first] = Object.entries(type.settings)[0]!;
  const switchedOn = first.default === false && !type.hasNoSwitch ? { [name]: true } : {};
  const make = (rules = {}): Part => ({ type, rules: { ...defaultRules(type), ...switchedOn, ...rules } });
  return Object.assign(make, { type });
}
