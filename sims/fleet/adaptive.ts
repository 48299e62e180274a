// Each copy finds its own limit on the calls that wait or run in it, by the rules of [Netflix's
// concurrency-limits](https://github.com/Netflix/concurrency-limits) or [Envoy's gradient
// controller](https://github.com/envoyproxy/envoy/blob/main/source/extensions/filters/http/adaptive_concurrency/controller/gradient_controller.cc).
// It starts afresh after a restart or a change. A refusal or an expiry in the queue is a drop, and a failure is timed
// like a success.
//
// Vegas and Gradient2 take uneven work for queueing, and may refuse healthy traffic. Envoy's refuses calls while it
// measures the least latency.
import type { Random } from '../kernel/random.ts';
import type { Simulation } from '../kernel/simulation.ts';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../math/time.ts';
import {
  Aimd,
  EnvoyGradient,
  Gradient2,
  LIMIT_RANGES,
  Vegas,
  Windowed,
  type LimitRange,
  type LimitRule,
} from '../parts/server/limit-rules.ts';
import { Shed } from '../parts/server/shed.ts';
import { succeeded, type Attempt, type Caller, type Outcome, type Service } from '../parts/service.ts';
import type { Copy } from '../scenarios/system/fleet.ts';
import { definePart, type ServiceFacts } from '../scenarios/system/part.ts';
import type { RulesOf, Settings } from '../scenarios/system/settings.ts';
import { FEWEST_COPIES } from './sample.ts';

const MOST_LIMIT = 100_000;
const BOUND = { default: Infinity, none: 'the rule’s own', min: 1, max: MOST_LIMIT } as const;

const settings = {
  adaptive: {
    label: 'Adaptive limit',
    options: { off: 'Off', aimd: 'AIMD', vegas: 'Vegas', gradient2: 'Gradient2', envoy: 'Envoy’s gradient' },
    default: 'off',
  },
  minLimit: { label: 'Lowest limit', hint: 'AIMD and Gradient2 have 20, Vegas 1 and Envoy 3.', ...BOUND },
  maxLimit: { label: 'Highest limit', hint: 'AIMD and Gradient2 have 200, Vegas and Envoy 1,000.', ...BOUND },
  aimdTimeoutMs: {
    label: 'AIMD: too slow',
    hint: 'A call that takes longer lowers the limit.',
    default: 5 * SECOND_MS,
    min: 1,
    max: HOUR_MS,
  },
  windowed: {
    label: 'One sample a second',
    hint: 'AIMD, Vegas and Gradient2 then see the mean of a second’s calls, and not each call.',
    default: false,
  },
  limitEveryMs: { label: 'Envoy: update every', default: 100, min: 1, max: HOUR_MS },
  minRttEveryMs: { label: 'Envoy: measure minRTT every', default: MINUTE_MS, min: SECOND_MS, max: 24 * HOUR_MS },
} as const satisfies Settings;
type AdaptiveRules = RulesOf<typeof settings>;

/** The rules divide by a call's time. */
const LEAST_RTT_MS = 0.001;

/** A bound that was given moves the rule's own other bound out of its way. */
function rangeOf({ minLimit, maxLimit }: AdaptiveRules, own: LimitRange): LimitRange {
  const least = minLimit < Infinity ? minLimit : Math.min(own.least, maxLimit);
  return { least, most: maxLimit < Infinity ? maxLimit : Math.max(own.most, least) };
}

function ruleOf(rules: AdaptiveRules, random: Random): LimitRule | undefined {
  const { adaptive: name } = rules;
  if (name === 'off') return undefined;
  const range = rangeOf(rules, LIMIT_RANGES[name]);
  if (name === 'envoy') return new EnvoyGradient(range, rules, random);
  const rule =
    name === 'aimd'
      ? new Aimd(range, rules.aimdTimeoutMs)
      : name === 'vegas'
        ? new Vegas(range, random)
        : new Gradient2(range);
  return rules.windowed ? new Windowed(rule) : rule;
}

class TimedCall implements Caller {
  declare private readonly limiter: Limiter;
  declare private readonly rule: LimitRule | undefined;
  declare private readonly attempt: Attempt;
  declare private readonly caller: Caller;
  declare private readonly startedMs: number;
  declare private readonly inFlight: number;

  constructor(limiter: Limiter, attempt: Attempt, caller: Caller) {
    this.limiter = limiter;
    this.rule = limiter.rule;
    this.attempt = attempt;
    this.caller = caller;
    this.startedMs = limiter.sim.nowMs;
    this.inFlight = limiter.gate.inside;
  }

  complete(outcome: Outcome): void {
    const { limiter, rule } = this;
    if (rule !== undefined && rule === limiter.rule && !this.attempt.cancellation?.isCancelled) {
      const { nowMs } = limiter.sim;
      const isDrop = !succeeded(outcome) && outcome !== 'failed';
      rule.sample(nowMs, Math.max(LEAST_RTT_MS, nowMs - this.startedMs), this.inFlight, isDrop);
      limiter.follow(rule);
    }
    this.caller.complete(outcome);
  }
}

/** One copy's gate, and the rule that moves it. */
class Limiter {
  rule: LimitRule | undefined;
  readonly admission = { limit: 0, byCriticality: true };
  declare readonly sim: Simulation;
  declare readonly gate: Shed;
  declare private readonly moved: () => void;

  constructor(sim: Simulation, inner: Service, moved: () => void) {
    this.sim = sim;
    this.moved = moved;
    this.gate = new Shed(this.admission, {
      call: (attempt, caller) => inner.call(attempt, new TimedCall(this, attempt, caller)),
    });
  }

  follow(rule: LimitRule | undefined): void {
    this.rule = rule;
    const limit = rule ? Math.floor(rule.limit) : 0;
    if (limit === this.admission.limit) return;
    this.admission.limit = limit;
    this.moved();
  }
}

/** AIMD, told what slow means here, and with room to fall below the workers and to queue behind them. */
function fitted({ workers, holdMs }: ServiceFacts): Partial<AdaptiveRules> {
  return {
    adaptive: 'aimd',
    aimdTimeoutMs: Math.min(HOUR_MS, Math.max(1, Math.round(8 * holdMs))),
    minLimit: Math.min(LIMIT_RANGES.aimd.least, workers),
    maxLimit: Math.min(MOST_LIMIT, Math.max(LIMIT_RANGES.aimd.most, 2 * workers)),
  };
}

export const adaptive = definePart({
  name: 'adaptive',
  on: 'service',
  title: 'Adaptive limit',
  about: 'Each copy limits how many calls it lets in at once, and lowers that limit when they slow down.',
  chapter: 'one-bad-neighbour#a-limit-that-finds-itself',
  layer: 1,
  settings,
  readings: { limit: { label: 'Concurrency limit of a copy', unit: 'count' } },

  attach({ sim, name, fleet, readings }, rules) {
    const [random, mean] = [sim.random(`adaptive:${name}`), readings.level('limit')];
    const limiters: Limiter[] = [];
    // What each copy adds to the mean, which is nothing unless it is up.
    const counted: number[] = [];
    let [sum, count, known] = [0, 0, JSON.stringify(rules)];

    function record({ index, state }: Copy): void {
      const [before, now] = [counted[index] ?? 0, state === 'up' ? (limiters[index]?.admission.limit ?? 0) : 0];
      counted[index] = now;
      sum += now - before;
      count += Math.sign(now) - Math.sign(before);
      mean.set(count > 0 ? sum / count : 0);
    }
    const startAfresh = ({ index }: Copy): void => limiters[index]?.follow(ruleOf(rules, random));

    fleet.watchers.push({ moved: record, wiped: startAfresh });
    return {
      admit(inner, copy) {
        const { gate } = (limiters[copy.index] = new Limiter(sim, inner, () => record(copy)));
        startAfresh(copy);
        return gate;
      },
      changed() {
        // A change to another of the service's settings may list this part as it was.
        if (known !== (known = JSON.stringify(rules))) fleet.copies.forEach(startAfresh);
      },
    };
  },

  suggest: fitted,
  words(rules) {
    if (rules.adaptive === 'off') return 'has no adaptive limit';
    const { least, most } = rangeOf(rules, LIMIT_RANGES[rules.adaptive]);
    const range = [least, most].map((limit) => limit.toLocaleString('en-US')).join(' and ');
    return `lets ${settings.adaptive.options[rules.adaptive]} set each copy’s concurrency limit, between ${range}`;
  },
  problem: ({ minLimit, maxLimit }) =>
    minLimit < Infinity &&
    minLimit > maxLimit &&
    `the lowest adaptive limit, ${minLimit}, is more than the highest, ${maxLimit}.`,
  // Its steps are whole calls, and it learns once for each call.
  finest: () => ({ inCopy: 1, copies: FEWEST_COPIES }),
  fixes: {
    adaptiveLimit: {
      title: 'Adapt the limit',
      sets: 'AIMD in each copy, which lowers the limit when a call takes eight times as long as usual.',
      rules: (rules, facts) => rules.adaptive === 'off' && fitted(facts),
    },
  },
});
