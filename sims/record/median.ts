/** The least, the middle and the most of several runs, span by span. */
export interface Band {
  low: number[];
  middle: number[];
  high: number[];
}

/** Smallest first. Anything but a number stands for "never", and goes last. */
export function inOrder<Value>(values: readonly Value[]): Value[] {
  const rank = (value: Value): number => (typeof value === 'number' ? value : Number.MAX_VALUE);
  return values.toSorted((a, b) => rank(a) - rank(b));
}

/** Always one of the values: of an even number, the greater of the middle two. */
export function medianOf<Value>(values: readonly Value[]): Value {
  return inOrder(values)[values.length >> 1]!;
}

export function bandOf(runs: readonly (readonly number[])[]): Band {
  const columns = runs[0]!.map((_, index) => inOrder(runs.map((run) => run[index]!)));
  return {
    low: columns.map((column) => column[0]!),
    middle: columns.map(medianOf),
    high: columns.map((column) => column.at(-1)!),
  };
}
