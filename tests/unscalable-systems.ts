// Random systems that once ended otherwise when scaled. They are data, since a new setting changes what a seed draws.
import { readFileSync } from 'node:fs';
import * as makers from '#sims/fleet/parts.ts';
import { constant, exponential, logNormal } from '#sims/kernel/distributions.ts';

function revive(key, value) {
  if (value === 'Infinity') return Infinity;
  if (key === 'parts') return value.map(({ type, rules }) => makers[type](rules));
  if (key !== 'work') return value;
  const { meanMs, medianMs, p99Ms } = value;
  if (medianMs === undefined) return exponential(meanMs);
  return medianMs === p99Ms ? constant(meanMs) : logNormal(medianMs, p99Ms);
}

export const UNSCALABLE = JSON.parse(readFileSync(new URL('unscalable-systems.json', import.meta.url), 'utf8'), revive);
