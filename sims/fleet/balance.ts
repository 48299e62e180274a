// How a call picks a copy, by calls in flight. All who make the call share one count, and a call that times out leaves
// it. Two choices may draw the same copy, as in
// [Envoy](https://github.com/envoyproxy/data-plane-api/blob/main/envoy/extensions/load_balancing_policies/least_request/v3/least_request.proto),
// so the busier of two still gets a quarter of the calls. `shortest` breaks ties at random, and uses two weighted draws
// while the shortest copy is in slow start.
//
// A copy that fails at once looks idle, until `penalty` counts its errors as load.
import { Countdowns, type Countdown } from '../kernel/countdowns.ts';
import { MINUTE_MS } from '../math/time.ts';
import type { Picker } from '../parts/routing/balancer.ts';
import { InFlight, PeakEwma } from '../parts/routing/load.ts';
import { isFault } from '../parts/service.ts';
import { definePart } from '../scenarios/system/part.ts';
import { factorLeaving } from './sample.ts';

/** With fewer calls in flight to a copy than this, ties decide where calls go, and scaling would make more of them. */
const FEWEST_IN_FLIGHT = 8;
/** Among fewer copies, two draws often repeat, and a scan often finds none idle. */
const FEWEST_COPIES = 50;

const WORDS = {
  roundRobin: 'takes the copies in turn',
  random: 'goes to a copy at random',
  twoChoices: 'goes to the less busy of two copies drawn at random',
  shortest: 'goes to the copy with the fewest calls in flight',
  peakEwma: 'goes to the quicker of two copies drawn at random, by peak EWMA',
};

export const balance = definePart({
  name: 'balance',
  on: 'call',
  title: 'Load balancing',
  about: 'Chooses a copy at random, or by how busy each one looks, where a plain call takes them in turn.',
  chapter: 'room-to-spare#ten-copies-four-ways-to-choose',
  settings: {
    balance: {
      label: 'Choice of copy',
      default: 'roundRobin',
      options: {
        roundRobin: 'Round robin',
        random: 'Random',
        twoChoices: 'Two choices',
        shortest: 'Fewest in flight',
        peakEwma: 'Peak EWMA',
      },
    },
    penaltyMs: {
      label: 'Error penalty',
      hint: 'A failed call counts as in flight for this much longer.',
      default: 0,
      min: 0,
      max: 10 * MINUTE_MS,
    },
  },
  suggest: () => ({ balance: 'twoChoices' as const }),
  words: (rules, show) =>
    WORDS[rules.balance] +
    (rules.penaltyMs > 0 && rules.balance !== 'random' ? `, and counts an error as load for ${show('penaltyMs')}` : ''),
  finest(rules, { to }) {
    // A scaled run's traffic is smooth, so it takes many copies for each to get its calls at random.
    if (rules.balance === 'random') return { copies: FEWEST_COPIES };
    const inFlight = Math.min(to.workers, (to.askedPerS * to.holdMs) / 1000 / to.copies);
    return { copies: Math.min(to.copies, FEWEST_COPIES), inCopy: factorLeaving(FEWEST_IN_FLIGHT, inFlight) };
  },
  fixes: {
    twoChoices: {
      title: 'Balance by two choices',
      sets: 'Each call goes to the less busy of two copies, and an error counts as load for a second.',
      rules: (rules, { to }) =>
        to.copies > 1 &&
        (rules.balance === 'roundRobin' || rules.balance === 'random') && {
          balance: 'twoChoices' as const,
          penaltyMs: rules.penaltyMs || 1000,
        },
    },
  },

  attach({ sim, name, to }, rules) {
    const random = sim.random(`balance:${name}`);
    const inFlight = new InFlight();
    const latencies: PeakEwma[] = [];
    const latencyOf = (host: number): PeakEwma => (latencies[host] ??= new PeakEwma());
    const penalties = new Countdowns<Countdown & { host: number }>(
      sim,
      () => rules.penaltyMs,
      ({ host }) => inFlight.add(host, -1),
    );
    const loadOf = (host: number): number =>
      rules.balance === 'peakEwma' ? latencyOf(host).score(inFlight.of(host), sim.nowMs) : inFlight.of(host);

    const draw: Picker = (hosts, takesTurn) => {
      for (;;) {
        const host = hosts[random.below(hosts.length)]!;
        if (takesTurn(host)) return host;
      }
    };
    const pick: Picker = (hosts, takesTurn) => {
      if (rules.balance === 'random') return draw(hosts, takesTurn);
      if (rules.balance === 'shortest') {
        const host = inFlight.shortest(hosts, random);
        // A copy in slow start is nearly always the shortest, so a scan would give it far more than its weight.
        if ((to.weightOf?.(host) ?? 1) === 1) return host;
      }
      const first = draw(hosts, takesTurn);
      const second = draw(hosts, takesTurn);
      return loadOf(second) < loadOf(first) ? second : first;
    };

    return {
      pick,
      changed: () => penalties.review(),
      aroundHost: (inner, host) => ({
        call(attempt, caller) {
          const startedMs = sim.nowMs;
          inFlight.add(host, 1);
          inner.call(attempt, {
            complete(outcome) {
              const { nowMs } = sim;
              if (rules.balance === 'peakEwma') latencyOf(host).observe(nowMs - startedMs, nowMs);
              if (rules.penaltyMs > 0 && isFault(attempt, outcome))
                penalties.add({ host, sinceMs: nowMs, isSettled: false });
              else inFlight.add(host, -1);
              caller.complete(outcome);
            },
          });
        },
      }),
    };
  },
});
