// The shop's invented history, for a reader who has brought no file.
import { Random } from '#sims/kernel/random.ts';
import { MINUTE_MS } from '#sims/math/time.ts';
import type { Series } from '#importers/data.ts';

type SampleName = 'week' | 'morning' | 'hourly';

/** Midnight UTC on Monday 9 March 2026. */
const MONDAY_MS = 1_773_014_400_000;
const DAY = 24 * 60;
/** Start and length in minutes from Monday, and the share of requests that fail. */
const INCIDENTS = [
  [DAY + 10 * 60 + 20, 6, 0.02],
  [2 * DAY + 14 * 60, 40 * 60, 0.003],
  [5 * DAY + 6 * 60 + 30, 30, 0.08],
] as const;
const BASELINE = 0.0002;

const errorRatioAt = (minute: number): number =>
  INCIDENTS.find(([from, length]) => minute >= from && minute < from + length)?.[2] ?? BASELINE;

export function sampleSeries(name: SampleName): Series {
  const [firstMinute, minutes] = name === 'morning' ? [5 * DAY, 8 * 60] : [0, 7 * DAY];
  // The hourly export keeps one minute in sixty, as a five-minute rate asked for at a one-hour step nearly does.
  const stride = name === 'hourly' ? 60 : 1;
  const random = new Random(1, 'shop');
  const requests = new Float64Array(minutes / stride);
  const errors = new Float64Array(requests.length);
  for (let step = 0; step < requests.length; step++) {
    const minute = firstMinute + step * stride;
    const daylight = 1 - Math.abs(((minute + 21 * 60) % DAY) / (DAY / 2) - 1);
    const isSteady = name === 'morning';
    const perMinute = isSteady ? 60_000 : 30_000 + 60_000 * daylight * daylight * (3 - 2 * daylight);
    requests[step] = Math.round(perMinute * stride);
    const wobble = isSteady ? 1 : random.at(minute).between(0.85, 1.15);
    errors[step] = Math.round(requests[step]! * errorRatioAt(minute) * wobble);
  }
  return {
    startMs: MONDAY_MS + firstMinute * MINUTE_MS,
    stepMs: stride * MINUTE_MS,
    requests,
    errors,
    hasTraffic: true,
    zone: { name: 'UTC', offsetMsAt: () => 0 },
    reading: null,
  };
}
