// What the book says about a recording. It is all computed, so that a new recording cannot make the page untrue.
import { sumOf } from '#sims/record/buckets.ts';
import { formatDuration, formatNumber, formatPercent, plural } from '#quantities/format.ts';
import { MODEL_RUNS, WINDOW_S, type ComparedRow, type Comparison } from './compare.ts';

const outsideCount = ({ rows }: Comparison): number => sumOf(rows.map((row) => row.outside.length));
const windowCount = ({ rows }: Comparison): number => sumOf(rows.map((row) => row.goodput.length));
const nameOf = ({ title, retries }: ComparedRow): string => `“${title}” ${retries ? 'with' : 'without'} retries`;

export function recoveryWords(seconds: number | null): string {
  return seconds === null ? 'not by the end' : seconds === 0 ? 'at once' : `${seconds} s`;
}

export function modelRecoveryWords({ soonestS, latestS }: ComparedRow): string {
  if (soonestS === latestS) return recoveryWords(soonestS);
  return latestS === null ? `${soonestS} s or more` : `${soonestS} to ${latestS} s`;
}

export function findingOf(planned: Comparison): string {
  const inside = windowCount(planned) - outsideCount(planned);
  const agreeing = planned.rows.filter((row) => row.recoveryAgrees).length;
  const rows = agreeing === planned.rows.length ? 'all six rows' : `${agreeing} of the 6 rows`;
  return `The real servers are inside the model’s band at ${inside} of ${windowCount(planned)} points, and ${rows} recover, or fail to, within its range.`;
}

function machineTrouble({ longestStallMs, socketErrors, experiment }: Comparison): string[] {
  const stalled = `The machine was also busy with other work, and held the load generator up for as long as ${formatDuration(longestStallMs)}. A stall is a burst that the model knows nothing of.`;
  const broken = `${plural(socketErrors, 'attempt')} failed on a socket error, which the model does not have.`;
  return [...(longestStallMs > experiment.timeoutMs / 10 ? [stalled] : []), ...(socketErrors > 0 ? [broken] : [])];
}

/** `refitted` is the same comparison with the model given the work and the burst that were measured. */
export function disagreementOf(planned: Comparison, refitted: Comparison): string[] {
  const { workMs, workers, loadPerS } = planned.experiment;
  const capacityPerS = (stretch: number): string => formatNumber((1000 * workers) / (workMs * stretch));
  const byChance = Math.round((2 * windowCount(planned)) / (MODEL_RUNS + 1));
  const mostInRow = Math.max(...planned.rows.map((row) => row.outside.length));
  const sentences = [
    `Each point is ${WINDOW_S} s of goodput, and ${outsideCount(planned)} of ${windowCount(planned)} fall outside the band.`,
    `Chance alone would put up to about ${byChance} there, often in clusters, because a backlog carries over from one point to the next.`,
  ];
  if (mostInRow > 0) sentences.push(`No row has more than ${mostInRow}.`);
  for (const row of planned.rows.filter(({ recoveryAgrees }) => !recoveryAgrees)) {
    const real = row.recoveryS === null ? 'had not recovered by the end' : `took ${row.recoveryS} s to recover`;
    sentences.push(`${nameOf(row)} ${real}, where the model says ${modelRecoveryWords(row)}.`);
  }
  const stillApart = refitted.rows.filter(({ recoveryAgrees }) => !recoveryAgrees).length;
  const stretchPercent = 100 * (planned.workStretch - 1);
  return [
    sentences.join(' '),
    [
      'Two differences can be measured. Timers are not exact and answering takes time, so the real work was',
      `${formatPercent(Math.abs(stretchPercent), 2)} ${stretchPercent < 0 ? 'shorter' : 'longer'} than the model was told.`,
      `That makes the capacity ${capacityPerS(planned.workStretch)} a second in place of ${capacityPerS(1)}, and only what is left over from the normal ${loadPerS} clears a backlog.`,
      `And all six rows share one sample of random arrivals, whose burst came to ${formatNumber(planned.burstPerS, 2)} a second against a planned ${planned.experiment.burstPerS}.`,
      `Given the measured work and burst, the model misses ${plural(outsideCount(refitted), 'point')} and ${stillApart === 0 ? 'none' : stillApart} of the six recoveries.`,
      'The band in the figure has not been adjusted.',
      ...machineTrouble(planned),
    ].join(' '),
  ];
}
