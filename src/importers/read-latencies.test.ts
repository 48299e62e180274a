import { expect, test } from 'vitest';
import { file, minute, sample } from '#tests/reader-files.ts';
import { readLatencies } from './read-latencies.ts';

function read(given, choices) {
  const { sortedMs, timedOutMs, reading } = readLatencies([typeof given === 'string' ? file(given) : given], choices);
  return { ms: [...sortedMs], timedOutMs: [...timedOutMs], said: reading.notices.join(' ') };
}
const eachLine = (records) => records.map((record) => JSON.stringify(record)).join('\n');
const MS = [120, 150, 900];

test.for([
  '150, 900, 120',
  '120,150,900',
  '120 150 900',
  '0,120 0,150 0,900',
  '0,120000\n0,150000\n0,900000',
  '[120, 150, 900]',
  '120ms\n150000µs\n0.9 s',
  'id,latency_ms\n1,120\n2,150\n3,900',
  'time_namelookup,time_total\n0.004,0.12\n0.003,0.15\n0.004,0.9',
  eachLine(
    MS.flatMap((value) =>
      ['http_req_waiting', 'http_req_duration'].map((metric, at) => ({
        metric,
        type: 'Point',
        data: { time: minute(0), value: value - 1 + at, tags: { status: '200' } },
      })),
    ),
  ),
  eachLine(MS.map((ms) => ({ attack: '', code: 200, timestamp: minute(0), latency: ms * 1e6, bytes_out: 0 }))),
])('reads %j', (text) => {
  expect(read(text).ms).toEqual(MS);
});

test('a bare list is in milliseconds, or seconds if curl wrote it, and the reader can change that', () => {
  expect(read('84\n66')).toMatchObject({ ms: [66, 84], said: expect.stringMatching(/taken as milliseconds/) });
  expect(read('1.500000\n2.500000')).toMatchObject({ ms: [1500, 2500], said: expect.stringMatching(/as seconds/) });
  expect(read('1.5\n2.5', { unit: 'ms' })).toMatchObject({ ms: [1.5, 2.5], said: '' });
});

test('a count beside each latency repeats it', () => {
  expect(read('latency_ms,count\n120,2\n900,1').ms).toEqual([120, 120, 900]);
});

test('failed calls are kept with a notice, or left out', () => {
  const log = 'status,latency_ms\n200,120\n404,150\n503,2\n504,900';
  expect(read(log)).toMatchObject({ ms: [2, ...MS], timedOutMs: [900], said: expect.stringMatching(/1 failed call/) });
  expect(read(log, { failures: 'drop' }).ms).toEqual([120, 150]);
});

test('a pile at the top is taken for a timeout', () => {
  expect(read(`ms\n${'40\n'.repeat(50)}${'1000\n1002\n'.repeat(3)}`).said).toMatch(/6 calls pile up at 1 s/);
});

test('nanoseconds as large as timestamps lose no row', () => {
  expect(read('900000000\n1200000000\n1500000000', { unit: 'ns' }).ms).toEqual([900, 1200, 1500]);
});

test('another column can be chosen', () => {
  expect(read(sample('jmeter-default.jtl'), { column: 'Latency' }).ms.at(-1)).toBe(1200);
  expect(read('a,b\n120,150\n900,', { column: '*', unit: 'ms' }).ms).toEqual(MS);
});

test.for([
  [sample('locust-stats-history.csv'), /summaries|Which of/],
  [sample('prometheus-range-pair-requests.json'), /summaries/],
  ['time,avg latency\n2026-03-14 00:00,40\n2026-03-14 00:01,41', /summaries/],
  [sample('plain-counts.csv'), /series of counts/],
  [sample('hard/access-combined.log'), /no column of latencies.*request_time/],
  ['percentile,latency\n50,40\n99,900', /summaries/],
  ['metric,value\nwaiting,40\nduration,41', /several metrics/],
  ['a,b\n120,150\n900,40', /Which of “a”, “b”/],
  ['latency\n120\n-5', /“-5” on line 3 is negative/],
  ['latency\n120\n0.9 s', /“120”.*has no unit/],
  ['latency_ms,count\n120,3000000', /limit of 2 million/],
])('refuses what is not a list of single calls (%#)', ([given, cause]) => {
  expect(() => read(given)).toThrow(cause);
});
