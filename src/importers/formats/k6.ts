// k6's CSV and JSON outputs: a row for each metric of each call.
import { Refusal } from '#sims/kernel/limits.ts';
import { columnNamed, hasColumns, keepRows, rowCount, type Column, type Table } from '../table/table.ts';
import { fields, items, recordsPart, type Part } from './json.ts';

const LATENCIES = ['http_req_duration', 'grpc_req_duration'];
const KEPT = ['timestamp', 'error', 'error_code', 'expected_response', 'status'];
const DIAL_TIMEOUT_MS = 30_000;

/** The JSON's points, under the CSV's names. */
export function k6Points(json: unknown): Part[] | null {
  const opening = items(json).slice(0, 100).map(fields);
  if (!opening.some(({ type, metric }) => type === 'Point' && metric)) return null;
  const rows = items(json).flatMap((line) => {
    const { type, metric, data } = fields(line);
    if (type !== 'Point' || !/_req_(duration|failed)$/.test(String(metric))) return [];
    const { time, value, tags } = fields(data);
    const { error, error_code, expected_response, status } = fields(tags);
    return { metric_name: metric, timestamp: time, metric_value: value, error, error_code, expected_response, status };
  });
  if (rows.length === 0) throw new Refusal('This file is from k6, but has no http_req_duration points.');
  return [recordsPart(rows)];
}

export function k6(table: Table): Table | null {
  if (!hasColumns(table, 'metric_name', 'metric_value')) return null;
  const [metrics, values] = [columnNamed(table, 'metric_name')!.cells, columnNamed(table, 'metric_value')!];
  const wanted = LATENCIES.find((metric) => metrics.includes(metric));
  if (!wanted && !hasColumns(table, 'scenario')) return null;
  if (!wanted) throw new Refusal(`${table.file} is from k6, but has no http_req_duration rows.`);
  const kept = [values, ...KEPT.flatMap((name) => columnNamed(table, name) ?? [])];
  const calls = keepRows({ ...table, columns: kept }, (row) => metrics[row] === wanted);
  const [durations, ...rest] = calls.columns as [Column, ...Column[]];
  const columns = [
    { ...durations, name: wanted },
    ...rest.map((column) =>
      wanted.startsWith('grpc') && column.name === 'status' ? { ...column, name: 'gRPC status' } : column,
    ),
  ];
  // Each call writes one row of each metric, so without the tag that says the same, they pair off in order.
  const failed = values.cells.filter((_, row) => metrics[row] === 'http_req_failed');
  if (!columnNamed(calls, 'expected_response')?.cells.some(Boolean) && failed.length === rowCount(calls))
    columns.unshift({ name: 'success', cells: failed.map((cell) => String(!cell.startsWith('1'))) });
  const latency = { column: wanted, unit: 'ms', connectTimeoutMs: DIAL_TIMEOUT_MS } as const;
  return { ...calls, format: 'k6', columns, isLog: true, latency };
}
