// A copy waits out its start time, then makes its starting calls in turn, with that call's defences. One failure is a
// crash. Give the call `share=0` if only starting makes it. A service may name itself: a new copy then joins by calling
// those that are running, with the defences of the first call to the service, and cannot start while none runs. The
// part is on once any of its cells is set.
//
// Slow start is
// [Envoy's](https://github.com/envoyproxy/data-plane-api/blob/main/envoy/extensions/load_balancing_policies/common/v3/common.proto):
// a new copy's weight is max(floor, (age ÷ window)^(1 ÷ aggression)). Here its age counts from coming up or becoming
// ready. Weights are relative, so slow start does nothing when every copy is new.
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../math/time.ts';
import { slowStartWeight } from '../parts/routing/slow-start.ts';
import { Attempt, NO_REQUEST, succeeded, type Outcome } from '../parts/service.ts';
import { RESTART_BACKOFF } from '../scenarios/system/fleet.ts';
import { definePart } from '../scenarios/system/part.ts';
import { inWords } from './in-words.ts';
import { FEWEST_COPIES } from './sample.ts';

export const startup = definePart({
  name: 'startup',
  on: 'service',
  title: 'Start-up',
  about: 'A new copy takes time to start, may need another service to do so, and can be eased in.',
  chapter: 'the-machinery-fights-back#a-probe-waits-its-turn',
  hasNoSwitch: true,
  settings: {
    startupMs: { label: 'Time to start', default: 0, min: 0, max: HOUR_MS },
    startSpreadMs: {
      label: 'Spread of that time',
      hint: 'Each start takes up to this much longer, at random.',
      default: 0,
      min: 0,
      max: HOUR_MS,
    },
    startNeeds: {
      label: 'Calls while starting',
      hint: 'If one of these calls fails, the copy crashes.',
      default: '',
      names: 'helper',
    },
    startCalls: { label: 'Number of those calls', hint: 'They go one after another.', default: 1, min: 1, max: 10_000 },
    slowStartMs: {
      label: 'Slow start',
      hint: 'A new copy’s share of the calls climbs to a full one over this long.',
      default: 0,
      min: 0,
      max: HOUR_MS,
    },
    aggression: {
      label: 'Aggression',
      hint: 'At 1 the share climbs evenly. Above 1 it climbs quickly at first.',
      default: 1,
      min: 0.1,
      max: 10,
      isFractional: true,
    },
    minWeightPercent: { label: 'Least share in slow start', default: 10, min: 1, max: 100 },
    restartBackoffMs: {
      label: 'Restart backoff',
      hint: 'The wait after a second crash. It doubles with each one after that.',
      default: RESTART_BACKOFF.baseMs,
      min: 100,
      max: HOUR_MS,
    },
    restartCapMs: { label: 'Longest restart backoff', default: RESTART_BACKOFF.capMs, min: 100, max: HOUR_MS },
  },

  attach({ sim, name, fleet, callTo }, rules) {
    const [spread, keys] = [sim.random(`startup:${name}`), sim.random(`startup-calls:${name}`)];
    const joinedMs: number[] = [];
    const wasReady: boolean[] = [];

    fleet.boot = (copy, done) => {
      const { life } = copy;
      let callsLeft = rules.startCalls;
      const step = {
        run(): void {
          if (copy.life !== life) return;
          if (rules.startNeeds === '' || callsLeft-- === 0) return done(true);
          sim.countAttempt();
          callTo(rules.startNeeds).call(new Attempt(NO_REQUEST, keys.below(0x3fffffff)), step);
        },
        complete: (outcome: Outcome) => (succeeded(outcome) ? sim.after(0, step) : done(false)),
      };
      sim.after(rules.startupMs + spread.between(0, rules.startSpreadMs), step);
    };

    fleet.watchers.push({
      moved({ index, isReady }) {
        if (isReady && wasReady[index] === false) joinedMs[index] = sim.nowMs;
        joinedMs[index] ??= -Infinity;
        wasReady[index] = isReady;
      },
    });
    const weightOf = (host: number): number =>
      slowStartWeight(sim.nowMs - Math.max(fleet.copies[host]!.upSinceMs, joinedMs[host]!), rules);

    function changed(): void {
      fleet.backoff = { baseMs: rules.restartBackoffMs, capMs: rules.restartCapMs };
      fleet.weightOf = rules.slowStartMs > 0 ? weightOf : undefined;
    }
    changed();
    return { changed };
  },

  suggest: () => ({ startupMs: 30 * SECOND_MS, startSpreadMs: 30 * SECOND_MS }),
  words(rules, show) {
    const calls = rules.startCalls === 1 ? 'once' : `${show('startCalls')} times`;
    const hasOwnBackoff =
      rules.restartBackoffMs !== RESTART_BACKOFF.baseMs || rules.restartCapMs !== RESTART_BACKOFF.capMs;
    const spread = rules.startSpreadMs > 0 ? `, or up to ${show('startSpreadMs')} more,` : '';
    const clauses = [
      rules.startupMs + rules.startSpreadMs > 0 && `takes ${show('startupMs')}${spread} to start a copy`,
      rules.startNeeds !== '' && `calls ${rules.startNeeds} ${calls} as each copy starts`,
      rules.slowStartMs > 0 && `eases a new copy in over ${show('slowStartMs')}`,
      hasOwnBackoff && `backs off from ${show('restartBackoffMs')} to ${show('restartCapMs')} between restarts`,
    ];
    return inWords(clauses) || 'starts a copy at once';
  },
  // The load of starting comes from each copy, and would not shrink with its workers.
  finest: ({ startNeeds }) => ({ copies: FEWEST_COPIES, ...(startNeeds !== '' && { inCopy: 1 }) }),
  fixes: {
    slowStart: {
      title: 'Slow start',
      sets: 'A new copy’s share of the calls climbs from a tenth to a full one over a minute.',
      rules: ({ slowStartMs, startupMs, startSpreadMs }, { copies }) =>
        slowStartMs === 0 && startupMs + startSpreadMs > 0 && copies > 1 && { slowStartMs: MINUTE_MS },
    },
  },
});
