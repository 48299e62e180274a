// The alerts' windows and factors, as parameters. The definition and the panel's editor share them.
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { duration, number, type DurationParam, type NumberParam } from '#contract/params.ts';

const span = (label: string, ms: number): DurationParam =>
  duration({
    label,
    default: ms,
    min: SECOND_MS,
    max: 90 * DAY_MS,
    slider: { min: MINUTE_MS, max: 7 * DAY_MS, step: 'log' },
    hidden: true,
  });

const factor = (label: string): NumberParam =>
  number({
    label,
    unit: '×',
    default: Infinity,
    none: 'standard',
    min: 0.01,
    max: 100_000,
    slider: { min: 0.5, max: 50, step: 'log' },
    hidden: true,
  });

export const WINDOW_PARAMS = {
  fastLong: span('Fast page: long window', HOUR_MS),
  fastShort: span('Fast page: short window', 5 * MINUTE_MS),
  fastFactor: factor('Fast page: factor'),
  slowLong: span('Slow page: long window', 6 * HOUR_MS),
  slowShort: span('Slow page: short window', 30 * MINUTE_MS),
  slowFactor: factor('Slow page: factor'),
  ticketLong: span('Ticket: long window', 3 * DAY_MS),
  ticketShort: span('Ticket: short window', 6 * HOUR_MS),
  ticketFactor: factor('Ticket: factor'),
};
