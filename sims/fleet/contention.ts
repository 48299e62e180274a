// Locks and garbage collection: work that slows as more of it runs at once. With n at work, a copy does the least of
// its cores, n, and n ÷ (1 + σ(n − 1) + κn(n − 1)) requests' worth, where σ is the serial share and κ = (1 − σ) ÷
// peak². That is Gunther's Universal Scalability Law, with the formula and the peak that
// [the R package usl](https://github.com/smoeding/usl/blob/fe49d4207738cd025cc6590e5bd16ec64b2c85c0/R/scalability.R)
// gives. All work in progress shares it equally, so each piece slows and speeds as others come and go.
//
// A refusal by the queue, by shedding or by an adaptive limit may have a cost, which pauses real work, never more than
// a second ahead. The part is on once any of its cells is set.
import { speedupOf, type Scalability } from '../math/scalability.ts';
import { SECOND_MS } from '../math/time.ts';
import { Processor } from '../parts/server/processor.ts';
import type { Copy } from '../scenarios/system/fleet.ts';
import { definePart } from '../scenarios/system/part.ts';
import type { RulesOf, Settings } from '../scenarios/system/settings.ts';
import { holding } from './holding.ts';
import { factorLeaving, FEWEST_COPIES } from './sample.ts';
import { inWords } from './in-words.ts';

const settings = {
  cores: {
    label: 'Cores',
    hint: 'How many requests one copy can work on at full speed.',
    default: Infinity,
    none: 'one for each worker',
    min: 0.1,
    max: 10_000,
    isFractional: true,
    counts: 'inCopy',
  },
  serialPercent: {
    label: 'Serial share',
    hint: 'The part of the work that only one request can do at a time.',
    default: 0,
    min: 0,
    max: 99,
  },
  peakAt: {
    label: 'Throughput peaks at',
    hint: 'With more requests than this in one copy, it finishes fewer.',
    default: Infinity,
    none: 'no peak',
    min: 1,
    max: 1_000_000,
  },
  contenders: {
    label: 'Who contends',
    hint: 'A lock is fought over by those at work. Memory is taken by all.',
    options: { working: 'Those at work', held: 'All that it holds' },
    default: 'working',
  },
  refusalCostMs: {
    label: 'Cost of a refusal',
    hint: 'The work of saying no, which is taken from real work.',
    default: 0,
    min: 0,
    max: 10 * SECOND_MS,
  },
} as const satisfies Settings;
type ContentionRules = RulesOf<typeof settings>;

/** Refusals that a copy has no time for wait in the network, which holds only so many. */
const LONGEST_PAUSE_MS = SECOND_MS;
const FEWEST_CORES = 8;

const lawOf = ({ serialPercent, peakAt }: ContentionRules): Scalability => ({
  serialShare: serialPercent / 100,
  peakAt,
});

function bestSpeedupOf(rules: ContentionRules, workers: number): number {
  const most = rules.contenders === 'held' ? Math.max(workers, rules.peakAt < Infinity ? rules.peakAt : 0) : workers;
  return Math.min(rules.cores, workers, speedupOf(Math.min(most, rules.peakAt), lawOf(rules)));
}

interface Inside {
  processor: Processor;
  held: number;
  /** How many have reached the pool. */
  arrivals: number;
}

export const contention = definePart({
  name: 'contention',
  on: 'service',
  title: 'Contention',
  about: 'Work slows as more of it goes on at once, so throughput peaks and then falls.',
  chapter: 'the-machinery-fights-back#the-overload-moves-downstairs',
  // Outside the adaptive limit, to see its refusals.
  layer: 2,
  settings,
  hasNoSwitch: true,

  attach({ sim, fleet, costMs }, rules) {
    const insides: Inside[] = [];
    let law = lawOf(rules);

    function insideOf(copy: Copy): Inside {
      const speedup = (working: number): number =>
        Math.min(
          rules.cores,
          working,
          speedupOf(rules.contenders === 'held' ? Math.max(working, inside.held) : working, law),
        );
      const inside: Inside = (insides[copy.index] ??= { processor: new Processor(sim, speedup), held: 0, arrivals: 0 });
      copy.cores = rules.cores;
      return inside;
    }

    function payForRefusal({ index, pool }: Copy): void {
      if (rules.refusalCostMs === 0) return;
      insides[index]!.processor.pause(rules.refusalCostMs / bestSpeedupOf(rules, pool.workers), LONGEST_PAUSE_MS);
    }

    fleet.watchers.push({ wiped: ({ index }) => insides[index]!.processor.clear() });
    return {
      work(_, copy) {
        const { processor } = insideOf(copy);
        return { call: (attempt, caller) => processor.add(costMs(attempt, copy), attempt, caller) };
      },
      admit(inner, copy) {
        const inside = insideOf(copy);
        return {
          call(attempt, caller) {
            const { arrivals } = inside;
            inner.call(attempt, caller);
            if (inside.arrivals === arrivals) payForRefusal(copy);
          },
        };
      },
      observe(inner, copy) {
        const inside = insideOf(copy);
        const counted = holding(inner, (held) => {
          if (held > inside.held) inside.arrivals++;
          inside.held = held;
          if (rules.contenders === 'held') inside.processor.review();
        });
        return {
          ...counted,
          left(visit, outcome, pool) {
            counted.left(visit, outcome, pool);
            if (visit.worker < 0 && outcome === 'refused') payForRefusal(copy);
          },
        };
      },
      changed() {
        law = lawOf(rules);
        for (const copy of fleet.copies) insideOf(copy).processor.review();
      },
    };
  },

  mostPerS: (rules, { workers, ownMs }) => (SECOND_MS * bestSpeedupOf(rules, workers)) / ownMs,
  suggest: ({ workers }) => ({ peakAt: 2 * workers, contenders: 'held' }),
  words(rules, show) {
    const who = rules.contenders === 'held' ? 'held' : 'at work';
    const clauses = [
      rules.cores < Infinity && `has ${show('cores')} ${rules.cores === 1 ? 'core' : 'cores'} in each copy`,
      rules.serialPercent > 0 && `does ${show('serialPercent')} of its work one request at a time`,
      rules.peakAt < Infinity && `finishes less once a copy has over ${show('peakAt')} requests ${who}`,
      rules.refusalCostMs > 0 && `spends ${show('refusalCostMs')} on each refusal`,
    ];
    return inWords(clauses) || 'does not slow under load';
  },
  // Chance carries a small copy over its peak sooner than a large one.
  finest: ({ cores, serialPercent, peakAt }) =>
    serialPercent > 0 || peakAt < Infinity
      ? { inCopy: 1, copies: FEWEST_COPIES }
      : cores < Infinity
        ? { inCopy: factorLeaving(FEWEST_CORES, cores) }
        : {},
  fixes: {
    limitNearPeak: {
      title: 'Limit concurrency near the peak',
      sets: 'Each copy refuses what would take it past the concurrency at which it finishes most.',
      rules: ({ peakAt }) => peakAt < Infinity && {},
      shedAt: ({ peakAt, contenders }, { ownMs, holdMs }) =>
        contenders === 'held' || ownMs === 0 ? peakAt : Math.round((peakAt * holdMs) / ownMs),
    },
  },
});
