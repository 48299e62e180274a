// Datadog's API: a v1 query, a v2 timeseries query, and the history of an SLO.
import { Refusal } from '#sims/kernel/limits.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { answeredWithError, cellOf, fields, items, nth, seriesPart, type Fields, type Part } from './json.ts';

const stepMsOf = (intervalS: unknown): number | undefined => Number(intervalS) * SECOND_MS || undefined;

function queryV1(series: Fields[]): Part[] {
  return series.map(({ expression, metric, scope, pointlist, interval }) => {
    const name = cellOf(expression) || cellOf(metric) + (scope ? `{${cellOf(scope)}}` : '');
    const part = seriesPart('Datadog', name, nth(pointlist, 0), nth(pointlist, 1));
    return { ...part, stepMs: name.includes('as_count') ? stepMsOf(interval) : undefined, isWholeAnswer: true };
  });
}

/** The answer does not repeat its queries, so a series has only a number, tags and perhaps a unit such as "error". */
function queryV2({ series, times, values }: Fields): Part[] {
  const all = items(series).map(fields);
  return all.map(({ query_index: index, group_tags: tags, unit }, at) => {
    const [what, per] = items(unit).map((one) => cellOf(fields(one).name));
    const name = what ? (per ? `${what} per ${per}` : what) : `query ${Number(index ?? at) + 1}`;
    const scope = items(tags).map(cellOf).join();
    const part = seriesPart('Datadog', scope ? `${name}{${scope}}` : name, items(times), items(items(values)[at]));
    return { ...part, isWholeAnswer: true };
  });
}

function sloHistory({ times, interval, numerator, denominator }: Fields): Part[] {
  const part = (name: string, series: unknown, role: 'good' | 'requests'): Part => ({
    ...seriesPart('Datadog SLO', name, items(times), items(fields(series).values), { role }),
    amount: 'count',
    stepMs: stepMsOf(interval),
  });
  return [part('numerator', numerator, 'good'), part('denominator', denominator, 'requests')];
}

export function datadog(json: unknown): Part[] | null {
  const answer = fields(json);
  const data = fields(answer.data);
  if (answer.status === 'error' && answer.error) throw answeredWithError('The server', answer.error);
  if (fields(items(answer.series)[0]).pointlist || answer.res_type === 'time_series')
    return queryV1(items(answer.series).map(fields));
  if (fields(data.attributes).times && fields(data.attributes).values) return queryV2(fields(data.attributes));
  if (fields(data.series).denominator) return sloHistory(fields(data.series));
  if (data.overall) {
    throw new Refusal(
      'This Datadog SLO is of monitors or time slices, and its history has no counts of requests. Export a metric SLO, or a query of hits and errors.',
    );
  }
  return null;
}
