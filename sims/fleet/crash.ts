// A copy dies when it holds too much, as one does that runs out of memory, and all that it holds fails. It starts again
// at once, and after further crashes waits 10 s, doubling to 300 s, until ten minutes of running forgive it, as in
// [Kubernetes](https://github.com/kubernetes/enhancements/blob/master/keps/sig-node/4603-tune-crashloopbackoff/README.md).
// A `reboot` clears the wait.
//
// With no start time a crash cures an overload, so a crash loop also needs `startup`.
import { definePart } from '../scenarios/system/part.ts';
import { holding } from './holding.ts';
import { factorLeaving, FEWEST_MORTAL_COPIES } from './sample.ts';

/** A queue shorter than this can fill by chance, in a copy that is busy but not overloaded. */
const SHORTEST_FATAL_QUEUE = 200;
const SAFE_SHARE = 0.8;

export const crash = definePart({
  name: 'crash',
  on: 'service',
  title: 'Crashes',
  about: 'A copy dies when it holds too many requests, and waits longer each time before it starts again.',
  chapter: 'room-to-spare#when-a-zone-goes',
  settings: {
    crashAt: {
      label: 'Crashes when it holds',
      hint: 'Requests in one copy, waiting or running.',
      default: Infinity,
      none: 'never',
      min: 2,
      max: 5_000_000,
      counts: 'inCopy',
    },
  },

  attach: ({ sim, fleet }, rules) => ({
    observe(inner, copy) {
      let [held, isDue] = [0, false];
      // A task of its own: the calls that it fails may be retried at once, and bring down the next copy.
      const death = {
        run(): void {
          isDue = false;
          if (held >= rules.crashAt) fleet.crash(copy);
        },
      };
      return holding(inner, (count) => {
        held = count;
        if (held < rules.crashAt || isDue) return;
        isDue = true;
        sim.after(0, death);
      });
    },
  }),

  suggest: ({ workers }) => ({ crashAt: 10 * workers }),
  words: (_, show) => `loses any copy that holds ${show('crashAt')} requests`,
  finest: ({ crashAt }, { workers }) => ({
    inCopy: factorLeaving(SHORTEST_FATAL_QUEUE, crashAt - workers),
    copies: FEWEST_MORTAL_COPIES,
  }),
  fixes: {
    shedBeforeCrash: {
      title: 'Shed below the crash point',
      sets: 'Each copy refuses requests once it holds four fifths of what would kill it.',
      rules: ({ crashAt }) => crashAt < Infinity && {},
      shedAt: ({ crashAt }) => Math.floor(SAFE_SHARE * crashAt),
    },
  },
});
