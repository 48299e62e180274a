import { area, line } from 'd3-shape';
import { resample } from '#sims/record/resample.ts';
import { px } from './layout.ts';

export type Point = [x: number, y: number];
type Column = readonly [x: number, low: number, high: number];

const drawLine = line<Point | null>().defined(Boolean).digits(1);
const drawArea = area<Column>()
  .y0(([, low]) => low)
  .y1(([, , high]) => high)
  .digits(1);

/** Null leaves a gap. A point alone between gaps is a dot. */
export const linePath = (points: Iterable<Point | null>): string => drawLine(points) ?? '';
export const areaPath = (columns: Iterable<Column>): string => drawArea(columns) ?? '';

/** A rectangle to join with others in one path. It is nothing if it has no width. */
export function boxPath(left: number, right: number, top: number, bottom: number): string {
  return right > left ? `M${px(left)},${px(top)}H${px(right)}V${px(bottom)}H${px(left)}z` : '';
}

/** Averages neighbours until at most `most` values are left, so that noise does not hide the shape. */
export function coarsen(values: ArrayLike<number>, most: number): number[] {
  return resample(values, Math.min(values.length, Math.max(1, Math.floor(most))));
}

/** Values for equal spans of `range`, each at its span's middle, with the first and last carried to the edges. */
export function acrossRange<Value extends number | null>(
  values: readonly Value[],
  [left, right]: readonly [number, number],
): [x: number, y: Value][] {
  if (values.length === 0) return [];
  const step = (right - left) / values.length;
  const middles = values.map((value, index): [number, Value] => [left + (index + 0.5) * step, value]);
  return [[left, values[0]!], ...middles, [right, values.at(-1)!]];
}

/** Values for equal spans of `range`, as the corners of a stair. */
export function stepsAcross(values: readonly number[], [left, right]: readonly [number, number]): Point[] {
  const step = (right - left) / values.length;
  return values.flatMap((value, index) =>
    [0, 1]
      .filter((side) => value !== values[index + (side ? 1 : -1)])
      .map((side): Point => [left + (index + side) * step, value]),
  );
}
