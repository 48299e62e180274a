import { logNormal } from '#sims/kernel/distributions.ts';
import { ln } from '#sims/kernel/portable.ts';
import { Random } from '#sims/kernel/random.ts';
import { percentUp } from '#sims/math/availability.ts';
import { DAY_MS } from '#sims/math/time.ts';
import type { Params } from './params.ts';
import { DOWN_FROM_MS, GIVE_UP_MS, SLOW_FROM_MS } from './schedule.ts';

const HEALTHY = logNormal(80, 190);
const TURNED_AWAY = logNormal(14, 30);
const SLOWDOWN = 1.5;
const COLUMNS = 96;
const CELLS_PER_E_FOLD = 8;

/** A request that timed out has no status. */
const ANSWERS = ['ok', 'timeout', '5xx', '4xx'] as const;
type Answer = (typeof ANSWERS)[number];

export interface Request {
  atMs: number;
  latencyMs: number;
  answer: Answer;
}

export interface Day {
  counts: Record<'good' | 'slow' | Exclude<Answer, 'ok'>, number>;
  /** One request of each kind from each small cell of the picture. */
  drawn: Request[];
}

function requestAt(atMs: number, p: Params, random: Random): Request {
  const isSlow = atMs >= SLOW_FROM_MS && atMs < SLOW_FROM_MS + p.slowFor;
  const isDown = atMs >= DOWN_FROM_MS && atMs < DOWN_FROM_MS + p.downFor;
  if (random.chance(p.errors / 100) || isDown) return { atMs, latencyMs: TURNED_AWAY.drawMs(random), answer: '5xx' };
  if (random.chance(p.mistakes / 100)) return { atMs, latencyMs: TURNED_AWAY.drawMs(random), answer: '4xx' };
  if (random.chance(p.timeouts / 100) && isSlow) return { atMs, latencyMs: GIVE_UP_MS, answer: 'timeout' };
  return { atMs, latencyMs: HEALTHY.drawMs(random) * (isSlow ? SLOWDOWN : 1), answer: 'ok' };
}

function sampleDay(p: Params, seed: number): Day {
  const random = new Random(seed, 'requests');
  const counts = { good: 0, slow: 0, timeout: 0, '5xx': 0, '4xx': 0 };
  const cells = new Map<number, Request>();
  for (let index = 0; index < p.requests; index++) {
    const request = requestAt(random.at(index).next() * DAY_MS, p, random);
    const { atMs, latencyMs, answer } = request;
    counts[answer !== 'ok' ? answer : latencyMs <= p.threshold ? 'good' : 'slow']++;
    const row = Math.floor(ln(latencyMs) * CELLS_PER_E_FOLD);
    const cell = (row * ANSWERS.length + ANSWERS.indexOf(answer)) * COLUMNS + Math.floor((atMs / DAY_MS) * COLUMNS);
    if (!cells.has(cell)) cells.set(cell, request);
  }
  return { counts, drawn: [...cells.values()] };
}

export interface Ratio {
  good: number;
  valid: number;
  /** Null when nothing is valid. */
  percent: number | null;
}

export interface Result extends Day {
  ratios: Record<'uptime' | 'errorsOnly' | 'full', Ratio>;
}

const ratio = (bad: number, valid: number): Ratio => ({
  good: valid - bad,
  valid,
  percent: valid > 0 ? percentUp(bad / valid) : null,
});

export function measureDay(p: Params, seed: number): Result {
  const day = sampleDay(p, seed);
  const { counts } = day;
  const probesBefore = (ms: number): number => Math.ceil(ms / p.probeEvery);
  const probes = probesBefore(DAY_MS);
  const failedProbes = probesBefore(DOWN_FROM_MS + p.downFor) - probesBefore(DOWN_FROM_MS);
  const valid = p.requests - (p.clientErrors === 'invalid' ? counts['4xx'] : 0) + (p.probes ? probes : 0);
  const failed = counts['5xx'] + (p.clientErrors === 'bad' ? counts['4xx'] : 0) + (p.probes ? failedProbes : 0);
  return {
    ...day,
    ratios: {
      uptime: ratio(failedProbes, probes),
      errorsOnly: ratio(failed, valid),
      full: ratio(failed + counts.slow + counts.timeout, valid),
    },
  };
}
