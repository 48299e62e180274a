import { HOUR_MS } from '#sims/math/time.ts';

export const GIVE_UP_MS = 5000;
export const SLOW_FROM_MS = 14 * HOUR_MS;
export const DOWN_FROM_MS = 4 * HOUR_MS;
export const THRESHOLDS = { min: 20, max: 4000, step: 'log' } as const;
