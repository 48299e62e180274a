// A Prometheus histogram. Each `le` bucket counts the requests that took at most that long, and `+Inf` all of them.
import { group, least } from 'd3-array';
import { Refusal } from '#sims/kernel/limits.ts';
import { tidy } from '#sims/math/decimal.ts';
import { formatDuration, formatExact } from '#quantities/format.ts';
import type { SeriesChoices } from '../choices.ts';
import { unitNamed, UNITS } from '../latencies/names.ts';
import { quoted, setting } from '../messages.ts';
import { Doubt } from '../question.ts';
import type { Cast } from '../series/roles.ts';
import type { Track } from '../series/tracks.ts';

const USUAL_THRESHOLD_MS = 300;
/** A scrape may read one bucket a moment after another. */
const TOLERANCE = 0.01;

const edgeOf = ({ labels }: Track): number => (/inf/i.test(labels.le!) ? Infinity : Number(labels.le));

function unitMsOf({ name }: Track, edges: number[], chosen: SeriesChoices['unit']): number {
  const stem = name.replace(/\{.*/, '');
  if (/bytes|size/.test(stem)) throw new Refusal(`${quoted(name)} is a histogram of sizes. Export one of latencies.`);
  // A query's answer has lost the metric's name. Edges of milliseconds do not go as low as those of seconds.
  const unit =
    chosen !== 'auto' ? chosen : (unitNamed(stem) ?? (edges[0]! < 0.5 && edges.at(-1)! <= 1000 ? 's' : null));
  if (unit) return UNITS[unit].ms;
  throw new Doubt(`Are the buckets’ edges, from ${edges[0]} to ${edges.at(-1)}, in seconds or milliseconds?`, {
    unit: edges.at(-1)! > 120 ? 'ms' : 's',
  });
}

/** Null if there are no buckets, or the reader has named the columns. */
export function bucketCast(tracks: Track[], choices: SeriesChoices): Cast | null {
  const buckets = tracks.filter((track) => track.labels.le !== undefined && !Number.isNaN(edgeOf(track)));
  const { slowerThan } = choices;
  if (buckets.length === 0 && slowerThan < Infinity && !tracks.some(({ isLog }) => isLog)) {
    throw new Refusal(
      `${setting('slowerThan')} needs the buckets of a histogram, or a latency for each request. This file has neither, so set it to none.`,
    );
  }
  if (buckets.length === 0 || (slowerThan === Infinity && (choices.requests || choices.errors || choices.good)))
    return null;
  if (new Set(buckets.map(({ subject }) => subject)).size > 1)
    throw new Refusal('The buckets are of several histograms, which may count the same requests. Export only one.');
  const byEdge = group(buckets, edgeOf);
  const requests = byEdge.get(Infinity) ?? tracks.filter(({ name }) => /_count\b/.test(name));
  if (requests.length === 0)
    throw new Refusal('The histogram has no le="+Inf" bucket, which counts all the requests. Export it too.');
  // An edge that only some instances have would count the others' requests as slow.
  const edges = [...byEdge]
    .flatMap(([edge, alike]) => (edge > 0 && edge < Infinity && alike.length === requests.length ? edge : []))
    .sort((a, b) => a - b);
  if (edges.length === 0) throw new Refusal('The histogram’s series share no bucket but +Inf. Export the others too.');

  const unitMs = unitMsOf(buckets[0]!, edges, choices.unit);
  const edgesMs = edges.map((edge) => tidy(edge * unitMs));
  const edge = edges[edgesMs.indexOf(slowerThan)];
  if (edge === undefined) {
    const wantedMs = slowerThan < Infinity ? slowerThan : USUAL_THRESHOLD_MS;
    const labels = edgesMs.map((ms) => (ms < 1000 ? `${formatExact(ms)} ms` : `${formatExact(tidy(ms / 1000))} s`));
    throw new Doubt(
      `${slowerThan < Infinity ? `No bucket ends at ${formatDuration(slowerThan)}, so the histogram cannot tell how many requests were slower.` : 'This is a histogram of latencies.'} Above which of its edges is a request bad: ${labels.join(', ')}?`,
      { slowerThan: least(edgesMs, (ms: number) => Math.max(ms / wantedMs, wantedMs / ms)) },
      { slowerThan: edgesMs.map((ms, at) => [ms, labels[at]!]) },
    );
  }
  // A request that failed quickly is still bad.
  const [quick, failed] = [byEdge.get(edge)!, (track: Track): boolean => track.status?.role === 'errors'];
  if (quick.every(failed)) throw new Refusal('The histogram is only of requests that failed. Export all of them.');
  const good = quick.filter((track) => !failed(track));
  return { requests, errors: [], good, hasNoErrors: false, tolerance: TOLERANCE };
}
