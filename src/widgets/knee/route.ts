// The line that a load test traces, and places along it.
import type { Point } from '#charts/paths.ts';
import type { Reading } from './model.ts';

/** Neighbours that differ by more than this share of capacity are on a cliff, which must stay sharp. */
const NOISE_SHARE = 0.18;

/** Averages each reading's goodput with its two neighbours', where only chance parts them. */
export function smoothed(readings: readonly Reading[], capacityPerS: number): Reading[] {
  return readings.map((reading, index) => {
    const near = readings.slice(Math.max(0, index - 1), index + 2).map(({ goodput }) => goodput);
    const isNoise = near.length === 3 && Math.max(...near) - Math.min(...near) < NOISE_SHARE * capacityPerS;
    return isNoise ? { ...reading, goodput: (near[0]! + near[1]! + near[2]!) / 3 } : reading;
  });
}

/** The test at `fraction` of its length, between the two nearest readings. Goodput is nothing at either end. */
export function readingAt(readings: readonly Reading[], peak: number, fraction: number): Omit<Reading, 'keepsUp'> {
  const place = fraction * readings.length - 0.5;
  const index = Math.floor(place);
  const [before, after] = [readings[index], readings[index + 1]];
  const part = before ? (place - index) * (after ? 1 : 2) : 2 * (place + 0.5);
  const between = (from = 0, to = 0): number => from + (to - from) * part;
  return {
    load: peak * (1 - Math.abs(2 * fraction - 1)),
    goodput: between(before?.goodput, after?.goodput),
    waiting: between(before?.waiting, (after ?? before)?.waiting),
  };
}

/** Arrowheads along a line, one every `gapPx` from `firstPx` on. */
export function arrowsPath(points: readonly Point[], firstPx: number, gapPx: number): string {
  let [path, owedPx] = ['', firstPx];
  points.slice(1).forEach(([toX, toY], index) => {
    const [fromX, fromY] = points[index]!;
    const lengthPx = Math.hypot(toX - fromX, toY - fromY);
    const [alongX, alongY] = [(toX - fromX) / lengthPx, (toY - fromY) / lengthPx];
    for (; owedPx < lengthPx; owedPx += gapPx) {
      const corner = (ahead: number, aside: number): string =>
        `${(fromX + alongX * (owedPx + ahead) - alongY * aside).toFixed(1)},${(fromY + alongY * (owedPx + ahead) + alongX * aside).toFixed(1)}`;
      path += `M${corner(7, 0)}L${corner(-5, 5.5)} ${corner(-2, 0)} ${corner(-5, -5.5)}z`;
    }
    owedPx -= lengthPx;
  });
  return path;
}
