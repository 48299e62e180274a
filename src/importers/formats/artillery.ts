// The report of `artillery run --output`, versions 1 and 2. A request that got no answer has no code, only an error.
import { median, pairs, rollups, sum } from 'd3-array';
import { Refusal } from '#sims/kernel/limits.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { formatCount } from '#quantities/format.ts';
import { listed } from '../messages.ts';
import { cellOf, fields, items, seriesPart, type Fields, type Part } from './json.ts';

type Counts = [name: string, count: number][];

const USUAL_PERIOD_MS = 10 * SECOND_MS;
const NETWORK_ERROR = /^(E[A-Z_]+|[A-Z]+(_[A-Z]+)+)$|timeout|socket hang up|fetch failed/;

const timeMsOf = (time: unknown): number => Number(time) || Date.parse(cellOf(time));
const total = (counts: Counts): number => sum(counts, ([, count]) => count);

function countsOf(report: Fields): { codes: Counts; errors: Counts; sent: number } {
  const entries = (value: unknown): Counts =>
    Object.entries(fields(value)).map(([name, count]) => [name, Number(count)]);
  if (!report.counters || report.codes)
    return { codes: entries(report.codes), errors: entries(report.errors), sent: Number(fields(report.rps).count) };
  const counters = entries(report.counters);
  const under = (prefix: RegExp): Counts =>
    counters.filter(([name]) => prefix.test(name)).map(([name, count]) => [name.replace(prefix, ''), count]);
  return {
    codes: under(/^(engine\.)?http\.codes\./),
    errors: under(/^errors\./),
    sent: total(under(/^(engine\.)?http\.requests$/)),
  };
}

export function artillery(json: unknown): Part[] | null {
  const { aggregate, intermediate } = fields(json);
  if (!aggregate || !intermediate) return null;
  const whole = countsOf(fields(aggregate));
  const reports = items(intermediate).map(fields);
  if (reports.length === 0 || !(whole.sent > 0 || whole.codes.length > 0))
    throw new Refusal('This Artillery report has no HTTP requests over time. Only its HTTP engine is read.');

  // A failed capture or expectation is an error too, but of a request that already has a code.
  const areAllUnanswered = total(whole.errors) <= whole.sent - total(whole.codes);
  const isUnanswered = ([name]: Counts[number]): boolean => areAllUnanswered || NETWORK_ERROR.test(name);
  // Version 2 stamps a period at its start, and version 1 at its end.
  const isStartStamped = reports[0]!.period !== undefined;
  const periods = rollups(
    reports,
    (alike) => alike.map(countsOf),
    ({ period, timestamp }) => timeMsOf(period ?? timestamp),
  ).sort(([a], [b]) => a - b);
  const gapMs = periods.length > 2 && !isStartStamped ? median(pairs(periods, ([a], [b]) => b - a))! : USUAL_PERIOD_MS;
  const stepMs = Math.max(1, Math.round(gapMs / SECOND_MS)) * SECOND_MS;
  const times = periods.map(([ms]) => (isStartStamped ? ms : ms - stepMs));
  const countWhere = (isCounted: (code: string) => boolean): number[] =>
    periods.map(([, alike]) =>
      sum(
        alike,
        ({ codes, errors }) => total(codes.filter(([code]) => isCounted(code))) + total(errors.filter(isUnanswered)),
      ),
    );
  const [requests, errors] = [countWhere(() => true), countWhere((code) => code.startsWith('5'))];

  const others = whole.errors.filter((error) => !isUnanswered(error)).map(([name]) => name);
  const missing = total(whole.codes) + total(whole.errors.filter(isUnanswered)) - sum(requests);
  const notices = [
    others.length > 0 && `Not counted as errors, since they are not of the network or a 5xx: ${listed(others)}.`,
    missing > 0 && `The report’s periods hold ${formatCount(missing)} fewer requests than its summary.`,
  ].filter((notice) => notice !== false);
  return [
    seriesPart('Artillery', 'responses and network errors', times, requests, { role: 'requests' }),
    seriesPart('Artillery', '5xx and network errors', times, errors, { role: 'errors' }),
  ].map((part) => ({ ...part, amount: 'count', stepMs, notices }));
}
