import { Random } from '#sims/kernel/random.ts';
import { downWhenAllNeeded } from '#sims/math/availability.ts';
import { allowedFraction } from '#sims/math/decimal.ts';
import type { Params } from './params.ts';

export const SHOP = ['auth', 'cart', 'inventory', 'payments', 'orders'];

export interface Result {
  services: { name: string; availability: number }[];
  /** For each click, the service at which it failed, counted from 1; 0 if it got through. */
  fellAt: Uint8Array;
  downFraction: number;
}

function servicesOf(p: Params): Result['services'] {
  if (p.services.length > 0) return [...p.services];
  return Array.from({ length: p.count }, (_, index) => ({
    name: SHOP[index] ?? `no. ${index + 1}`,
    availability: p.availability,
  }));
}

export function runChain(p: Params, seed: number): Result {
  const services = servicesOf(p);
  const downs = services.map(({ availability }) => allowedFraction(availability));
  const random = new Random(seed, 'failures');
  const fellAt = Uint8Array.from({ length: p.clicks }, (_, click) => {
    random.at(click);
    return downs.findIndex((down) => random.chance(down)) + 1;
  });
  return { services, fellAt, downFraction: downWhenAllNeeded(downs) };
}
