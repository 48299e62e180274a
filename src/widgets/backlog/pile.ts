// Reads the pile at one moment from the sampled messages.
import { median, range } from 'd3-array';
import { MINUTE_MS } from '#sims/math/time.ts';
import { clamp } from '#charts/layout.ts';
import { formatDuration } from '#quantities/format.ts';
import type { Result } from './model.ts';
import { BUCKETS, SAMPLES } from './plan.ts';

export const sampleAt = ({ durationMs }: Result, atMs: number): number =>
  Math.min(SAMPLES - 1, Math.floor((SAMPLES * atMs) / durationMs));

/** A reading between the middles of two buckets. */
export function levelAt(levels: number[], { durationMs }: Result, atMs: number): number {
  const place = clamp((BUCKETS * atMs) / durationMs - 0.5, 0, BUCKETS - 1);
  const [before, after] = [levels[Math.floor(place)]!, levels[Math.ceil(place)]!];
  return before + (after - before) * (place % 1);
}

/** The share of the messages in the pile at `atMs` that were sent before each of these moments. */
export function sharesSentBefore(result: Result, atMs: number, momentsMs: number[]): number[] {
  const now = sampleAt(result, atMs);
  const waiting = range(now + 1).filter((sample) => sample + result.samples.lasts[sample]! > now);
  const sampleMs = result.durationMs / SAMPLES;
  return momentsMs.map((ms) =>
    waiting.length > 0 ? waiting.filter((sample) => sample * sampleMs < ms).length / waiting.length : +(atMs < ms),
  );
}

/** The median age of the messages that are finished at about this time, to the nearest sample. */
export function servedAgeMs(result: Result, atMs: number): number | undefined {
  const now = sampleAt(result, atMs);
  const { lasts, fates } = result.samples;
  const isDone = (sample: number): boolean => ['served', 'late', 'twice'].includes(fates[sample]!);
  const age = median(lasts.filter((last, sample) => isDone(sample) && Math.abs(sample + last - now) <= 2));
  return age && (age * result.durationMs) / SAMPLES;
}

/** No finer than the samples allow. */
export function formatAge(ms: number, { durationMs }: Result): string {
  const leastMs = MINUTE_MS * Math.ceil(durationMs / SAMPLES / MINUTE_MS);
  return ms < leastMs ? `under ${formatDuration(leastMs)}` : formatDuration(MINUTE_MS * Math.round(ms / MINUTE_MS));
}
