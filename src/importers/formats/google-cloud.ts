// Google Cloud Monitoring's timeSeries.list.
import { SECOND_MS } from '#sims/math/time.ts';
import { cellOf, fields, items, labelled, partialNotice, seriesPart, type Part } from './json.ts';

const AMOUNTS: Record<string, Part['amount']> = { DELTA: 'count', CUMULATIVE: 'counter' };

/** A delta starts a millisecond after the last one ended. */
const wholeSecondMs = (time: unknown): number => Math.round(Date.parse(cellOf(time)) / SECOND_MS) * SECOND_MS;

function valueOf(point: unknown): unknown {
  const { int64Value, doubleValue, distributionValue } = fields(fields(point).value);
  // An empty distribution leaves out its count of 0.
  return distributionValue ? (fields(distributionValue).count ?? 0) : (int64Value ?? doubleValue);
}

export function googleCloud(json: unknown): Part[] | null {
  const all = items(fields(json).timeSeries ?? json).map(fields);
  if (!all[0]?.points || !all[0].metric) return null;
  const notices = fields(json).nextPageToken ? [partialNotice('Google Cloud')] : [];
  return all.map(({ metric, resource, metricKind, valueType, points }) => {
    const type = cellOf(fields(metric).type) + (valueType === 'DISTRIBUTION' ? ' count' : '');
    const name = labelled(type, { ...fields(fields(resource).labels), ...fields(fields(metric).labels) });
    const intervals = items(points).map((point) => fields(fields(point).interval));
    const spanMs = wholeSecondMs(intervals[0]?.endTime) - wholeSecondMs(intervals[0]?.startTime);
    const stepMs = metricKind === 'DELTA' && spanMs > 0 ? spanMs : undefined;
    const times = intervals.map(({ startTime, endTime }) => wholeSecondMs(stepMs ? startTime : endTime));
    const part = seriesPart('Google Cloud', name, times, items(points).map(valueOf));
    // ALIGN_RATE turns a count into a gauge.
    return { ...part, amount: AMOUNTS[cellOf(metricKind)], likelyAmount: 'rate', stepMs, isWholeAnswer: true, notices };
  });
}
