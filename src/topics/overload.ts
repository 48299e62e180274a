// What the figures about an overloaded server all ask and report.
import { SECOND_MS } from '#sims/math/time.ts';
import { meansByWindow } from '#sims/record/resample.ts';
import { count, type NumberParam, type Slider } from '#contract/params.ts';
import type { Metric } from '#contract/widget.ts';

export const QUEUES = { fifo: 'Oldest first', deadline: 'Drop expired', bounded: 'Bounded', lifo: 'Newest first' };

/** For a figure whose `queue` is one of `QUEUES`. */
export function queueLimit(limit: number, slider: Slider): NumberParam {
  const usedWhen = { param: 'queue', is: ['bounded'] };
  return count({ label: 'Queue limit', default: limit, min: 0, max: 1e6, slider, group: 'Server', usedWhen });
}

export const DEEPEST_QUEUE: Metric = { label: 'Deepest queue', unit: 'count', better: 'lower' };
export const FINAL_GOODPUT: Metric = { label: 'Goodput at the end', unit: '/s', better: 'higher' };
export const WASTED_WORK: Metric = { label: 'Work done for nobody', unit: 'count', better: 'lower' };

/** A table with a row for each of `count` windows of a run: when it starts, in seconds, and each series' mean. */
export function windowRows(
  series: Record<string, number[]>,
  count: number,
  durationMs: number,
): Record<string, number>[] {
  return meansByWindow(series, count).map((means, at) => ({ from: (at * durationMs) / count / SECOND_MS, ...means }));
}
