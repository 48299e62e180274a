// How numbers look wherever a person reads them. Always English, so that a build and a browser agree.
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';

const SIGNIFICANT_DIGITS = 15;

/**
 * Every digit, with thousands grouped and binary noise gone.
 * Not `Intl.NumberFormat`, whose first use holds up the page and each new worker for some 20 ms.
 */
export function formatExact(value: number): string {
  if (value < 0) return `−${formatExact(-value)}`;
  if (!Number.isFinite(value)) return value > 0 ? '∞' : 'NaN';
  const [mantissa, exponent] = value.toExponential(SIGNIFICANT_DIGITS - 1).split('e');
  const wholeDigits = Math.max(1, Number(exponent) + 1);
  const digits = ('0'.repeat(Math.max(0, -Number(exponent))) + mantissa!.replace('.', '')).padEnd(wholeDigits, '0');
  const fraction = digits.slice(wholeDigits).replace(/0+$/, '');
  return digits.slice(0, wholeDigits).replace(/\B(?=(\d{3})+$)/g, ',') + (fraction && `.${fraction}`);
}

export function formatCount(value: number): string {
  return formatExact(Math.round(value));
}

/** To `digits` significant figures, but never dropping whole units: 0.0144, 43.7, 59,783. */
export function formatNumber(value: number, digits = 3): string {
  return Math.abs(value) >= 10 ** (digits - 1) ? formatCount(value) : formatExact(Number(value.toPrecision(digits)));
}

/** For axes and tight labels: 950, 1.2k, 28.8M. */
export function formatCompact(value: number): string {
  const [size, suffix] = value >= 1e9 ? [1e9, 'B'] : value >= 1e6 ? [1e6, 'M'] : value >= 1e3 ? [1e3, 'k'] : [1, ''];
  return formatNumber(value / size) + suffix;
}

/** Near 100, `digits` counts in the shortfall, so 99.9999 never shows as 100%. */
export function formatPercent(percent: number, digits = 3): string {
  if (percent <= 90 || percent >= 100) return `${formatNumber(percent, digits)}%`;
  const shortfall = Number(Math.max(1e-12, 100 - percent).toPrecision(digits));
  return `${formatExact(Number((100 - shortfall).toFixed(12)))}%`;
}

export function formatRate(perS: number): string {
  return `${formatNumber(perS)}/s`;
}

/** "1 retry", "3 retries". */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  return `${formatNumber(count)} ${count === 1 ? one : many}`;
}

function twoUnits(smallUnits: number, perLarge: number, large: string, small: string): string {
  const rounded = Math.round(smallUnits);
  const rest = rounded % perLarge;
  return `${formatCount(Math.floor(rounded / perLarge))} ${large}${rest ? ` ${rest} ${small}` : ''}`;
}

/** At most two units: 300 ms, 25.9 s, 43 min 12 s, 36 h 2 min, 3 days 16 h. */
export function formatDuration(ms: number): string {
  if (ms === Infinity) return 'for ever';
  if (ms < 0) return `−${formatDuration(-ms)}`;
  if (ms === 0) return '0 s';
  if (ms < 999.5) return `${formatNumber(ms)} ms`;
  if (ms < 99.95 * SECOND_MS && ms !== MINUTE_MS) return `${formatNumber(ms / SECOND_MS)} s`;
  if (ms < HOUR_MS - 500) return twoUnits(ms / SECOND_MS, 60, 'min', 's');
  if (ms < 2 * DAY_MS) return twoUnits(ms / MINUTE_MS, 60, 'h', 'min');
  return twoUnits(ms / HOUR_MS, 24, 'days', 'h');
}

/** A moment in a run, as precise as a run of `spanMs` deserves: 240 ms, 3.2 s, 1:03, 2:15:00, day 3, 14:00. */
export function formatClock(ms: number, spanMs: number): string {
  if (spanMs < 2 * SECOND_MS) return `${formatCount(ms)} ms`;
  if (spanMs < MINUTE_MS) return `${(ms / SECOND_MS).toFixed(1)} s`;
  const part = (unitMs: number, wrap: number): string => String(Math.floor(ms / unitMs) % wrap).padStart(2, '0');
  if (spanMs < HOUR_MS) return `${Math.floor(ms / MINUTE_MS)}:${part(SECOND_MS, 60)}`;
  if (spanMs < 2 * DAY_MS) return `${Math.floor(ms / HOUR_MS)}:${part(MINUTE_MS, 60)}:${part(SECOND_MS, 60)}`;
  return `day ${Math.floor(ms / DAY_MS) + 1}, ${part(HOUR_MS, 24)}:${part(MINUTE_MS, 60)}`;
}

/** The unit of a metric or a column. The four units of time are all shown as durations. */
export type Unit = 'text' | 'count' | 'number' | '%' | '/s' | '×' | 'ms' | 's' | 'min' | 'h';

/** Null stands for "never". */
export type Cell = number | string | null;

export interface Measure {
  label: string;
  unit: Unit;
  /** Shown for null in place of "never". */
  ifNull?: string;
}

export function formatCell(value: Cell, { unit, ifNull = 'never' }: Measure, digits = 3): string {
  if (typeof value !== 'number') return value ?? ifNull;
  if (unit === 'count') return formatCount(value);
  if (unit === '%') return formatPercent(value, digits);
  if (unit === '/s' || unit === '×') return formatNumber(value, digits) + unit;
  if (unit === 'number' || unit === 'text') return formatNumber(value, digits);
  return formatDuration(value * { ms: 1, s: SECOND_MS, min: MINUTE_MS, h: HOUR_MS }[unit]);
}
