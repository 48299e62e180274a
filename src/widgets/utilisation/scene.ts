// The stretch of the run that is played. Its times are whole ticks, whatever the work.
import { greatest, maxIndex, range, sum } from 'd3-array';

export const SCENE_TICKS = 4000;
/** How far back the workers' lanes reach. */
export const TRAIL_TICKS = 800;

export type Visit = [arrived: number, started: number, left: number, worker: number];

export const waitingAt = (visits: readonly Visit[], tick: number): Visit[] =>
  visits.filter(([arrived, started]) => arrived <= tick && started > tick);

/** The length of the queue at even steps through the scene. */
export const queueLengths = (visits: readonly Visit[]): number[] =>
  range(0, SCENE_TICKS + 1, SCENE_TICKS / 200).map((tick) => waitingAt(visits, tick).length);

export const workingAt = (visits: readonly Visit[], tick: number): Visit[] =>
  visits.filter(([, started, left]) => started <= tick && left > tick);

/** When the longest queue that forms in the scene is at its peak, short of the last tenth. */
export function peakTickOf(visits: readonly Visit[]): number {
  const lengths = queueLengths(visits);
  const stepTicks = SCENE_TICKS / (lengths.length - 1);
  const [emptyAt = 0] = visits.find(([arrived, started]) => arrived >= 0 && started === arrived) ?? [];
  const formed = lengths
    .slice(0, -lengths.length / 10)
    .map((length, step) => (step * stepTicks < emptyAt ? 0 : length));
  return stepTicks * maxIndex(formed);
}

type Rush = Record<'from' | 'until' | 'work', number>;

/** Of the stretches from an empty queue to the peak, the one whose arriving work most outran the workers' time. */
export function rushOf(visits: readonly Visit[], workers: number): Rush | undefined {
  const until = peakTickOf(visits);
  const before = visits.filter(([arrived]) => arrived >= 0 && arrived < until);
  const workFrom = (at: number): number => sum(before.slice(at), ([, started, left]) => left - started);
  const rushes = before.flatMap(([from, started], at) => (started === from ? { from, until, work: workFrom(at) } : []));
  const excess = ({ from, work }: Rush): number => work - workers * (until - from);
  const rush = greatest(rushes, excess);
  return rush && excess(rush) > 0 ? rush : undefined;
}
