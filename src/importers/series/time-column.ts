// Which column holds the times, and what they are.
import { greatest } from 'd3-array';
import { Refusal } from '#sims/kernel/limits.ts';
import type { SeriesChoices } from '../choices.ts';
import { hasPercentiles, summaryOfRun } from '../formats/wrong-kinds.ts';
import { isLatencyName } from '../latencies/names.ts';
import { listed, namedColumns, quoted, setting, strayNotice } from '../messages.ts';
import { isNumber } from '../table/numbers.ts';
import { keepRows, mostly, placeOf, rowCount, sampleOf, type Column, type Table } from '../table/table.ts';
import { isTime, readTimes, type Times } from '../table/times.ts';
import { meaningOf, wordsOf } from './names.ts';

const TIME_NAME =
  /time|date|stamp|epoch|period|bucket|interval|zeit|datum|heure|horodat|fecha|hora|^(data|ora)$|tijd|^tid|aika|czas|время|дата|时间|時刻|時間|日時|日期|^(t|ts|when|day|hours?|min(ute)?s?|sec(ond)?s?|elapsed (s|seconds|minutes))$/;
const CLOCK_ALONE = /^\d\d?:\d\d[\d:.,]* ?([ap]m)? ?(Z|UTC|[+-][\d:]+)?$/i;

const saysTime = ({ name }: Column): boolean => TIME_NAME.test(wordsOf(name)) && !meaningOf(name).role;

/** A counter can be as large as a timestamp, so a plain number needs a name that does not count something. */
export function holdsTimes(column: Column): boolean {
  const isCounting = meaningOf(column.name).role !== null || /^value$/i.test(column.name);
  return mostly(column, isTime) && !(isCounting && !TIME_NAME.test(wordsOf(column.name)) && mostly(column, isNumber));
}

/** Exports pasted side by side each bring their own times, and their rows need not line up. */
export function sideBySide(table: Table): Table[] {
  const { columns } = table;
  const stemOf = ({ name }: Column): string => wordsOf(name).replace(/[ (]*\d+\)?$/, '');
  const starts = columns.flatMap((column, at) =>
    saysTime(column) && stemOf(column) === stemOf(columns[0]!) ? [at] : [],
  );
  const parts = starts.map((start, at) => columns.slice(start, starts[at + 1]));
  const isBlock = ([times, ...rest]: Column[]): boolean => rest.length > 0 && times!.cells.some(isTime);
  if (parts.length < 2 || !parts.every(isBlock)) return [table];
  return parts.map((part) => keepRows({ ...table, columns: part }, (row) => part.some(({ cells }) => cells[row])));
}

/** One column, or a date's and a clock time's, or none. */
export function findTimeColumns({ columns }: Table, chosen: string): Column[] {
  const timed = columns.filter(holdsTimes);
  const names = columns.map(({ name }) => name);
  const picked = chosen ? namedColumns(chosen, names, 'time').map((at) => columns[at]!) : timed;
  const clock =
    timed.find((column) => mostly(column, (cell) => CLOCK_ALONE.test(cell))) ??
    columns.find((column) => /^(hour|hr)$/i.test(column.name) && mostly(column, (cell) => /^\d\d?$/.test(cell)));
  const date = timed.find((column) => mostly(column, (cell) => !/:|^\d{9}/.test(cell)));
  if (clock && date && (picked.includes(clock) || picked.includes(date))) return [date, clock];
  const variety = (column: Column): number => new Set(sampleOf(column.cells)).size * (saysTime(column) ? 1000 : 1);
  const starts = picked.filter(({ name }) => !/\b(end|until|to|stop)\b/.test(wordsOf(name)));
  const column =
    greatest(starts.length > 0 ? starts : picked, variety) ??
    columns.find((other) => saysTime(other) && !isLatencyName(other.name));
  return column ? [column] : [];
}

export function timesOf(table: Table, [main, clock]: Column[], choices: SeriesChoices, notices: string[]): Times {
  const count = rowCount(table);
  if (!main) {
    if (choices.step === Infinity) {
      if (hasPercentiles(table)) throw summaryOfRun(table.file);
      throw new Refusal(
        `No column of ${table.file} holds times; it has ${listed(table.columns.map(({ name }) => name))}. Give each row a time, or if the rows are evenly spaced, set ${setting('step', '1min')}.`,
      );
    }
    const ms = Float64Array.from({ length: count }, (_, row) => row * choices.step);
    return { ms, isLocal: new Uint8Array(count), hasDates: false };
  }
  const column = clock
    ? { ...main, cells: main.cells.map((day, row) => `${day} ${clock.cells[row]!.replace(/^\d\d?$/, '$&:00')}`) }
    : main;
  const rounded = column.cells.find((cell) => /^\d[.,]\d{1,6}e\+?\d+$/i.test(cell));
  if (rounded && new Set(column.cells).size < count / 4) {
    throw new Refusal(
      `A spreadsheet has rounded the times to the likes of ${quoted(rounded)}. Use the export as it came.`,
    );
  }
  const times = readTimes(column, choices, notices);
  const isStray = (ms: number): boolean => !(Math.abs(ms) < 1e13);
  const first = times.ms.findIndex(isStray);
  if (first >= 0) {
    const problem = `${quoted(column.cells[first]!)} in ${quoted(column.name)}, on ${placeOf(table, first)}, is not a time`;
    const advice = `Write times like 2026-03-14 06:30, or check ${setting('time')} and ${setting('dates')}.`;
    notices.push(strayNotice(problem, times.ms.filter(isStray).length, count, advice));
    times.ms = times.ms.map((ms) => (isStray(ms) ? NaN : ms));
  }
  return times;
}
