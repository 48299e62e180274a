// The least text that reads back as the same data, for a link to carry. Each comes with the choices that read it.
import { defaultsOf } from '#contract/params.ts';
import { LATENCY_CHOICES, SERIES_CHOICES, type LatencyChoices, type SeriesChoices } from './choices.ts';
import type { Latencies, Series } from './data.ts';
import { NO_DATA } from './packing/number-table.ts';
import { tally } from './tally.ts';

/** Times are left to the step and the start, since they are most of a file and pack badly. `prefix` qualifies each name. */
export function condenseSeries(series: Series, zone: string, prefix = ''): { text: string; params: SeriesChoices } {
  const { requests, errors, hasTraffic, startMs, stepMs } = series;
  const columns = Object.entries(hasTraffic ? { requests, ...(errors && { errors }) } : { errors: errors! });
  const rows = Array.from(requests, (count, step) =>
    columns.map(([, values]) => (Number.isNaN(count) ? NO_DATA : values[step])).join(),
  );
  return {
    text: [columns.map(([name]) => prefix + name).join(), ...rows].join('\n'),
    params: {
      ...defaultsOf(SERIES_CHOICES),
      values: 'count',
      errorValues: hasTraffic ? 'auto' : 'fraction',
      decimal: 'point',
      step: stepMs,
      start: new Date(startMs).toISOString().replace('.000', ''),
      zone,
    },
  };
}

/** Every latency is kept, so that whoever opens the link can move the timeout. Equal ones share a row. */
export function condenseLatencies({ sortedMs, timedOutMs }: Latencies): { text: string; params: LatencyChoices } {
  const [all, timedOut] = [tally(sortedMs), tally(timedOutMs)];
  const flag = (value: number): string => (timedOut.size > 0 ? `,${value}` : '');
  const rows = [
    ...[...all].map(([ms, calls]) => [ms, calls - (timedOut.get(ms) ?? 0), 0] as const),
    ...[...timedOut].map(([ms, calls]) => [ms, calls, 1] as const),
  ].flatMap(([ms, calls, isTimedOut]) => (calls > 0 ? [`${ms},${calls}${flag(isTimedOut)}`] : []));
  const tallied = [`latency_ms,count${timedOut.size > 0 ? ',timed_out' : ''}`, ...rows].join('\n');
  const plain = `latency_ms\n${sortedMs.join('\n')}`;
  return {
    text: timedOut.size === 0 && plain.length < tallied.length ? plain : tallied,
    params: { ...defaultsOf(LATENCY_CHOICES), decimal: 'point' },
  };
}
