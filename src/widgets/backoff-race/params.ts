import { choice, count, duration, type ValuesOf } from '#contract/params.ts';

const WAIT = { min: 1, max: 3_600_000 };

export const params = {
  clients: count({ label: 'Clients', default: 1000, min: 1, max: 1e6, slider: { min: 20, max: 3000, step: 'log' } }),
  capacity: count({
    label: 'Accepted per millisecond',
    default: 10,
    min: 1,
    max: 1e6,
    slider: { min: 5, max: 100, step: 5 },
  }),
  base: duration({ ...WAIT, label: 'First wait', default: 1, slider: { min: 1, max: 200, step: 'log' } }),
  cap: duration({ ...WAIT, label: 'Longest wait', default: 1000, slider: { min: 5, max: 5000, step: 'log' } }),
  lanes: choice({ label: 'Policies', options: { plain: 'Without jitter', all: 'All six' }, default: 'all' }),
  shown: duration({
    label: 'Time shown',
    hint: 'By default, until the last jittered policy has finished.',
    default: Infinity,
    min: 10,
    max: 86_400_000,
    none: 'to fit',
    slider: { min: 50, max: 100_000, step: 'log' },
  }),
};

export type Params = ValuesOf<typeof params>;
