// A sketch is a row of heights at even steps across the chart, each in percent of its top.
import { clamp } from '#charts/layout.ts';
import { linearScale, type Scale } from '#charts/scale.ts';
import type { SketchQuestion } from './question.ts';

export type Strokes = (number | null)[];

export const SKETCH_POINTS = 31;
const CLOSE_WITHIN_PERCENT = 10;
/** A hand seldom starts or stops at the very edge. */
const MARGIN_POINTS = 3;

/** From a point's number, and from its height in percent, to pixels. */
export function sketchScales(width: number, points = SKETCH_POINTS): { across: Scale; up: Scale } {
  return { across: linearScale([0, points - 1], [40, width - 12]), up: linearScale([0, 100], [202, 44]) };
}

/** Sets every point between two positions of the pen, which may be far apart in a quick stroke. */
export function drawLine(strokes: Strokes, [fromAt, from]: [number, number], [toAt, to]: [number, number]): Strokes {
  return strokes.map((height, at) => {
    if (at < Math.min(fromAt, toAt) || at > Math.max(fromAt, toAt)) return height;
    return Math.round(at === toAt ? to : from + ((to - from) * (at - fromAt)) / (toAt - fromAt));
  });
}

function heightAt(points: [number, number][], x: number): number {
  const after = points.findIndex(([at]) => at >= x);
  if (after <= 0) return points.at(after)![1];
  const [[x0, y0], [x1, y1]] = [points[after - 1]!, points[after]!];
  return y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}

/** Joins the strokes across any gaps. Null until they reach both sides. */
export function finishSketch(strokes: Strokes): number[] | null {
  const drawn = strokes.flatMap((height, at): [number, number][] => (height === null ? [] : [[at, height]]));
  if (drawn.length === 0 || drawn[0]![0] > MARGIN_POINTS || drawn.at(-1)![0] < strokes.length - 1 - MARGIN_POINTS)
    return null;
  return strokes.map((_, at) => Math.round(heightAt(drawn, at)));
}

/** By the mean gap between the sketch and the model's curve. */
export function isCloseSketch({ curve, top }: SketchQuestion, heights: number[]): boolean {
  const [left, right] = [curve[0]![0], curve.at(-1)![0]];
  const gaps = heights.slice(1).map((height, at) => {
    const modelled = heightAt(curve, left + ((right - left) * (at + 0.5)) / (heights.length - 1));
    return Math.abs((heights[at]! + height) / 2 - clamp((100 * modelled) / top, 0, 100));
  });
  return gaps.reduce((sum, gap) => sum + gap) / gaps.length <= CLOSE_WITHIN_PERCENT;
}
