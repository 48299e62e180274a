import type { BackoffName } from './backoff.ts';

export const BACKOFF_LABELS: Record<BackoffName, string> = {
  none: 'No backoff',
  exponential: 'Exponential',
  grpc: 'gRPC jitter',
  equal: 'Equal jitter',
  full: 'Full jitter',
  decorrelated: 'Decorrelated',
};
