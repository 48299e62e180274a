import { count, list, percent, text, type ValuesOf } from '#contract/params.ts';

const MOST_SERVICES = 200;
const NINES = { min: 90, max: 99.999, step: 'nines' } as const;

export const params = {
  count: count({ label: 'Services', default: 5, min: 1, max: MOST_SERVICES, slider: { min: 1, max: 30, step: 1 } }),
  availability: percent({ label: 'Availability of each', default: 99.9, slider: NINES }),
  clicks: count({
    label: 'Clicks',
    default: 10_000,
    min: 100,
    max: 100_000,
    slider: [200, 500, 1000, 2000, 5000, 10_000, 20_000],
    hint: 'More clicks bring the tally closer to the product.',
  }),
  services: list({
    label: 'Services, each with its own availability',
    hint: 'If any are listed, they replace the count and the availability above.',
    rowName: 'service',
    maxRows: 30,
    fields: {
      name: text({ label: 'Name', default: 'service', maxLength: 40 }),
      availability: percent({ label: 'Availability', default: 99.9 }),
    },
    default: [],
  }),
};

export type Params = ValuesOf<typeof params>;
