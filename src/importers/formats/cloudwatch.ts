// CloudWatch: the console's download, get-metric-statistics, get-metric-data and Logs Insights.
import { groups } from 'd3-array';
import { quoted } from '../messages.ts';
import { meaningOf } from '../series/names.ts';
import type { Table } from '../table/table.ts';
import { cellOf, fields, items, partialNotice, recordsPart, seriesPart, type Fields, type Part } from './json.ts';

const FULL_LABEL = /(\S+) (Sum|Average|M..imum|SampleCount|p[\d.]+) (\d+)$/;

/** API Gateway's `Count` is meant to be read by its SampleCount. */
const unlessSum = (label: string, statistic?: string): string | undefined =>
  statistic === 'Sum' || (statistic === 'SampleCount' && label === 'Count') ? undefined : statistic;

function noticesOf(statuses: readonly string[], messages: readonly string[]): string[] {
  const flawed = statuses.find((status) => status && !/^\s*complete/i.test(status));
  const status =
    flawed === 'PartialData'
      ? partialNotice('CloudWatch')
      : flawed && `CloudWatch marks this data as ${quoted(flawed)}, so some of it may be missing.`;
  return [status ?? '', ...messages.map((message) => message && `CloudWatch says: ${quoted(message)}`)].filter(Boolean);
}

export function cloudWatchConsole(table: Table): Table | null {
  const row = (heading: string): string[] => table.preamble?.find(([first]) => first === heading)?.slice(1) ?? [];
  const fullLabels = row('Full label').map((label) => FULL_LABEL.exec(label) ?? []);
  if (fullLabels.length === 0) return null;
  const columns = table.columns.map(({ name, cells }, at) => {
    if (at === 0) return { name: 'time', cells };
    const [, metric = '', statistic] = fullLabels[at - 1] ?? [];
    // A label holds only what tells the graph's lines apart, which may leave the metric out.
    const label = row('Label')[at - 1] || name;
    const isEnough = label.includes(metric) || meaningOf(label).role;
    return { name: isEnough ? label : `${metric} ${label}`, cells, statistic: unlessSum(metric, statistic) };
  });
  const notices = [...table.notices, ...noticesOf(row('StatusCode'), row('Messages'))];
  const amount = fullLabels.every((parts) => parts.length > 0) ? 'count' : undefined;
  return { ...table, format: 'CloudWatch', columns, amount, isSummary: true, notices };
}

function metricStatistics({ Label, Datapoints }: Fields): Part {
  const points = items(Datapoints).map(fields);
  const statistic =
    ['Sum', 'Average', 'SampleCount', 'Maximum', 'Minimum'].find((name) => name in (points[0] ?? { Sum: 0 })) ??
    'percentile';
  const column = (key: string): unknown[] => points.map((point) => point[key]);
  const known = { statistic: unlessSum(cellOf(Label), statistic) };
  return { ...seriesPart('CloudWatch', cellOf(Label), column('Timestamp'), column(statistic), known), amount: 'count' };
}

function metricData(answer: Fields): Part[] {
  const results = items(answer.MetricDataResults).map(fields);
  // The command line joins the pages of an answer, so a series may come in several pieces.
  const series = groups(results, ({ Id, Label }) => `${cellOf(Id)} ${cellOf(Label)}`).map(([, pieces]) => pieces);
  const statuses = [
    answer.NextToken ? 'PartialData' : '',
    ...series.map((pieces) => cellOf(pieces.at(-1)!.StatusCode)),
  ];
  const messages = [answer, ...results].flatMap(({ Messages }) =>
    items(Messages).map((one) => cellOf(fields(one).Value)),
  );
  const notices = noticesOf(statuses, messages);
  return series.map((pieces) => {
    const all = (key: string): unknown[] => pieces.flatMap((piece) => items(piece[key]));
    const [label, values] = [cellOf(pieces[0]!.Label ?? pieces[0]!.Id), all('Values')];
    // The answer does not name its statistic, but the average of a count is always 1.
    const isAverage =
      /\b(RequestCount|Invocations)\b/.test(label) && values.length > 5 && values.every((value) => value === 1);
    const known = { statistic: isAverage ? 'Average' : undefined };
    return { ...seriesPart('CloudWatch', label, all('Timestamps'), values, known), notices };
  });
}

export function cloudWatchAnswer(json: unknown): Part[] | null {
  const answer = fields(json);
  return answer.Datapoints ? [metricStatistics(answer)] : answer.MetricDataResults ? metricData(answer) : null;
}

/** A row is a list of fields and their values. */
export function logsInsights(json: unknown): Part[] | null {
  const rows = items(fields(json).results);
  if (!fields(items(rows[0])[0]).field) return null;
  const pairsOf = (row: unknown): unknown[][] => items(row).map((cell) => [fields(cell).field, fields(cell).value]);
  const records = rows.map((row) => Object.fromEntries(pairsOf(row)));
  return [recordsPart(records, 'CloudWatch Logs Insights')];
}
