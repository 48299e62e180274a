import { meanOf } from './buckets.ts';

/** The least, the middle and the most of several runs, span by span. */
export interface Band {
  low: number[];
  middle: number[];
  high: number[];
}

/** Smallest first. Null stands for "never", and goes last. */
export function inOrder<Value extends number | null>(values: readonly Value[]): Value[] {
  return values.toSorted((a, b) => (a ?? Number.MAX_VALUE) - (b ?? Number.MAX_VALUE));
}

export function medianOf<Value extends number | null>(values: readonly Value[]): Value {
  return inOrder(values)[values.length >> 1]!;
}

/** The means of each `size` values in turn. */
export function windowMeans(values: readonly number[], size: number): number[] {
  return Array.from({ length: values.length / size }, (_, index) => meanOf(values, index * size, (index + 1) * size));
}

export function bandOf(runs: readonly (readonly number[])[]): Band {
  const columns = runs[0]!.map((_, index) => inOrder(runs.map((run) => run[index]!)));
  return {
    low: columns.map((column) => column[0]!),
    middle: columns.map(medianOf),
    high: columns.map((column) => column.at(-1)!),
  };
}
