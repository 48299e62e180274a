import { choice, percent, rate, toggle, type ChoiceParam, type ToggleParam, type ValuesOf } from '#contract/params.ts';
import { DEPENDENCIES, type DependencyId, type PlanKind } from './plans.ts';

function plan(id: DependencyId): ChoiceParam<PlanKind> {
  const { name, fail, fallback, pretend } = DEPENDENCIES[id];
  const options = { fail: fail.button, fallback: fallback.button, pretend: pretend.button };
  return choice({ label: `Without ${name.toLowerCase()}`, options, default: 'fail', hidden: true });
}

function breaker(id: DependencyId): ToggleParam {
  return toggle({ label: `${DEPENDENCIES[id].name} breaker open`, default: id === 'inventory', hidden: true });
}

export const params = {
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
