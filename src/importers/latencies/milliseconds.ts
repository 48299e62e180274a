// A column of latencies in milliseconds, whatever unit it was written in.
import { max } from 'd3-array';
import { Refusal } from '#sims/kernel/limits.ts';
import { DAY_MS } from '#sims/math/time.ts';
import { formatDuration } from '#quantities/format.ts';
import type { LatencyChoices, LatencyUnit } from '../choices.ts';
import { quoted, setting } from '../messages.ts';
import { Doubt } from '../question.ts';
import { numberReader } from '../table/numbers.ts';
import { outcomesOf } from '../table/outcomes.ts';
import { mostly, placeOf, type Table } from '../table/table.ts';
import { candidatesOf, isFormatsOwn, type Candidate } from './columns.ts';
import { unitNamed, UNITS } from './names.ts';

const LONGEST_MS = 30 * DAY_MS;
/** The medians at which a bare list is an everyday one in milliseconds. */
const USUAL_MS = { from: 5, to: 2000 };

function unitOf(candidate: Candidate, values: Float64Array, notices: string[]): LatencyUnit {
  const { table, column } = candidate;
  const named = isFormatsOwn(candidate) ? table.latency!.unit : unitNamed(column.name);
  if (named) return named;
  // A tool writes all its times in one unit.
  if (table.latency) return table.latency.unit;
  const usable = values.filter((value) => value >= 0).sort();
  const median = usable[usable.length >> 1] ?? 0;
  const isSeconds = median < USUAL_MS.from && usable.some((value) => value % 1 > 0);
  const unit = isSeconds ? 's' : median >= 1e6 ? 'ns' : median >= 20_000 ? 'us' : 'ms';
  const typical = `a typical call takes ${formatDuration(median * UNITS[unit].ms)}`;
  // curl writes seconds to six places, and before 7.61 to three.
  const isCurl = isSeconds && mostly(column, (cell) => /^(\d+[.,]\d{6}|0[.,]\d{3})$/.test(cell));
  const isUsual = median >= USUAL_MS.from && median <= USUAL_MS.to;
  if (table.columns.length > 1 || !(isCurl || isUsual))
    throw new Doubt(`The file names no unit for its latencies. In ${UNITS[unit].word}, ${typical}.`, { unit });
  notices.push(
    `The list names no unit. Its numbers are taken as ${UNITS[unit].word}, so that ${typical}. If that is wrong, set ${setting('unit', unit === 'ms' ? 's' : 'ms')}.`,
  );
  return unit;
}

/**
 * A call that timed out while connecting is written as 0. It waited for the request's timeout or the dialler's,
 * so at least as long as any call that kept within them.
 */
function withConnectionTimeouts(ms: Float64Array, table: Table): Float64Array {
  const limitMs = table.latency?.connectTimeoutMs;
  const outcomes = limitMs && ms.includes(0) && outcomesOf(table);
  if (!outcomes) return ms;
  const atLeastMs = Math.min(limitMs, max(ms)!);
  return ms.map((value, row) => (value === 0 && outcomes.hasTimedOut(row) ? atLeastMs : value));
}

/** NaN for a row with no latency. */
export function millisecondsOf(
  candidate: Candidate,
  choices: Pick<LatencyChoices, 'unit' | 'decimal'>,
  notices: string[],
): { ms: Float64Array; unitWords: string } {
  const { table, column } = candidate;
  const numeric = candidatesOf([table]).map((one) => one.column);
  const { values, unit: dimension } = numberReader(table, numeric, choices.decimal)(column, notices);
  if (dimension && dimension !== 'duration')
    throw new Refusal(`${quoted(column.name)} holds rates or shares, not latencies. Set ${setting('column')}.`);
  const unit = dimension ? null : UNITS[choices.unit === 'auto' ? unitOf(candidate, values, notices) : choices.unit];
  // To the nanosecond, so that 0.084 s is 84 ms exactly.
  const ms = values.map((value) => Math.round(value * (unit?.ms ?? 1) * 1e6) / 1e6);
  const row = ms.findIndex((value) => value < 0 || value > LONGEST_MS);
  if (row >= 0) {
    throw new Refusal(
      `${quoted(column.cells[row]!)} on ${placeOf(table, row)} is ${ms[row]! < 0 ? 'negative' : 'over the limit of 30 days'}, and cannot be a latency. Correct it, or check ${setting('column')} and ${setting('unit')}.`,
    );
  }
  return { ms: withConnectionTimeouts(ms, table), unitWords: unit?.word ?? 'the unit in each cell' };
}
