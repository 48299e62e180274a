// The service needs the leases that a crowd renews. As they lapse, it fails that share of its calls, or withdraws that
// share of its copies.
import type { Copy } from '../scenarios/system/fleet.ts';
import { definePart } from '../scenarios/system/part.ts';
import { lapsedSignal } from './crowd-model.ts';

const REVIEW_MS = 250;
/** Rounding to a whole copy then moves the share withdrawn by a point at most. */
const FEWEST_COPIES = 50;

export const leases = definePart({
  name: 'leases',
  on: 'service',
  title: 'Serves under lease',
  about: 'The service stops serving in step with the leases of a crowd, as they lapse.',
  chapter: 'dynamodb-2015#why-it-stayed-down',
  settings: {
    leaseOf: {
      label: 'Leases renewed by',
      hint: 'Traffic that is a crowd with a lease.',
      default: '',
      names: 'source',
    },
    leaseLoss: {
      label: 'As leases lapse',
      default: 'fail',
      options: { fail: 'That share of calls fails', withdraw: 'That share of copies withdraws' },
    },
  },
  suggest: ({ sources }) => ({ leaseOf: sources.at(-1) }),
  words: ({ leaseOf, leaseLoss }) =>
    `${leaseLoss === 'fail' ? 'fails its share of calls' : 'withdraws copies'} as the leases of ${leaseOf} lapse`,
  finest: ({ leaseLoss }, { copies }) => (leaseLoss === 'withdraw' ? { copies: Math.min(copies, FEWEST_COPIES) } : {}),

  attach({ sim, name, fleet, signal, every, isOn }, rules) {
    const random = sim.random(`leases:${name}`);
    let lapsed = signal(lapsedSignal(rules.leaseOf));
    let withdrawn = new Set<Copy>();

    function review(): void {
      const share = isOn() && rules.leaseLoss === 'withdraw' ? lapsed.value : 0;
      if (share === 0 && withdrawn.size === 0) return;
      const [{ wanted }, before] = [fleet, withdrawn];
      withdrawn = new Set(wanted.slice(0, Math.round(share * wanted.length)));
      for (const copy of before) if (!withdrawn.has(copy)) fleet.update(copy, { isReady: true });
      for (const copy of withdrawn) if (copy.isReady) fleet.update(copy, { isReady: false });
    }
    every(() => REVIEW_MS, review);

    return {
      changed() {
        lapsed = signal(lapsedSignal(rules.leaseOf));
        review();
      },
      // A withdrawn copy still gets calls from a balancer that has failed open.
      admit: (inner, copy) => ({
        call(attempt, caller) {
          const fails = rules.leaseLoss === 'fail' ? random.at(attempt.key).chance(lapsed.value) : withdrawn.has(copy);
          if (fails) caller.complete('failed');
          else inner.call(attempt, caller);
        },
      }),
    };
  },
});
