import { choice, count, duration, number, percent, rate, type ValuesOf } from '#contract/params.ts';
import { LABELS } from './budgets.ts';

export const RUN_MS = 60_000;
const TIME = { min: 1, max: RUN_MS, slider: { min: 10, max: 1000, step: 'log' } } as const;

export const params = {
  failure: percent({
    label: 'Attempts that fail',
    default: 50,
    slider: { min: 0, max: 100, step: 1 },
    group: 'Server',
  }),
  baseline: percent({ label: 'Normally failing', default: 1, slider: { min: 0, max: 10, step: 1 }, group: 'Server' }),
  latency: duration({ ...TIME, label: 'Time to answer', default: 50, group: 'Server' }),
  rate: rate({
    label: 'Requests',
    default: 100,
    min: 1,
    max: 1e6,
    slider: { min: 5, max: 500, step: 'log' },
    group: 'Client',
  }),
  retries: count({ label: 'Retries', default: 3, min: 0, max: 100, slider: [0, 1, 2, 3, 4], group: 'Client' }),
  base: duration({ ...TIME, label: 'First wait', default: 100, group: 'Client' }),
  cap: duration({
    ...TIME,
    label: 'Longest wait',
    default: 1000,
    slider: { min: 200, max: 20_000, step: 'log' },
    group: 'Client',
  }),
  budget: choice({ label: 'Budget', options: LABELS, default: 'grpc', group: 'Budget' }),
  tokens: count({
    label: 'gRPC’s tokens',
    default: 10,
    min: 1,
    max: 1000,
    slider: { min: 5, max: 1000, step: 'log' },
    group: 'Budget',
  }),
  ratio: number({
    label: 'gRPC’s refill per success',
    default: 0.1,
    min: 0.001,
    max: 10,
    slider: [0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1],
    group: 'Budget',
  }),
  percent: percent({ label: 'Envoy’s share', default: 20, slider: { min: 0, max: 100, step: 5 }, group: 'Budget' }),
  others: choice({
    label: 'Other budgets',
    options: { hidden: 'Hidden', shown: 'Shown' },
    default: 'shown',
    group: 'Budget',
  }),
};

export type Params = ValuesOf<typeof params>;
