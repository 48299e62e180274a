import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, YEAR_MS } from '#sims/math/time.ts';
import { choice, count, duration, inGroup, percent, toggle, type ValuesOf } from '#contract/params.ts';
import { promiseParams } from '#topics/error-budget.ts';

export const params = {
  ...inGroup('Incident', {
    errors: percent({ label: 'Requests failing', default: 15, slider: { min: 0.05, max: 100, step: 'log' } }),
    length: duration({
      label: 'Length',
      default: 10 * MINUTE_MS,
      min: SECOND_MS,
      max: YEAR_MS,
      slider: { min: 10 * SECOND_MS, max: 7 * DAY_MS, step: 'log' },
    }),
    repeats: count({ label: 'Times it happens', default: 1, min: 1, max: 100, slider: { min: 1, max: 20, step: 1 } }),
    gap: duration({
      label: 'Quiet in between',
      default: 10 * MINUTE_MS,
      min: 0,
      max: YEAR_MS,
      slider: { min: 30 * SECOND_MS, max: 6 * HOUR_MS, step: 'log' },
    }),
    baseline: percent({
      label: 'Failing at other times',
      default: 0,
      slider: [0, 0.01, 0.02, 0.05, 0.08, 0.1, 0.2, 0.5, 1],
    }),
  }),
  ...promiseParams,
  ...inGroup('Alerts', {
    above: percent({ label: 'Old rule: above', default: 1, slider: { min: 0.1, max: 20, step: 'log' } }),
    hold: duration({
      label: 'Old rule: for',
      default: 5 * MINUTE_MS,
      min: SECOND_MS,
      max: DAY_MS,
      slider: { min: MINUTE_MS, max: 2 * HOUR_MS, step: 'log' },
    }),
    lanes: choice({
      label: 'Alerts shown',
      options: { old: 'Old rule', fast: 'Fast pair', all: 'All' },
      default: 'all',
    }),
    short: toggle({
      label: 'Short windows',
      hint: 'Without them, each alert looks at its long window alone.',
      default: true,
    }),
  }),
  watch: choice({
    label: 'Look inside',
    options: { threshold: 'Old rule', fast: 'Fast', slow: 'Slow', ticket: 'Ticket' },
    default: 'fast',
    group: 'Alerts',
    usedWhen: { param: 'lanes', is: ['all'] },
  }),
};

export type Params = ValuesOf<typeof params>;
