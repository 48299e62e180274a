// A log in JSON lines or any table: it says how each call ended, and has no column that counts calls.
import { median } from 'd3-array';
import { MINUTE_MS } from '#sims/math/time.ts';
import { plural } from '#quantities/format.ts';
import type { LatencyUnit } from '../choices.ts';
import { isLatencyName, isSummaryName } from '../latencies/names.ts';
import { meaningOf } from '../series/names.ts';
import { holdsTimes } from '../series/time-column.ts';
import { isMissing, isNumber } from '../table/numbers.ts';
import { outcomesOf, saysOutcome } from '../table/outcomes.ts';
import { countsRows, keepRows, mostly, rowCount, sampleOf, type Column, type Table } from '../table/table.ts';
import { readTimes } from '../table/times.ts';
import { hasPercentiles } from './wrong-kinds.ts';

const OF_ONE_CALL = /method|ur[il]$|path$|(^|\.)request$|user.?agent|remote.?addr/i;
/** A server's own name for the latency, its unit, and another field that only that server writes. */
const SERVERS: [latency: string, unit: LatencyUnit, mark: string][] = [
  ['duration', 's', 'request.proto'], // Caddy
  ['Duration', 'ns', 'DownstreamStatus'], // Traefik
  ['duration', 'ms', 'response_flags'], // Envoy
];
/** nginx's $request_time, under the names that its logs give it. */
const REQUEST_TIME = /^(rt|reqtime|request_time)$/;
const ALSO_IN_MS = /^(apptime|response_time)$/;

export function loggedLatency(columns: Column[]): Table['latency'] {
  const has = (name: string): boolean => columns.some((column) => column.name === name);
  const server = SERVERS.find(([latency, , mark]) => has(latency) && has(mark));
  if (server) return { column: server[0], unit: server[1] };
  // nginx writes seconds to three places. Other programs use the same names for milliseconds.
  function isInSeconds({ name, cells }: Column): boolean {
    const sample = sampleOf(cells).filter((cell) => !isMissing(cell));
    const fitting = sample.filter((cell) => /^\d+(\.\d{1,3})?$/.test(cell));
    const isSmall = median(fitting, Number)! < (ALSO_IN_MS.test(name) ? 1 : 30);
    const isFull = fitting.length === sample.length && sample.length >= Math.min(200, cells.length) / 2;
    return isFull && isSmall && fitting.some((cell) => cell.includes('.'));
  }
  const column = [REQUEST_TIME, ALSO_IN_MS]
    .map((pattern) => columns.find((one) => pattern.test(one.name) && isInSeconds(one)))
    .find(Boolean);
  return column && { column: column.name, unit: 's' };
}

/** A query's rows fall on whole minutes, where calls come at any moment. */
function isOnMinutes({ columns }: Table): boolean {
  const times = columns.find(holdsTimes);
  return !times || readTimes({ ...times, cells: sampleOf(times.cells) }).ms.every((ms) => !(ms % MINUTE_MS));
}

export function requestLog(table: Table): Table | null {
  const outcomes = outcomesOf(table);
  if (!outcomes || hasPercentiles(table)) return null;
  const latencies = table.columns.filter(({ name }) => isLatencyName(name));
  const mayCount = table.columns.filter(
    (column) =>
      mostly(column, isNumber) &&
      !(saysOutcome(column) || holdsTimes(column) || countsRows(column) || latencies.includes(column)) &&
      meaningOf(column.name).role !== 'unrelated',
  );
  const isOfCalls = latencies.length > 0 || table.columns.some(({ name }) => OF_ONE_CALL.test(name));
  // Lines with a level and nothing about a call are a program's events.
  const hasLevel = table.columns.some(({ name }) => /(^|[._])(level|severity)$/i.test(name));
  if (!isOfCalls && hasLevel && !mostly(outcomes.column, isNumber)) return null;
  const saysCount = ({ name }: Column): boolean => meaningOf(name).subject === '' || /count$/i.test(name);
  if (mayCount.length > 0 && (!isOfCalls || mayCount.some(saysCount) || isOnMinutes(table))) return null;
  if (latencies.some(({ name }) => isSummaryName(name))) return null;

  // A program's log has other events between its requests.
  const isRequest = (row: number): boolean =>
    outcomes.column.cells[row] !== '' || outcomes.hasFailed(row) || latencies.some(({ cells }) => cells[row]);
  const calls = table.isMachineWritten && outcomes.unknown.includes('') ? keepRows(table, isRequest) : table;
  const others = rowCount(table) - rowCount(calls);
  const notices = [...table.notices, ...(others ? [`Left out, as not requests: ${plural(others, 'record')}.`] : [])];
  return { ...calls, isLog: true, latency: loggedLatency(calls.columns), notices };
}
