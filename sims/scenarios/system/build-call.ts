import { Balancer, type Picker } from '../../parts/routing/balancer.ts';
import { Breaker } from '../../parts/client/breaker.ts';
import { budgetNamed } from '../../parts/client/budgets/named.ts';
import { Fallback } from '../../parts/client/fallback.ts';
import { Retry } from '../../parts/client/retry.ts';
import { NOBODY, type Service } from '../../parts/service.ts';
import { Shed } from '../../parts/server/shed.ts';
import { Throttle } from '../../parts/client/throttle.ts';
import { Timeout } from '../../parts/client/timeout.ts';
import { CallCounter } from '../../record/call-counter.ts';
import { Readings } from '../../record/readings.ts';
import { attachParts, type Attached } from './attach.ts';
import { callFactsOf } from './capacity.ts';
import { changesToCall, everyRulesOfCall, type CallRules, type CallSpec } from './description.ts';
import type { Copy, Fleet } from './fleet.ts';
import type { CallHooks, CallSite } from './part.ts';
import { withOwnDraws, withShape, type Shape } from './shape.ts';
import type { Stage } from './stage.ts';

/** Attempts a second. */
export interface CallSeries {
  sent: number[];
  /** Of those sent, retries made here or further up. */
  retries: number[];
  /** Never sent: stopped by the throttle, the breaker, the concurrency limit or a deadline that had passed. */
  blocked: number[];
  /** What its parts recorded. */
  readings: Record<string, number[]>;
}

export interface Callee {
  fleet: Fleet;
  /** Its copies never come or go. */
  isFixed: boolean;
}

export interface BuiltCall {
  spec: CallSpec;
  /** As they stand. It is a new object after each change. */
  readonly rules: CallRules;
  changes: boolean;
  parts: Attached<CallHooks>;
  /** One call, with its defences. */
  defended: Service;
  /** The same inside the parts of one calling copy, such as its cache. */
  madeBy(copy: Copy | undefined): (shape: Shape) => Service;
  finish(): CallSeries;
}

/** To change only these leaves the budget and the breaker as they are. */
const OUTSIDE_DEFENCES: string[] = ['share', 'times', 'parallel', 'parts', 'source'] satisfies (keyof CallRules)[];

/** Whether an attempt may be made and not sent. If none can be, one count serves for both. */
function canBlock({ parts, concurrency = Infinity, breaker, throttle, deadline }: CallRules): boolean {
  return Boolean(parts?.length || concurrency < Infinity || breaker || throttle || deadline);
}

export function buildCall(
  stage: Stage,
  spec: CallSpec,
  caller: Fleet | undefined,
  serviceNamed: (name: string) => Callee,
): BuiltCall {
  const { sim, buckets, system } = stage;
  const { from, to } = spec;
  const { fleet, isFixed } = serviceNamed(to);
  const stream = (purpose: string): string => `${purpose}:${from}:${to}`;
  const changes = changesToCall(system, spec);
  const isToStore = system.calls
    .filter((call) => call.from === from)
    .flatMap((call) => everyRulesOfCall(system, call))
    .some(({ parts }) => parts?.some(({ type, rules }) => type.heldIn?.(rules) === to));
  const sent = new CallCounter(sim, buckets);
  const made = changes.length > 0 || canBlock(spec) ? new CallCounter(sim, buckets) : sent;
  const readings = new Readings(sim, buckets);
  const extra = made.before({ call: () => sim.countAttempt() });
  const site: CallSite = {
    sim,
    readings,
    name: `${from}:${to}`,
    signal: stage.signal,
    from: caller,
    to: fleet,
    toName: to,
    fleetOf: (name) => serviceNamed(name).fleet,
    askedPerS: callFactsOf(system, stage.sizing, spec).askedPerS,
    countExtra: (attempt) => extra.call(attempt, NOBODY),
    deferral: () => stage.holds.deferral(),
  };
  const parts = attachParts<CallSite, CallHooks>(
    site,
    spec.parts ?? [],
    changes.flatMap(({ rules }) => rules.parts ?? []),
  );
  const picker = (): Picker | undefined => parts.on().find(({ pick }) => pick)?.pick;

  function tries({ timeoutMs = Infinity, deadline, outliers }: CallRules): Service {
    const timed = (inner: Service): Service => new Timeout(sim, { timeoutMs, propagate: deadline }, sent.before(inner));
    const [pick, roster] = [picker(), isFixed ? undefined : fleet];
    if (!outliers && !pick)
      return timed(
        isFixed && fleet.entries.length === 1 ? fleet.entries[0]! : new Balancer(sim, { roster }, fleet.entries),
      );
    // To judge a copy is to see its timeouts, so here they go inside the balancer.
    const around = (copy: Service, host: number): Service =>
      host < 0 ? timed(copy) : parts.wrap(timed(copy), (hooks, inner) => hooks.aroundHost?.(inner, host));
    return new Balancer(sim, { outliers, roster, pick, around }, fleet.entries);
  }

  function stack(rules: CallRules): Service {
    const { retries = 0, concurrency = Infinity, deadline, throttle, breaker } = rules;
    let service = parts.wrap(tries(rules), (hooks, inner) => hooks.aroundTry?.(inner));
    if (concurrency < Infinity) service = new Shed({ limit: concurrency }, service);
    if (breaker) service = new Breaker(sim, breaker, service);
    if (throttle) service = new Throttle(sim, { k: throttle, name: stream('throttle') }, service);
    if (made !== sent) service = made.before(service);
    if (retries > 0) {
      const { retryOn, backoff } = rules;
      const budget = budgetNamed(rules.budget ?? 'none');
      const options = { retries, retryOn, backoff, budget, honourDeadline: deadline, name: stream('retry') };
      service = new Retry(sim, options, service);
    }
    return rules.fallback ? new Fallback(service, isToStore ? 'ok' : 'degraded') : service;
  }

  let rules: CallRules = spec;
  let current = stack(rules);
  for (const change of changes) {
    sim.at(change.atMs, {
      run() {
        const pick = picker();
        rules = { ...rules, ...change.rules, source: { ...rules.source, ...change.rules.source } };
        parts.change(change.rules.parts);
        if (pick !== picker() || Object.keys(change.rules).some((name) => !OUTSIDE_DEFENCES.includes(name)))
          current = stack(rules);
      },
    });
  }
  const service: Service = changes.length > 0 ? { call: (attempt, caller) => current.call(attempt, caller) } : current;
  const isShared = system.calls.some((call) => call.to === to && call.from !== from);
  const defended = isShared ? withOwnDraws(sim.random(stream('draws')).below(0x3fffffff), service) : service;

  return {
    spec,
    get rules() {
      return rules;
    },
    changes: changes.length > 0,
    parts,
    defended,
    madeBy(copy) {
      const once = parts.wrap(defended, (hooks, inner) => hooks.around?.(inner, copy));
      return (shape) => withShape(sim, stream('shape'), shape, once);
    },
    finish: () => ({
      sent: buckets.perSecond(sent.attempts),
      retries: buckets.perSecond(sent.retries),
      blocked: made.stoppedBefore(sent),
      readings: readings.finish(),
    }),
  };
}

/** What `build` makes of the calls' rules, made again whenever those change. */
export function following(calls: readonly BuiltCall[], build: () => Service): Service {
  let built = build();
  if (!calls.some(({ changes }) => changes)) return built;
  let seen = calls.map(({ rules }) => rules);
  return {
    call(attempt, caller) {
      if (calls.some(({ rules }, at) => rules !== seen[at])) [built, seen] = [build(), calls.map(({ rules }) => rules)];
      built.call(attempt, caller);
    },
  };
}
