// Readiness and liveness probes wait in the same queue as customers. One probe serves both. It skips shedding and
// adaptive limits, meets faults and the queue's limit, and appears in no chart of its own service. The defaults are
// [Kubernetes'](https://github.com/kubernetes/api/blob/master/core/v1/types.go), under which a hang is declared after
// 21 to 31 s.
//
// With readiness on, a new copy gets no calls until it passes. A copy that fails liveness drains for the grace period,
// and then counts as crashed. `failOpen=all` is the rule of AWS's load balancers, and `half` is Envoy's panic
// threshold.
import type { Simulation, Task } from '../kernel/simulation.ts';
import { HOUR_MS, SECOND_MS } from '../math/time.ts';
import { PANIC_PERCENT } from '../parts/routing/balancer.ts';
import type { PoolObserver } from '../parts/server/pool.ts';
import { Attempt, NO_REQUEST, succeeded, type Caller, type Outcome, type Service } from '../parts/service.ts';
import { GRACE_MS, type Copy, type Fleet } from '../scenarios/system/fleet.ts';
import { definePart } from '../scenarios/system/part.ts';
import type { RulesOf, Settings } from '../scenarios/system/settings.ts';
import { inWords } from './in-words.ts';
import { factorLeaving, FEWEST_MORTAL_COPIES } from './sample.ts';

const settings = {
  probes: { label: 'Probes', default: false },
  readiness: {
    label: 'Readiness: failures allowed',
    hint: 'After this many in a row, a copy gets no calls.',
    default: 3,
    none: 'no readiness probe',
    min: 1,
    max: 1000,
  },
  liveness: {
    label: 'Liveness: failures allowed',
    hint: 'After this many in a row, a copy is restarted.',
    default: 3,
    none: 'no liveness probe',
    min: 1,
    max: 1000,
  },
  probePasses: { label: 'Passes to be ready again', default: 1, min: 1, max: 1000 },
  probeEveryMs: { label: 'Probe every', default: 10 * SECOND_MS, min: SECOND_MS, max: HOUR_MS },
  probeTimeoutMs: { label: 'Probe timeout', default: SECOND_MS, min: 1, max: HOUR_MS },
  deepProbe: {
    label: 'Deep probe',
    hint: 'It does a request’s work and makes its calls. A shallow one needs only a free worker.',
    default: false,
  },
  failOpen: {
    label: 'Fail open',
    hint: 'When to ignore readiness, and send calls to every running copy.',
    options: { never: 'Never', all: 'When all are out', half: 'When under half are ready' },
    default: 'never',
  },
  graceMs: {
    label: 'Grace before a kill',
    hint: 'How long a copy that failed its liveness probe has to finish what it holds.',
    default: GRACE_MS,
    min: 0,
    max: HOUR_MS,
  },
} as const satisfies Settings;
type ProbeRules = RulesOf<typeof settings>;

/** The `kind` of a probe. It is all that marks one, since a queue may pack a visit and rebuild it. */
export const PROBE = 255;
/** Only none at all is under the smallest share. */
const FAILS_OPEN_BELOW_PERCENT = { never: 0, all: Number.EPSILON, half: PANIC_PERCENT };
/** With fewer than this between them, deep probes would be a load of their own. */
const FEWEST_REQUESTS_A_PROBE = 100;

class Probe implements Caller, Task {
  hasLeft = false;
  declare private readonly prober: Prober;

  constructor(prober: Prober) {
    this.prober = prober;
  }

  complete(outcome: Outcome): void {
    if (this.hasLeft) return;
    this.hasLeft = true;
    this.prober.judge(succeeded(outcome));
  }

  run(): void {
    this.complete('timeout');
  }
}

/** Probes one copy, one probe at a time. Each answer counts for both readiness and liveness. */
class Prober {
  declare private readonly sim: Simulation;
  declare private readonly fleet: Fleet;
  declare private readonly copy: Copy;
  declare private readonly rules: ProbeRules;
  private latest: Probe | undefined;
  private failures = 0;
  private passes = 0;

  constructor(sim: Simulation, fleet: Fleet, copy: Copy, rules: ProbeRules) {
    this.sim = sim;
    this.fleet = fleet;
    this.copy = copy;
    this.rules = rules;
  }

  send(door: Service, key: number): void {
    if (this.latest?.hasLeft === false) return;
    const untilMs = this.sim.nowMs + this.rules.probeTimeoutMs;
    const probe = (this.latest = new Probe(this));
    door.call(new Attempt(NO_REQUEST, key, 0, PROBE, untilMs, untilMs), probe);
    if (!probe.hasLeft) this.sim.at(untilMs, probe);
  }

  judge(hasPassed: boolean): void {
    const { fleet, copy, rules } = this;
    for (const watcher of fleet.watchers) watcher.probed?.(copy, hasPassed);
    this.passes = hasPassed ? this.passes + 1 : 0;
    this.failures = hasPassed ? 0 : this.failures + 1;
    const turns = copy.isReady ? this.failures >= rules.readiness : this.passes >= rules.probePasses;
    if (this.failures >= rules.liveness) fleet.drain(copy, rules.graceMs, () => fleet.crash(copy));
    else if (turns) fleet.update(copy, { isReady: !copy.isReady });
  }

  forget(): void {
    if (this.latest) this.latest.hasLeft = true;
    this.failures = this.passes = 0;
  }
}

function withoutProbes(inner: PoolObserver): PoolObserver {
  return {
    arrived(visit, pool) {
      if (visit.attempt.kind !== PROBE) inner.arrived(visit, pool);
    },
    started(visit, pool) {
      if (visit.attempt.kind !== PROBE) inner.started(visit, pool);
    },
    left(visit, outcome, pool) {
      if (visit.attempt.kind !== PROBE) inner.left(visit, outcome, pool);
    },
  };
}

export const probes = definePart({
  name: 'probes',
  on: 'service',
  title: 'Health probes',
  about: 'A copy that is slow to answer its probe is taken out of service, or restarted.',
  chapter: 'the-machinery-fights-back#a-probe-waits-its-turn',
  // Outermost, so that no other part takes a probe for a customer.
  layer: 9,
  settings,

  attach({ sim, name, fleet, backDoor, every }, rules) {
    const [phases, keys] = [sim.random(`probes:${name}`), sim.random(`probe-keys:${name}`)];
    const probers: Prober[] = [];
    const checksReadiness = (): boolean => rules.probes && rules.readiness < Infinity;

    fleet.failsOpenBelowPercent = FAILS_OPEN_BELOW_PERCENT[rules.failOpen];
    fleet.watchers.push({
      moved(copy) {
        if (copy.state !== 'up') probers[copy.index]!.forget();
        if (copy.state === 'starting' && copy.isReady && checksReadiness()) fleet.update(copy, { isReady: false });
      },
    });
    return {
      observe(inner, copy) {
        const prober = (probers[copy.index] = new Prober(sim, fleet, copy, rules));
        let door: Service | undefined;
        every(
          () => rules.probeEveryMs,
          () => copy.state === 'up' && prober.send((door ??= backDoor(copy)), keys.below(0x3fffffff)),
          phases.between(0, rules.probeEveryMs),
        );
        return withoutProbes(inner);
      },
      serve: (inner) => ({
        call(attempt, caller) {
          if (attempt.kind !== PROBE) return inner.call(attempt, caller);
          if (!rules.deepProbe) return caller.complete('ok');
          // To the services behind, it is a call like any other.
          const plain = attempt.copy();
          plain.kind = 0;
          inner.call(plain, caller);
        },
      }),
      changed() {
        fleet.failsOpenBelowPercent = FAILS_OPEN_BELOW_PERCENT[rules.failOpen];
        for (const copy of fleet.copies) {
          if (!rules.probes) probers[copy.index]!.forget();
          fleet.update(copy, { isReady: copy.isReady || !checksReadiness() });
        }
      },
    };
  },

  suggest: () => ({ probes: true }),
  words(rules, show) {
    const after = (name: 'readiness' | 'liveness'): string =>
      rules[name] === 1 ? 'one failure' : `${show(name)} failures in a row`;
    const depth = rules.deepProbe ? 'deep' : 'shallow';
    return inWords([
      `gives each copy ${show('probeTimeoutMs')} to answer a ${depth} probe every ${show('probeEveryMs')}`,
      rules.readiness < Infinity && `takes it out after ${after('readiness')}`,
      rules.liveness < Infinity && `restarts it after ${after('liveness')}`,
      rules.failOpen !== 'never' && `fails open ${settings.failOpen.options[rules.failOpen].toLowerCase()}`,
    ]);
  },
  finest({ deepProbe, probeEveryMs }, { askedPerS, copies }) {
    const between = (askedPerS * probeEveryMs) / (SECOND_MS * copies);
    return {
      copies: FEWEST_MORTAL_COPIES,
      ...(deepProbe && { inCopy: factorLeaving(FEWEST_REQUESTS_A_PROBE, between) }),
    };
  },
  fixes: {
    failOpen: {
      title: 'Fail open',
      sets: 'With under half of the copies ready, all that are running get calls.',
      rules: (rules) => rules.probes && rules.readiness < Infinity && rules.failOpen !== 'half' && { failOpen: 'half' },
    },
    shallowProbes: {
      title: 'Shallow probes',
      sets: 'A probe no longer calls the services behind.',
      rules: (rules) => rules.probes && rules.deepProbe && { deepProbe: false },
    },
    noLiveness: {
      title: 'No liveness probe',
      sets: 'A copy that fails its probes is not restarted.',
      rules: (rules) => rules.probes && rules.liveness < Infinity && { liveness: Infinity },
    },
  },
});
