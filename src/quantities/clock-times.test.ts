import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { formatClock } from './format.ts';
import { count, duration, list, text } from '#contract/params.ts';
import { readValue } from '#contract/values.ts';

const time = duration({ label: 'Time', default: 0, min: 0, max: 400 * DAY_MS });
const events = list({
  label: 'Events',
  rowName: 'event',
  maxRows: 5,
  default: [],
  fields: {
    name: text({ label: 'Name', default: '', maxLength: 9 }),
    at: time,
    length: time,
    size: count({ label: 'Size', default: 1, min: 0, max: 99 }),
  },
});

test.each([
  ['2:00', 2 * MINUTE_MS],
  [' 0:45 ', 45 * SECOND_MS],
  ['90:00', 90 * MINUTE_MS],
  ['1:03.5', 63_500],
  ['1:30:00', 90 * MINUTE_MS],
  ['day 2, 6:00', 30 * HOUR_MS],
])('%s is a duration', (typed, value) => expect(readValue(time, typed)).toEqual({ value }));

test.each(['2:0', '2:60', '1:75:00', '1:00:00:00', '2:00 h', '-2:00'])('%s is refused, with an example', (typed) =>
  expect(readValue(time, typed).problem).toContain('2:00 for two minutes'),
);

test('a moment reads back as a figure wrote it', () => {
  const spans = fc.constantFrom([HOUR_MS - 1, SECOND_MS], [DAY_MS, SECOND_MS], [30 * DAY_MS, MINUTE_MS]);
  const property = fc.property(spans, fc.nat(), ([spanMs, stepMs], steps) => {
    const value = (steps % Math.floor(spanMs / stepMs)) * stepMs;
    expect(readValue(time, formatClock(value, spanMs))).toEqual({ value });
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ['slow:1:00:45s:5', { at: MINUTE_MS, length: 45 * SECOND_MS, size: 5 }],
  ['slow:1:00:2:30:5', { at: MINUTE_MS, length: 150 * SECOND_MS, size: 5 }],
  ['slow:1:30:00:1min', { at: 90 * MINUTE_MS, length: MINUTE_MS, size: 1 }],
  ['slow:1~100:10~100', { at: MINUTE_MS, length: 10 * MINUTE_MS, size: 1 }],
  ['slow:1min:0:30', { at: MINUTE_MS, length: 0, size: 30 }],
])('the row %s is read', (typed, row) => expect(readValue(events, typed).value).toMatchObject([row]));

test('a row whose colons can be shared out in two ways is refused', () => {
  expect(readValue(events, 'slow:1:00:10:00').problem).toContain('two ways');
});
