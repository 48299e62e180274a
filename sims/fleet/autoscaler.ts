// It follows [Kubernetes'
// rule](https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/podautoscaler/replica_calculator.go): it
// wants ceil(ready copies × measured ÷ target), and does nothing if no copy is ready. Unready copies count as idle
// going up, and unmeasured ones as full going down. It also removes copies that were added by hand, unless it
// wanted as many within its window.
//
// CPU is the service's own work over its `cores`, or over its workers if it has none, so give cores to a service with
// many threads. CPU stops at 100%, so one step is at most 1 ÷ target.
import type { Simulation } from '../kernel/simulation.ts';
import { podsWanted, STEP_LIMITS, type PodCensus } from '../math/autoscaling.ts';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../math/time.ts';
import type { Caller, Outcome } from '../parts/service.ts';
import type { Copy } from '../scenarios/system/fleet.ts';
import { definePart } from '../scenarios/system/part.ts';

const MOST_COPIES = 5000;
/** A scaled run keeps this many at the start, so that rounding up adds little, and this many at the fewest. */
const SAMPLE = { atStart: 50, atFewest: 10 };

/** How many of a copy's cores or workers are in use, added up over time. */
class Meter {
  declare private readonly sim: Simulation;
  private inUse = 0;
  private usedMs = 0;
  declare private countedUntilMs: number;

  constructor(sim: Simulation) {
    this.sim = sim;
    this.countedUntilMs = sim.nowMs;
  }

  /** No more than `most` were in use since the last change, however many wanted to be. */
  add(count: number, most: number): void {
    const { nowMs } = this.sim;
    this.usedMs += Math.min(this.inUse, most) * (nowMs - this.countedUntilMs);
    this.countedUntilMs = nowMs;
    this.inUse += count;
  }

  /** As time at full use, since it was last read. */
  takeMs(most: number): number {
    this.add(0, most);
    const fullMs = this.usedMs / most;
    this.usedMs = 0;
    return fullMs;
  }
}

class MeteredWork implements Caller {
  declare private readonly meter: Meter;
  declare private readonly copy: Copy;
  declare private readonly caller: Caller;

  constructor(meter: Meter, copy: Copy, caller: Caller) {
    this.meter = meter;
    this.copy = copy;
    this.caller = caller;
    meter.add(1, coresOf(copy));
  }

  complete(outcome: Outcome): void {
    this.meter.add(-1, coresOf(this.copy));
    this.caller.complete(outcome);
  }
}

const coresOf = ({ cores, pool }: Copy): number => Math.min(cores, pool.workers);

/** `percents` is by copy, with NaN or nothing for one that was not measured. */
function censusOf(copies: readonly Copy[], percents: readonly number[]): PodCensus {
  const census = { ready: 0, sumPercent: 0, unready: 0, missing: 0 };
  for (const { index, state, isReady } of copies) {
    const percent = percents[index] ?? NaN;
    if (state !== 'up' || !isReady) census.unready++;
    else if (Number.isNaN(percent)) census.missing++;
    else {
      census.ready++;
      census.sumPercent += percent;
    }
  }
  return census;
}

export const autoscaler = definePart({
  name: 'autoscaler',
  on: 'service',
  title: 'Autoscaler',
  about: 'Adds and removes copies to keep their utilisation near a target, some time after it has moved.',
  chapter: 'the-machinery-fights-back#copies-that-arrive-late',
  // Outside contention, which does the work itself.
  layer: 3,
  settings: {
    autoscale: { label: 'Autoscale', default: false },
    scaleOn: {
      label: 'Scale on',
      hint: 'A worker that waits for another service is busy, but uses no CPU.',
      options: { cpu: 'CPU', busy: 'Busy workers' },
      default: 'cpu',
    },
    targetPercent: { label: 'Target utilisation', default: 80, min: 1, max: 100 },
    minCopies: { label: 'Fewest copies', default: 1, min: 1, max: MOST_COPIES, counts: 'copies' },
    maxCopies: { label: 'Most copies', default: 100, min: 1, max: MOST_COPIES, counts: 'copies' },
    tolerancePercent: {
      label: 'Tolerance',
      hint: 'Nothing changes while utilisation is within this share of the target.',
      default: 10,
      min: 0,
      max: 100,
    },
    scaleEveryMs: { label: 'Decide every', default: 15 * SECOND_MS, min: 15 * SECOND_MS, max: HOUR_MS },
    metricLagMs: {
      label: 'Metric lag',
      hint: 'How old a measurement is when it is acted on.',
      default: 15 * SECOND_MS,
      min: 0,
      max: HOUR_MS,
    },
    scaleStep: {
      label: 'Largest step up',
      hint: 'Kubernetes takes the second if the manifest has a behavior block.',
      options: { legacy: 'Double, or up to 4', behavior: 'Double, or add 4' },
      default: 'legacy',
    },
    scaleDown: { label: 'Scale down', default: true },
    downWindowMs: {
      label: 'Scale-down window',
      hint: 'It keeps the most copies that it wanted in this long.',
      default: 5 * MINUTE_MS,
      min: 0,
      max: HOUR_MS,
    },
  },
  readings: {
    measured: { label: 'Utilisation that the autoscaler sees', unit: '%' },
    wanted: { label: 'Copies wanted', unit: 'count', counts: 'copies' },
  },

  attach({ sim, fleet, readings, every }, rules) {
    const [measured, wanted] = [readings.level('measured'), readings.level('wanted')];
    const cpu: Meter[] = [];
    const busy: Meter[] = [];
    let answers: { atMs: number; pods: number }[] = [];
    let [sinceMs, wasOn] = [0, false];

    function measure(): number[] {
      const [fromMs, spanMs] = [sinceMs, sim.nowMs - sinceMs];
      sinceMs = sim.nowMs;
      return fleet.copies.map((copy) => {
        const cpuMs = cpu[copy.index]!.takeMs(coresOf(copy));
        const busyMs = busy[copy.index]!.takeMs(copy.pool.workers);
        const ranThroughout = copy.state === 'up' && copy.upSinceMs <= fromMs && spanMs > 0;
        return ranThroughout ? (100 * (rules.scaleOn === 'cpu' ? cpuMs : busyMs)) / spanMs : NaN;
      });
    }

    function decide(percents: readonly number[]): void {
      if (!rules.autoscale) return;
      const copies = fleet.wanted;
      const pods = copies.length;
      const census = censusOf(copies, percents);
      const answer = podsWanted(census, rules.targetPercent, rules.tolerancePercent);
      let next = pods;
      if (answer !== undefined) {
        answers = [
          ...answers.filter(({ atMs }) => sim.nowMs - atMs < rules.downWindowMs),
          { atMs: sim.nowMs, pods: answer },
        ];
        if (answer > pods) next = Math.min(answer, STEP_LIMITS[rules.scaleStep](pods));
        else if (rules.scaleDown) next = Math.min(pods, Math.max(...answers.map((past) => past.pods)));
      }
      next = Math.max(rules.minCopies, Math.min(rules.maxCopies, next));
      measured.set(census.ready > 0 ? census.sumPercent / census.ready : 0);
      wanted.set(next);
      if (next !== pods) fleet.resize(next);
    }

    function changed(): void {
      if (rules.autoscale === wasOn) return;
      wasOn = rules.autoscale;
      // What it finds counts as its first answer, so it removes nothing until the window has passed.
      const pods = fleet.wanted.length;
      answers = [{ atMs: sim.nowMs, pods }];
      wanted.set(wasOn ? pods : 0);
      measured.set(0);
      measure();
    }

    // By then the fleet has its copies.
    sim.after(0, { run: changed });
    every(
      () => rules.scaleEveryMs,
      () => {
        const percents = measure();
        sim.after(rules.metricLagMs, { run: () => decide(percents) });
      },
    );
    fleet.watchers.push({ wiped: ({ index }) => void (cpu[index] = new Meter(sim)) });
    return {
      work: (inner, copy) => ({
        call: (attempt, caller) => inner.call(attempt, new MeteredWork(cpu[copy.index]!, copy, caller)),
      }),
      observe(inner, { index }) {
        const meter = (busy[index] = new Meter(sim));
        cpu[index] = new Meter(sim);
        return {
          arrived: (visit, pool) => inner.arrived(visit, pool),
          started(visit, pool) {
            meter.add(1, pool.workers);
            inner.started(visit, pool);
          },
          left(visit, outcome, pool) {
            if (visit.worker >= 0) meter.add(-1, pool.workers);
            inner.left(visit, outcome, pool);
          },
        };
      },
      changed,
    };
  },

  suggest: ({ copies }) => ({
    autoscale: true,
    minCopies: Math.min(MOST_COPIES, copies),
    maxCopies: Math.min(MOST_COPIES, 4 * copies),
  }),
  words: (rules, show) =>
    `scales ${rules.scaleDown ? '' : 'up, and never down, '}between ${show('minCopies')} and ${show('maxCopies')} copies, ` +
    `to keep ${show('targetPercent')} of its ${rules.scaleOn === 'cpu' ? 'CPU' : 'workers'} busy`,
  problem: ({ minCopies, maxCopies }) =>
    minCopies > maxCopies && `the autoscaler’s fewest copies, ${minCopies}, is more than its most, ${maxCopies}.`,
  finest({ minCopies, maxCopies, scaleDown }, { copies }) {
    const fewest = Math.min(copies, scaleDown ? minCopies : maxCopies);
    return { copies: Math.max(SAMPLE.atStart, Math.ceil((SAMPLE.atFewest * copies) / fewest)) };
  },
  fixes: {
    scaleOnBusy: {
      title: 'Scale on busy workers',
      sets: 'The autoscaler counts workers that wait for another service, and not CPU alone.',
      isOptional: true,
      rules: ({ autoscale, scaleOn }) => autoscale && scaleOn === 'cpu' && { scaleOn: 'busy' },
    },
  },
});
