// Where the names of the other responses go on the budget's chart: beside their own lines, and on none.
import { least, range } from 'd3-array';
import { textWidth } from '#charts/text.ts';

interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
  y(percent: number): number;
}

const ASCENT_PX = 10;
const CLEAR_PX = 3;
const STEP_PX = 6;
/** A label moves this far along its line rather than one pixel further from it. */
const ALONG_PX = 12;

/** The right end of each name, and its baseline. All the series are running totals. */
export function placeSpendingLabels(
  others: readonly { name: string; spent: number[] }[],
  played: number[],
  { left, right, top, bottom, y }: Frame,
): { x: number; y: number }[] {
  const yAt = (series: number[], x: number): number =>
    y(series[Math.round((series.length * (x - left)) / (right - left)) - 1] ?? 0);
  const lines = [played, ...others.map(({ spent }) => spent)];
  const placed: { x: number; y: number; from: number }[] = [];
  for (const { name, spent } of others) {
    const width = textWidth(name);
    const ends = range(right - 8, Math.min(left + width, right - 9), -STEP_PX);
    const spots = ends.flatMap((x) =>
      [
        yAt(spent, x) - CLEAR_PX - 2,
        yAt(spent, x - width) + CLEAR_PX + ASCENT_PX,
        ...range(top + ASCENT_PX, bottom, STEP_PX),
      ]
        .filter((baseline) => baseline >= top + ASCENT_PX / 2 && baseline <= bottom - CLEAR_PX)
        .map((baseline) => ({ x, y: baseline, from: x - width })),
    );
    placed.push(
      least(spots, (spot) => {
        /** Negative if the line passes through the words. */
        const gapTo = (line: number[]): number =>
          Math.max(yAt(line, spot.x) - spot.y, spot.y - ASCENT_PX - yAt(line, spot.from));
        const crossed = lines.filter((line) => gapTo(line) < CLEAR_PX).length;
        const covered = placed.filter(
          (other) => other.from < spot.x && spot.from < other.x && Math.abs(other.y - spot.y) < ASCENT_PX + CLEAR_PX,
        ).length;
        const isMisleading = others.some((other) => gapTo(other.spent) < gapTo(spent));
        return (
          1e4 * covered +
          1e3 * crossed +
          100 * Number(isMisleading) +
          Math.abs(gapTo(spent)) +
          (right - spot.x) / ALONG_PX
        );
      })!,
    );
  }
  return placed.map(({ x, y: baseline }) => ({ x: Math.round(x), y: Math.round(baseline) }));
}
