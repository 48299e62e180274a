import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDuration, formatExact, formatNumber, formatPercent } from '#quantities/format.ts';
import { count, duration, list, number, percent, rate, text, toggle } from './params.ts';
import { nearestAllowed, readValue, writeValue } from './values.ts';

const PARAMS = {
  percent: percent({ label: 'Target', default: 99 }),
  rate: rate({ label: 'Load', default: 1, min: 0, max: 1e9 }),
  count: count({ label: 'Workers', default: 1, min: 1, max: 1e6, none: 'no limit' }),
  small: number({ label: 'K', default: 2, min: 1, max: 10 }),
  time: duration({ label: 'Timeout', default: 1, min: 0, max: 4e10 }),
};

test.for([
  ['percent', '99,9', 99.9],
  ['percent', '99.9 %', 99.9],
  ['percent', '99,999', 99.999],
  ['percent', '99.900', 99.9],
  ['percent', '９９．９％', 99.9],
  ['rate', '1.2k', 1200],
  ['rate', '60,000', 60_000],
  ['rate', '60 000', 60_000],
  ['rate', '1,234.5', 1234.5],
  ['rate', '1.234,5', 1234.5],
  ['rate', '1,000,000', 1e6],
  ['rate', '320 req/s', 320],
  ['rate', '320 requests per second', 320],
  ['rate', '600/min', 10],
  ['rate', '80rps', 80],
  ['time', '21 min, 36 s', 1_296_000],
  ['time', '21 minutes and 36 seconds', 1_296_000],
  ['time', '21 min. 36 s', 1_296_000],
  ['time', '1 h,30 min', 5_400_000],
  ['rate', '1e3', 1000],
  ['rate', '0,500', 0.5],
  ['count', '4,000', 4000],
  ['count', 'No limit', Infinity],
  ['small', '1,500', 1.5],
  ['time', '300ms', 300],
  ['time', '1.5 h', 5_400_000],
  ['time', '10min', 600_000],
  ['time', '30 days', 2_592_000_000],
  ['time', '1h 30m', 5_400_000],
  ['time', '43 min 12 s', 2_592_000],
  ['time', '1,5 s', 1500],
  ['time', '1.1s', 1100],
  ['time', '250 µs', 0.25],
  ['time', '0', 0],
])('%s reads "%s" as %d', ([kind, typed, value]) => {
  expect(readValue(PARAMS[kind], typed)).toEqual({ value });
});

test.for([
  ['percent', 'banana', /not a number/],
  ['percent', '101', /between 0% and 100%/],
  ['percent', '', /needs a value/],
  ['rate', '60.000', /could mean 60 or 60000/],
  ['rate', '1,2,3', /not a number/],
  ['rate', '1 2', /not a number/],
  ['rate', '-5', /between/],
  ['rate', '5 ms', /not a number/],
  ['rate', '0x10', /not a number/],
  ['rate', '1e999', /limit/],
  ['count', '2.5', /whole number/],
  ['time', '30', /needs a unit/],
  ['time', '3 parsecs', /not a length of time/],
  ['time', 'none', /not a length of time/],
  ['time', '1'.repeat(5000), /too long/],
])('%s refuses "%s" and names the cause', ([kind, typed, cause]) => {
  expect(readValue(PARAMS[kind], typed).problem).toMatch(cause);
});

test('whatever is written is read back the same', async () => {
  const rows = list({
    label: 'Rows',
    rowName: 'row',
    maxRows: 5,
    default: [],
    fields: {
      name: text({ label: 'Name', default: 'x', maxLength: 30 }),
      time: PARAMS.time,
      rate: PARAMS.rate,
      on: toggle({ label: 'On', default: false }),
    },
  });
  const amount = fc.oneof(fc.double({ min: 0, max: 1e9, noNaN: true }), fc.nat(100_000), fc.constant(1));
  const row = fc.record({
    name: fc.string({ unit: fc.constantFrom(...'x:;~01 é') }),
    time: amount,
    rate: amount,
    on: fc.boolean(),
  });
  const property = fc.property(fc.array(row, { maxLength: 5 }), (given) => {
    const value = nearestAllowed(rows, given);
    expect(readValue(rows, writeValue(rows, value))).toEqual({ value });
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

test('what people read has no floating-point noise, and never rounds up to 100%', () => {
  expect([formatNumber(0.1 + 0.2), formatNumber(0.014400000000000001), formatNumber(59783.4)]).toEqual([
    '0.3',
    '0.0144',
    '59,783',
  ]);
  expect([99.9, 99.9999, 99.5009990005, 100].map((value) => formatPercent(value))).toEqual([
    '99.9%',
    '99.9999%',
    '99.501%',
    '100%',
  ]);
});

test('a duration does not wrap at a day', () => {
  expect([2162 * 60_000, 25_920, 2_592_000, 999.7, 5 * 86_400_000].map(formatDuration)).toEqual([
    '36 h 2 min',
    '25.9 s',
    '43 min 12 s',
    '1 s',
    '5 days',
  ]);
});

test('exact numbers are written as Intl writes them', () => {
  const intl = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 15 });
  const decimals = fc.tuple(fc.integer({ min: -1e15 + 1, max: 1e15 - 1 }), fc.integer({ min: -30, max: 15 }));
  const values = fc.oneof(
    decimals.map(([digits, exponent]) => Number(`${digits}e${exponent}`)),
    fc.constantFrom(0.1 + 0.2, 999.9999999999999, Infinity, -Infinity, NaN),
  );
  fc.assert(
    fc.property(values, (value) => formatExact(value) === intl.format(value).replace('-', '−')),
    { seed: 1, numRuns: 2000 },
  );
  expect(formatExact(-0)).toBe('0');
});
