import { DAY_MS, MINUTE_MS, SECOND_MS, YEAR_MS } from '#sims/math/time.ts';
import { choice, duration, list, number, percent, rate, type ValuesOf } from '#contract/params.ts';
import { promiseParams } from '#topics/error-budget.ts';

const EVENT_FIELDS = {
  at: duration({ label: 'Starts after', default: 15 * DAY_MS, min: 0, max: 2 * YEAR_MS }),
  length: duration({ label: 'Length', default: 10 * MINUTE_MS, min: SECOND_MS, max: YEAR_MS }),
  errors: percent({ label: 'Failing', default: 100 }),
  kind: choice({ label: 'Kind', options: { incident: 'Incident', deploy: 'Deploy' }, default: 'incident' }),
};
type Event = ValuesOf<typeof EVENT_FIELDS>;

export const incident = (day: number, minutes: number, errors: number): Event => ({
  at: day * DAY_MS,
  length: minutes * MINUTE_MS,
  errors,
  kind: 'incident',
});
export const deploy = (day: number): Event => ({ ...incident(day, 20, 10), kind: 'deploy' });

export const params = {
  ...promiseParams,
  rate: rate({
    label: 'Traffic',
    default: 1000,
    min: 0,
    max: 1e9,
    slider: { min: 0.01, max: 100_000, step: 'log' },
    group: 'Promise',
  }),
  baseline: percent({
    label: 'Everyday errors',
    default: 0.01,
    slider: [0, 0.001, 0.005, 0.01, 0.02, 0.03, 0.05, 0.08, 0.1, 0.2],
    group: 'Spending',
  }),
  burn: number({
    label: 'Steady burn rate',
    hint: 'Extra errors from the first day on, as a multiple of what the target allows.',
    unit: '×',
    default: 0,
    min: 0,
    max: 1e6,
    slider: [0, 0.5, 1, 1.5, 2, 3, 5, 6, 10, 14.4, 30, 100, 1000],
    group: 'Spending',
  }),
  events: list({
    label: 'Incidents and deploys',
    rowName: 'event',
    maxRows: 40,
    group: 'Spending',
    fields: EVENT_FIELDS,
    default: [deploy(3), incident(9, 15, 100), deploy(16), incident(23, 40, 30)],
  }),
};

export type Params = ValuesOf<typeof params>;
