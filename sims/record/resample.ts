import { meanOf } from './buckets.ts';

/** Cuts a series into `count` windows, as even as whole values allow, and merges each. */
export function resampleBy<Values extends ArrayLike<unknown>, Merged>(
  values: Values,
  count: number,
  merge: (values: Values, from: number, until: number) => Merged,
): Merged[] {
  const edge = (window: number): number => Math.round((window * values.length) / count);
  return Array.from({ length: count }, (_, window) => merge(values, edge(window), edge(window + 1)));
}

/** The means of `count` windows. */
export function resample(values: ArrayLike<number>, count: number): number[] {
  return resampleBy(values, count, meanOf);
}

/** A table with a row for each window, and a column for each series. */
export function meansByWindow<Name extends string>(
  series: Record<Name, ArrayLike<number>>,
  count: number,
): Record<Name, number>[] {
  const columns = Object.entries<ArrayLike<number>>(series).map(
    ([name, values]) => [name, resample(values, count)] as const,
  );
  return Array.from(
    { length: count },
    (_, window) => Object.fromEntries(columns.map(([name, means]) => [name, means[window]])) as Record<Name, number>,
  );
}
