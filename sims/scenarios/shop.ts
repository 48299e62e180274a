// The book's shop before any of its defences: what happens behind the Pay button.
import { exponential } from '../kernel/distributions.ts';
import { MINUTE_MS, SECOND_MS } from '../math/time.ts';
import { steady } from '../parts/client/traffic.ts';
import { CALLERS, type System } from './system/description.ts';

const SHOP_DEPENDENCIES = ['auth', 'cart', 'inventory', 'payments', 'orders'] as const;

/**
 * The backend is the bottleneck: each request holds one of its 12 workers for 200 ms, so it can carry 60 a second
 * and is asked for 40. The browser retries timeouts, and no call behind it has a timeout at all.
 */
export const SHOP: System = {
  traffic: steady(40),
  durationMs: 5 * MINUTE_MS,
  services: [
    { name: 'frontend', workers: 64, work: exponential(10) },
    { name: 'backend', workers: 12, work: exponential(20) },
    { name: 'auth', workers: 4, work: exponential(10) },
    { name: 'cart', workers: 4, work: exponential(15) },
    { name: 'inventory', workers: 8, work: exponential(25) },
    { name: 'payments', workers: 32, work: exponential(100) },
    { name: 'orders', workers: 8, work: exponential(30) },
  ],
  calls: [
    { from: CALLERS, to: 'frontend', timeoutMs: 3 * SECOND_MS, retries: 2 },
    { from: 'frontend', to: 'backend' },
    ...SHOP_DEPENDENCIES.map((to) => ({ from: 'backend', to })),
  ],
  events: [],
};
