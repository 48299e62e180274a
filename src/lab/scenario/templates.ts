import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { SHOP } from '#sims/scenarios/shop.ts';
import { valuesOf } from './from-system.ts';
import { callRow, eventRow, serviceRow } from './rows.ts';
import type { Preset } from '#contract/widget.ts';
import type { Params } from './params.ts';

export const TEMPLATES: Record<string, Preset<Params>> = {
  'one-service': { title: 'One service', params: {} },
  'three-tiers': {
    title: 'Three tiers',
    params: {
      load: 60,
      services: [
        serviceRow({ name: 'web', workers: 64, work: 10 }),
        serviceRow({ name: 'api', workers: 24, work: 30 }),
        serviceRow({ name: 'database', workers: 4, work: 40 }),
      ],
      calls: [
        callRow({ to: 'web', timeout: 5 * SECOND_MS, retries: 1, retryOn: 'errors' }),
        callRow({ from: 'web', to: 'api', timeout: 2 * SECOND_MS, retries: 1, retryOn: 'errors' }),
        callRow({ from: 'api', to: 'database', timeout: 500, retries: 2 }),
      ],
      events: [eventRow({ service: 'database', factor: 10 })],
    },
  },
  shop: {
    title: 'The shop',
    params: { ...valuesOf(SHOP), events: [eventRow({ service: 'payments', factor: 10 })] },
  },
  'order-api': {
    title: 'The queue nobody bounded',
    params: {
      load: 1040,
      duration: 25 * MINUTE_MS,
      runs: 1,
      services: [serviceRow({ name: 'order API', workers: 64, work: 52, derived: 'work' })],
      calls: [callRow({ to: 'order API', timeout: 2 * SECOND_MS, retries: 2 })],
      events: [eventRow({ kind: 'ramp', from: 0, length: 20 * MINUTE_MS, factor: 1.2 })],
    },
  },
  'stuck-socket': {
    title: 'The five-minute call',
    params: {
      load: 3000,
      duration: 6 * MINUTE_MS,
      threshold: 10 * SECOND_MS,
      runs: 3,
      services: [
        serviceRow({ name: 'handler', workers: 1000, work: 1 }),
        serviceRow({ name: 'DynamoDB', workers: 1000, work: 10, p99: 20 }),
      ],
      calls: [
        callRow({ to: 'handler' }),
        callRow({
          from: 'handler',
          to: 'DynamoDB',
          timeout: 2 * MINUTE_MS,
          retries: 10,
          backoff: 'full',
          base: 50,
          cap: MINUTE_MS,
        }),
      ],
      events: [
        eventRow({ kind: 'silent', service: 'DynamoDB', from: 0, length: 6 * MINUTE_MS, share: 0.85 }),
        eventRow({ kind: 'burst', from: 20 * SECOND_MS, length: 340 * SECOND_MS, factor: 0 }),
      ],
    },
  },
};
