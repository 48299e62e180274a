import { list, percent, text, toggle, type ValuesOf } from '#contract/params.ts';

export const SHOP = Object.entries({
  auth: 99.99,
  cart: 99.95,
  inventory: 99.9,
  payments: 99.95,
  'orders database': 99.99,
}).map(([name, availability]) => ({ name, availability, fallback: false }));

export const params = {
  slo: percent({ label: 'Target', default: 99.9, slider: { min: 99, max: 99.999, step: 'nines' } }),
  coverage: percent({
    label: 'A fallback saves',
    default: 90,
    slider: [0, 25, 50, 75, 90, 95, 99, 100],
    hint: 'The share of requests that still succeed while a dependency with a fallback is down.',
  }),
  dependencies: list({
    label: 'Dependencies',
    rowName: 'dependency',
    minRows: 1,
    maxRows: 40,
    fields: {
      name: text({ label: 'Name', default: 'service', maxLength: 40 }),
      availability: percent({ label: 'Availability', default: 99.99 }),
      fallback: toggle({ label: 'Has a fallback', default: false }),
    },
    default: SHOP,
  }),
};

export type Params = ValuesOf<typeof params>;
