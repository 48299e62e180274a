// The call that the picture follows, and for how long.
import { nice } from 'd3-array';
import type { Lane, Result } from './model.ts';
import type { Params } from './params.ts';

export const isDenied = ({ stays, answeredMs }: Lane, { cap, delay }: Params): boolean =>
  cap < Infinity && stays.length === 1 && answeredMs > delay;

/** The call at the plain run's p99, or the nearest that is still slow. One that the cap denied a hedge comes first. */
export function racerOf({ lanes, plain, durationMs }: Result, p: Params): Lane {
  const ended = lanes.filter(({ stays }) => stays.every(([, , leftMs]) => leftMs < durationMs));
  const slowest = ended.filter(({ percent }) => percent < 1);
  return (
    slowest.find((lane) => isDenied(lane, p)) ??
    slowest.find(({ stays, answeredMs }) => stays.length > 1 || answeredMs > plain.p95Ms) ??
    ended.at(-1) ??
    lanes.at(-1)!
  );
}

/** It follows the plain run, and so holds still while the hedge is dragged, unless the answer would be out of sight. */
export function raceMsOf(result: Result, p: Params): number {
  const { stays, answeredMs } = racerOf(result, p);
  const usualMs = nice(0, 1.4 * result.plain.p99Ms, 6)[1]!;
  if (answeredMs <= usualMs) return usualMs;
  return nice(0, Math.min(result.durationMs, 1.05 * Math.max(...stays.map(([, , leftMs]) => leftMs))), 6)[1]!;
}
