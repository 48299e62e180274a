import { DAY_MS, HOUR_MS } from '#sims/math/time.ts';
import { choice, duration, percent, type ValuesOf } from '#contract/params.ts';
import { SERIES_CHOICES } from '#importers/choices.ts';
import { WINDOW_PARAMS } from './windows.ts';

export const params = {
  slo: percent({ label: 'Target', default: 99.9, min: 1, slider: { min: 90, max: 99.999, step: 'nines' } }),
  period: duration({
    label: 'Period',
    default: 30 * DAY_MS,
    min: HOUR_MS,
    max: 366 * DAY_MS,
    slider: [7, 14, 28, 30, 90].map((days) => days * DAY_MS),
  }),
  before: choice({
    label: 'Before the data',
    hint: 'What a window holds while it reaches back past the first row, or into a long gap.',
    options: { quiet: 'Usual traffic, no errors', unknown: 'Nothing' },
    default: 'quiet',
  }),
  sample: choice({
    label: 'Sample',
    hint: 'Shown until you give a file.',
    options: { week: 'A week', morning: 'Eight hours', hourly: 'Hourly points' },
    default: 'week',
  }),
  ...WINDOW_PARAMS,
  ...SERIES_CHOICES,
};

export type Params = ValuesOf<typeof params>;
