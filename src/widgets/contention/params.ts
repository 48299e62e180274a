import { BACKOFF_LABELS } from '#sims/parts/client/backoff-labels.ts';
import { BACKOFF_NAMES } from '#sims/parts/client/backoff.ts';
import { choice, count, duration, type ValuesOf } from '#contract/params.ts';

export const POLICIES = BACKOFF_NAMES.filter((policy) => policy !== 'grpc');
const TIME = { min: 1, max: 60_000 };

export const params = {
  clients: count({ label: 'Clients', default: 100, min: 1, max: 2000, slider: { min: 10, max: 190, step: 10 } }),
  base: duration({ ...TIME, label: 'Base wait', default: 5, slider: { min: 1, max: 500, step: 'log' } }),
  cap: duration({ ...TIME, label: 'Longest wait', default: 2000, slider: { min: 50, max: 10_000, step: 'log' } }),
  hop: duration({ ...TIME, label: 'Network hop', default: 10, slider: { min: 1, max: 100, step: 'log' } }),
  trials: count({ label: 'Trials', default: 8, min: 1, max: 1000, slider: [1, 2, 4, 8, 16, 32] }),
  closeUp: choice({
    label: 'Close-up',
    hint: 'The policy that is drawn in detail. It changes no number.',
    options: Object.fromEntries(POLICIES.map((policy) => [policy, BACKOFF_LABELS[policy]])),
    default: 'full',
    hidden: true,
  }),
};

export type Params = ValuesOf<typeof params>;
