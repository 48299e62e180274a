// A column of times, however they are spelt.
import { extent, least, min } from 'd3-array';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import type { SeriesChoices } from '../choices.ts';
import { quoted, setting } from '../messages.ts';
import { Doubt } from '../question.ts';
import { readDate, type Readings } from './calendar.ts';
import type { Column } from './table.ts';
import { offsetNamed } from './zone.ts';

export interface Times {
  /** NaN for a cell that is not a time. */
  ms: Float64Array;
  /** 1 where the cell names no zone, so that `ms` is what a local clock showed. */
  isLocal: Uint8Array;
  /** False for clock times alone, or time elapsed. They count from 0. */
  hasDates: boolean;
}

interface Stamp {
  /** Null for a clock time alone. */
  date: Readings | null;
  clockMs: number;
  offsetMs: number | null;
}

const EPOCH = /^(\d{9,19}([.,]\d+)?|\d[.,]\d+e\+?(09|9|1\d)|1([,. '’\u00a0\u202f]\d{3}){3,6})$/i;
const COMPACT = /^(20\d{6})[T_ -]?(\d\d)(\d\d)(\d\d)?(Z|[+-]\d{4})?$/;
const ISO = /^(\d{4}[-/]\d\d[-/]\d\d)[T ](\d\d):(\d\d):(\d\d(?:\.\d+)?)(Z|[+-]\d\d:\d\d)?$/;
const CLOCK =
  /(?:(上午|下午|午前|午後|오전|오후) ?)?(?<!\d)(\d\d?)(?::|h ?|時)(\d\d)(?:(?::|分)(\d\d(?:[.,]\d+)?))?(?!\d)(?: ?([ap])\.? ?m\b\.?)?/i;
const DOTTED_CLOCK = /(?<=\d{2}[ T,]+(?:klo )?)(\d\d?)\.(\d\d)(?:\.(\d\d))?$/;
const ZONE = /^ ?(?:(?:UTC|GMT)? ?[+−-]\d\d?(?::?\d\d)?(?: [A-Z]{3,5})?|Z|[A-Z]{3,5}\b)(?: ?[([].*[)\]])?/;
/** Days from a spreadsheet's day 0 to 1970. */
const SPREADSHEET_EPOCH_DAYS = 25_569;
const ELAPSED_UNITS = {
  ms: { ms: 1, pattern: /\b(ms|millis)/i },
  s: { ms: SECOND_MS, pattern: /\b(s|secs?|seconds?)\b/i },
  min: { ms: MINUTE_MS, pattern: /\bmin(ute)?s?\b/i },
  h: { ms: HOUR_MS, pattern: /\b(h|hours?)\b/i },
  d: { ms: DAY_MS, pattern: /\bdays?\b/i },
};

const EPOCH_DAY = { dayFirst: 0, monthFirst: 0, yearFirst: 0 };

function epochStamp(cell: string): Stamp | null {
  const isGrouped = /^1\D\d{3}\D\d{3}/.test(cell);
  const value = Number(isGrouped ? cell.replace(/\D/g, '') : cell.replace(',', '.'));
  // Seconds, milliseconds, microseconds or nanoseconds: only one of them gives a year from 2001 to 2065.
  const ms = [value * 1000, value, value / 1000, value / 1e6].find((guess) => guess >= 1e12 && guess < 3e12);
  return ms === undefined ? null : { date: EPOCH_DAY, clockMs: Math.round(ms), offsetMs: 0 };
}

function readStamp(cell: string, dateOf: (text: string) => Readings | null): Stamp | null {
  if (/^1\d{9}(\d{3})?$/.test(cell)) return { date: EPOCH_DAY, clockMs: Number(cell.padEnd(13, '0')), offsetMs: 0 };
  const parts = ISO.exec(cell) ?? COMPACT.exec(cell);
  const known = parts && dateOf(parts[1]!);
  if (known && Number(parts[2]) < 24 && Number(parts[3]) < 60) {
    const clockMs = Math.round(((Number(parts[2]) * 60 + Number(parts[3])) * 60 + Number(parts[4] ?? 0)) * 1000);
    return { date: known, clockMs, offsetMs: parts[5] ? offsetNamed(parts[5]) : null };
  }
  if (EPOCH.test(cell)) return epochStamp(cell);
  if (/[０-９]/.test(cell)) return readStamp(cell.normalize('NFKC'), dateOf);
  if (cell.length < 4 || cell.length > 80 || !/\d/.test(cell)) return null;

  const text = cell
    .normalize('NFKC')
    .replace(/(?<=\/\d{4}):/, ' ')
    .replace(DOTTED_CLOCK, (_, hour, minute, second = '00') => `${hour}:${minute}:${second}`);
  const clock = CLOCK.exec(text);
  if (!clock) {
    const date = /^[\d.,]*$/.test(text) && !/^(20\d{6}|\d\d?\.\d\d?\.\d+)$/.test(text) ? null : dateOf(text);
    return date && { date, clockMs: 0, offsetMs: null };
  }
  const [whole, halfBefore, hour, minute, second = '0', halfAfter] = clock;
  const half = halfBefore ?? halfAfter;
  const hours = half ? (Number(hour) % 12) + (/p|下|後|후/i.test(half) ? 12 : 0) : Number(hour);
  const seconds = Number(second.replace(',', '.'));
  const clockMs = Math.round(((hours * 60 + Number(minute)) * 60 + seconds) * 1000);
  if (clockMs > DAY_MS || Number(minute) > 59 || seconds >= 61) return null;
  const after = text.slice(clock.index + whole.length);
  const zone = ZONE.exec(after)?.[0] ?? '';
  const rest = `${text.slice(0, clock.index).replace(/(?<=\d)T$/, '')} ${after.slice(zone.length)}`.trim();
  const date = rest === '' ? null : dateOf(rest);
  return rest !== '' && !date ? null : { date, clockMs, offsetMs: offsetNamed(zone) };
}

export const isTime = (cell: string): boolean => readStamp(cell, readDate) !== null;

function chooseOrder(dates: Map<string, Readings | null>, isTwelveHour: boolean, notices: string[]): keyof Readings {
  const known = [...dates].filter(([, date]) => date) as [string, Readings][];
  const days = (order: keyof Readings): number[] => known.map(([, date]) => date[order]);
  const unread = (order: keyof Readings): number => days(order).filter(Number.isNaN).length;
  // Likeliest first. Nobody writes the month first with points.
  const isDotted = known.some(([text]) => /\d\. ?\d/.test(text));
  const orders: (keyof Readings)[] = isDotted
    ? ['dayFirst', 'yearFirst']
    : isTwelveHour
      ? ['monthFirst', 'dayFirst', 'yearFirst']
      : ['dayFirst', 'monthFirst', 'yearFirst'];
  const possible = orders.filter((order) => unread(order) === min(orders, unread));
  // Rows are likelier to be on days in a row than on the same day of months in a row.
  const order = least(possible, (candidate: keyof Readings) => {
    const [first = 0, last = 0] = extent(days(candidate));
    return last - first;
  })!;
  const spelt = (ms: number): string =>
    new Date(ms).toLocaleDateString('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
  for (const other of possible) {
    const [text, date] = known.find(([, readings]) => Math.abs(readings[order] - readings[other]) > 0) ?? [];
    if (!date) continue;
    notices.push(
      `${quoted(text!)} is taken as ${spelt(date[order])}. If it is ${spelt(date[other])}, set ${setting('dates', other)}.`,
    );
    break;
  }
  return order;
}

/** Plain numbers under a heading that says time: a spreadsheet's day numbers, or time elapsed. */
function readCountedTimes({ name, cells }: Column, elapsed: SeriesChoices['elapsed']): Times {
  const numbers = Float64Array.from(cells, (cell) => (cell === '' ? NaN : Number(cell.replace(',', '.'))));
  const named = Object.values(ELAPSED_UNITS).find(({ pattern }) => pattern.test(name.replaceAll('_', ' ')));
  const unitMs = (elapsed === 'auto' ? named : ELAPSED_UNITS[elapsed])?.ms;
  const isSerial = numbers.every((days) => !(days < 36_526 || days > 73_050)) && (unitMs ?? DAY_MS) === DAY_MS;
  if (isSerial) {
    const ms = numbers.map((days) => Math.round((days - SPREADSHEET_EPOCH_DAYS) * 86_400) * SECOND_MS);
    return { ms, isLocal: new Uint8Array(ms.length).fill(1), hasDates: true };
  }
  if (!unitMs) throw new Doubt(`${quoted(name)} counts time, but in what unit?`, { elapsed: 's' });
  const ms = numbers.map((count) => Math.round(count * unitMs));
  return { ms, isLocal: new Uint8Array(cells.length), hasDates: false };
}

export function readTimes(
  column: Column,
  { dates: chosenOrder = 'auto', elapsed = 'auto' }: Partial<SeriesChoices> = {},
  notices: string[] = [],
): Times {
  const { cells } = column;
  const dates = new Map<string, Readings | null>();
  function dateOf(text: string): Readings | null {
    if (!dates.has(text)) dates.set(text, readDate(text));
    return dates.get(text)!;
  }
  const ms = new Float64Array(cells.length).fill(NaN);
  const isLocal = new Uint8Array(cells.length);
  const days: (Readings | null)[] = [];
  let [dated, undated] = [0, 0];
  let stamp: Stamp | null = null;
  cells.forEach((cell, row) => {
    if (cell !== cells[row - 1]) stamp = readStamp(cell, dateOf);
    days.push(stamp?.date ?? null);
    if (!stamp) return;
    ms[row] = stamp.clockMs - (stamp.offsetMs ?? 0);
    isLocal[row] = stamp.offsetMs === null && stamp.date ? 1 : 0;
    if (stamp.date) dated++;
    else undated++;
  });
  if (dated + undated === 0 && cells.length > 0) return readCountedTimes(column, elapsed);
  if (undated > dated) {
    // With no dates, a clock that goes back by half a day or more has passed midnight.
    let lastMs = ms.find(Number.isFinite)!;
    ms.forEach((clockMs, row) => {
      if (!Number.isNaN(clockMs)) lastMs = ms[row] = clockMs + DAY_MS * Math.round((lastMs - clockMs) / DAY_MS);
    });
    return { ms, isLocal, hasDates: false };
  }
  const order = chosenOrder === 'auto' ? chooseOrder(dates, /[ap]\.?m\b/i.test(cells[0]!), notices) : chosenOrder;
  days.forEach((day, row) => (ms[row]! += day?.[order] ?? NaN));
  return { ms, isLocal, hasDates: true };
}
