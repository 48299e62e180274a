import { bisectRight } from 'd3-array';
import type { Result, Stay } from './model.ts';

/** The breaker as it stands at one time. */
export interface Moment extends Stay {
  previous: Stay['state'];
  /** How many results have arrived in the whole run. */
  ended: number;
  held: number;
  calls: number;
  failed: number;
  slow: number;
}

export function momentOf({ stays, results, sentMs }: Result, timeMs: number): Moment {
  const index = stays.findLastIndex(({ fromMs }) => fromMs <= timeMs);
  const stay = stays[index]!;
  const ended = bisectRight(results.atMs, timeMs);
  const latest = (totals: number[]): number => (ended > stay.firstResult ? totals[ended - 1]! : 0);
  return {
    ...stay,
    previous: (stays[index - 1] ?? stay).state,
    ended,
    held: bisectRight(sentMs, timeMs) - ended,
    calls: latest(results.calls),
    failed: latest(results.failed),
    slow: latest(results.slow),
  };
}
