import { choice, count, duration, inGroup, number, percent, rate, type ValuesOf } from '#contract/params.ts';

export const LABELS = {
  none: 'Count only',
  grpc: 'gRPC',
  aws: 'AWS',
  envoy: 'Envoy',
  finagle: 'Finagle',
  google: 'Google',
};

export const RUN_MS = 60_000;
const TIME = { min: 1, max: RUN_MS, slider: { min: 10, max: 1000, step: 'log' } } as const;

export const params = {
  ...inGroup('Server', {
    failure: percent({ label: 'Attempts that fail', default: 50, slider: { min: 0, max: 100, step: 1 } }),
    baseline: percent({ label: 'Normally failing', default: 1, slider: { min: 0, max: 10, step: 1 } }),
    latency: duration({ ...TIME, label: 'Time to answer', default: 50 }),
  }),
  ...inGroup('Client', {
    rate: rate({ label: 'Requests', default: 100, min: 1, max: 1e6, slider: { min: 5, max: 500, step: 'log' } }),
    retries: count({ label: 'Retries', default: 3, min: 0, max: 100, slider: [0, 1, 2, 3, 4] }),
    base: duration({ ...TIME, label: 'First wait', default: 100 }),
    cap: duration({ ...TIME, label: 'Longest wait', default: 1000, slider: { min: 200, max: 20_000, step: 'log' } }),
  }),
  ...inGroup('Budget', {
    budget: choice({ label: 'Budget', options: LABELS, default: 'grpc' }),
    tokens: count({
      label: 'gRPC’s tokens',
      default: 10,
      min: 1,
      max: 1000,
      slider: { min: 5, max: 1000, step: 'log' },
    }),
    ratio: number({
      label: 'gRPC’s refill per success',
      default: 0.1,
      min: 0.001,
      max: 10,
      slider: [0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1],
    }),
    percent: percent({ label: 'Envoy’s share', default: 20, slider: { min: 0, max: 100, step: 5 } }),
    others: choice({ label: 'Other budgets', options: { hidden: 'Hidden', shown: 'Shown' }, default: 'shown' }),
  }),
};

export type Params = ValuesOf<typeof params>;
