import { choice, percent, rate, toggle, type ChoiceParam, type ToggleParam, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { describeCheckout } from './finding.ts';
import { DEPENDENCIES, type Dependency, type DependencyId, type PlanKind } from './plans.ts';

const HOURS_PER_YEAR = 365 * 24;
const SECONDS_PER_30_DAYS = 30 * 86_400;

function plan(id: DependencyId): ChoiceParam<PlanKind> {
  const { name, fail, fallback, pretend } = DEPENDENCIES[id];
  const options = { fail: fail.button, fallback: fallback.button, pretend: pretend.button };
  return choice({ label: `Without ${name.toLowerCase()}`, options, default: 'fail', hidden: true });
}

function breaker(id: DependencyId): ToggleParam {
  return toggle({ label: `${DEPENDENCIES[id].name} breaker open`, default: id === 'inventory', hidden: true });
}

const params = {
  availability: percent({
    label: 'Each dependency is up',
    default: 99.9,
    slider: [99, 99.5, 99.9, 99.95, 99.99, 99.999],
  }),
  works: percent({ label: 'A fallback works', default: 95, slider: { min: 0, max: 100, step: 5 } }),
  rate: rate({ label: 'Pay clicks a second', default: 10, min: 0, max: 1e6, slider: [0.1, 1, 10, 100, 1000] }),
  auth: plan('auth'),
  cart: plan('cart'),
  inventory: plan('inventory'),
  payments: plan('payments'),
  orders: plan('orders'),
  authOpen: breaker('auth'),
  cartOpen: breaker('cart'),
  inventoryOpen: breaker('inventory'),
  paymentsOpen: breaker('payments'),
  ordersOpen: breaker('orders'),
};

export type Params = ValuesOf<typeof params>;

export interface Step extends Dependency {
  id: DependencyId;
  plan: PlanKind;
  open: boolean;
  /** What this click meets here. `skipped` comes after a step that ended the checkout. */
  met: PlanKind | 'normal' | 'skipped';
}

export interface Result {
  steps: Step[];
  /** The worst that this click met. */
  verdict: PlanKind | 'normal';
  /** In percent: checkouts that complete and tell the truth. */
  availability: number;
  /** The percentage of all clicks that end in each way but the normal one. */
  shares: Record<PlanKind, number>;
}

function run(p: Params): Result {
  const down = 1 - p.availability / 100;
  let ended = false;
  // The chances that a click, so far, met nothing wrong; was told only the truth; was shown no error.
  let [whole, truthful, errorFree] = [1, 1, 1];
  let leftAtEmptyCart = 0;
  const steps = (Object.keys(DEPENDENCIES) as DependencyId[]).map((id): Step => {
    const [plan, open] = [p[id], p[`${id}Open`]];
    const usually = plan === 'fallback' && p.works < 50 ? 'fail' : plan;
    const met = ended ? 'skipped' : open ? usually : 'normal';
    const showsEmptyCart = id === 'cart' && plan === 'pretend';
    ended ||= open && (usually === 'fail' || showsEmptyCart);

    const lost = plan === 'fallback' ? down * (1 - p.works / 100) : down;
    if (showsEmptyCart) leftAtEmptyCart = errorFree * down;
    whole *= 1 - down;
    truthful *= 1 - lost;
    if (plan !== 'pretend' || showsEmptyCart) errorFree *= 1 - lost;
    return { ...DEPENDENCIES[id], id, plan, open, met };
  });
  errorFree += leftAtEmptyCart;
  return {
    steps,
    verdict:
      (['fail', 'pretend', 'fallback'] as const).find((kind) => steps.some(({ met }) => met === kind)) ?? 'normal',
    availability: 100 * truthful,
    shares: { fail: 100 * (1 - errorFree), pretend: 100 * (errorFree - truthful), fallback: 100 * (truthful - whole) },
  };
}

const per30Days = (share: number, p: Params): number => (share / 100) * p.rate * SECONDS_PER_30_DAYS;

export default defineWidget({
  title: 'What to do instead',
  summary:
    'Trip each of the shop’s five breakers, pick a fallback, and see the checkout page, the availability and the risk.',
  version: 1,
  params,
  presets: {
    none: { title: 'No fallbacks', params: {} },
    planned: {
      title: 'Fall back where the risk is small',
      params: { cart: 'fallback', inventory: 'fallback', orders: 'fallback', ordersOpen: true },
    },
    pretending: {
      title: 'Catch the error and carry on',
      params: {
        inventory: 'pretend',
        payments: 'pretend',
        orders: 'pretend',
        inventoryOpen: false,
        paymentsOpen: true,
      },
    },
  },
  assumptions: [
    'The five dependencies are equally available and fail independently. A breaker is open exactly while its dependency is down.',
    'They are called in order, and the first error ends the checkout. So does a cart that is shown as empty.',
    'A fallback has needs of its own, such as a cached copy or a queue. When it does not work, the click fails.',
    'A checkout that used a fallback counts as available. One that was told something untrue does not, though it shows no error.',
    'The page shows one click, in which a fallback works if it does so at least half of the time. The bar shows a 365-day year of even traffic.',
  ],

  run,

  finding: describeCheckout,

  metrics: {
    availability: { label: 'Checkouts that succeed', unit: '%', better: 'higher', value: (r) => r.availability },
    apparent: { label: 'Checkouts with no error', unit: '%', value: (r) => 100 - r.shares.fail },
    hoursPerYear: {
      label: 'Lost each year',
      unit: 'h',
      better: 'lower',
      value: (r) => (1 - r.availability / 100) * HOURS_PER_YEAR,
    },
    atRisk: {
      label: 'Orders on a fallback in 30 days',
      unit: 'count',
      value: (r, p) => per30Days(r.shares.fallback, p),
    },
    misled: {
      label: 'Untrue pages in 30 days',
      unit: 'count',
      better: 'lower',
      value: (r, p) => per30Days(r.shares.pretend, p),
    },
  },

  columns: {
    dependency: { label: 'Dependency', unit: 'text' },
    breaker: { label: 'Breaker', unit: 'text' },
    plan: { label: 'When it is open', unit: 'text' },
    risk: { label: 'Risk', unit: 'text' },
  },
  rows: ({ steps }) =>
    steps.map((step) => ({
      dependency: step.id,
      breaker: step.open ? 'open' : 'closed',
      plan: step[step.plan].button,
      risk: step[step.plan].risk,
    })),
});
