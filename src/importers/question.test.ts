// A file that can be read in more than one way gives no result, and its likeliest reading settles it at once.
import { expect, test } from 'vitest';
import { byMinute, file, long, matrix, minute, questionOf, sample, twice } from '#tests/reader-files.ts';
import { runLink } from '#cli/run.ts';
import { readLatencies } from './read-latencies.ts';
import { readSeries } from './read-series.ts';

const rows = (count, make) => Array.from({ length: count }, (_, at) => make(at));

test.for([
  ['no header', file(`${minute(0)},6,600\n${minute(1)},6,600`), /Nothing says what “column 2”, “column 3”/],
  ['an unknown language', twice('ceisiadau,gwallau', '600,6'), /Nothing says/],
  ['two nameless files', [matrix([[{}, [0.1, 0.1]]], 'a.json'), matrix([[{}, [10, 10]]], 'a.json')], /“a.json \(2\)”/],
  ['two kinds of error', twice('requests,timeouts,5xx', '600,2,6'), /some of the same requests/],
  ['last week alongside', twice('requests,requests (last week),errors,errors (last week)', '600,700,6,7'), /same/],
  ['some of the requests alongside', twice('requests,slow requests,errors', '600,50,6'), /same requests/],
  ['a maximum alongside', twice('requests,errors_sum,errors_max', '600,6,4'), /same requests/],
  ['errors of something else', twice('requests,handshakes_failed', '600,6'), /about the same requests/],
  ['errors of another job', twice('requests{job=a},errors{job=b}', '600,6'), /about the same requests/],
  ['one status beside plain errors', twice('requests_200,errors', '594,6'), /only those with one status/],
  ['the 2xx of a total', twice('requests,2xx', '600,594'), /even a redirect or a 404/],
  ['a blank status', long('time,status,count', ['200,574', ',20', '500,6']), /Nothing says/],
  ['a unit on the requests alone', twice('requests,errors', '10 req/s,0.1'), /“errors” names no unit/],
  ['successes that may be a share', twice('requests,success', '600,99'), /far less than the requests/],
  ['k6’s share of failures', twice('http_reqs,http_req_failed', '600,0.01'), /a fraction/],
  ['a rate of errors', twice('requests,error_rate', '600,0.01'), /a fraction.*a percentage/],
  [
    'running totals',
    byMinute(
      'requests,errors',
      rows(20, (at) => `${1.2e9 + 600 * at},${40 + 6 * at}`),
    ),
    /rising/,
  ],
  ['rows that share a time', long('time,requests,errors', ['200,2', '400,4']), /different values for the same time/],
  ['time with no unit', file('time,requests,errors\n0,600,6\n60,600,6'), /in what unit/],
])('asks about %s, and offers 6 errors in 600 requests', ([, files, doubt]) => {
  const { doubts, likeliest } = questionOf(readSeries, files);
  expect(doubts.join(' ')).toMatch(doubt);
  const { requests, errors } = readSeries([files].flat(), likeliest);
  expect([requests[0], errors[0]]).toEqual([600, 6]);
});

test.for([
  ['requests_200_servers,errors', '600,6'],
  ['requests_500_servers,errors_500_servers', '600,6'],
  ['web_201_requests,web_201_errors', '600,6'],
  ['100,250,500,+Inf', '500,550,590,600'],
])('does not take the numbers in %s for statuses unasked', ([header, row]) => {
  expect(questionOf(readSeries, twice(header, row)).columns).toHaveLength(row.split(',').length);
});

test('a question shows each column’s first rows, outline and likeliest role', () => {
  const { rows, columns } = questionOf(readSeries, byMinute('a,"b, c"', ['600,6', '700,', '500,9', '800,1']));
  expect(rows).toEqual({ heading: 'Time', names: ['00:00', '00:01', '00:02'] });
  expect(columns).toEqual([
    { name: 'a', key: 'a', use: 'requests', firstCells: ['600', '700', '500'], outline: [600, 700, 500, 800] },
    { name: 'b, c', key: '#2', use: 'errors', firstCells: ['6', '', '9'], outline: [6, null, 9, 1] },
  ]);
});

test('the keys that the command line prints settle every doubt at once', async () => {
  const files = [sample('hard/nginx-status-counters.json')];
  const { message, doubts } = questionOf(readSeries, files);
  expect(doubts).toHaveLength(2);
  const { metrics } = await runLink(`backtest#${message.split(' ').at(-1)}`, files);
  expect(metrics).toMatchObject({ requests: 1150, errors: 2 });
});

test('the likeliest reading of traffic alone never says that nothing failed', () => {
  const files = [twice('foo', '600')];
  expect(readSeries(files, questionOf(readSeries, files).likeliest).errors).toBeNull();
});

test('a log’s statuses are asked about when they are not known, and any of them can be made an error', () => {
  const odd = [byMinute('status', ['0', '1', '0'])];
  expect(readSeries(odd, questionOf(readSeries, odd).likeliest).errors.reduce((a, b) => a + b)).toBe(1);
  const { errors } = readSeries([byMinute('status', ['200', '429', '500'])], { errors: 'failed, 429' });
  expect(errors.reduce((a, b) => a + b)).toBe(2);
});

const TEN = rows(10, (at) => 10 * (at + 1));

test.for([
  ['no unit in a table', 'id,latency\n1,120\n2,150', { unit: 'ms' }],
  ['an unusual list', '1.5\n2.5', { unit: 's' }],
  ['nameless columns', '200 0.120\n200 0.150\n200 0.900', { column: 'column 2', unit: 's' }],
  ['two latencies', 'db_latency_ms,duration_ms\n20,120\n30,150', { column: 'db_latency_ms' }],
  ['a row for each run', 'workers,rps,latency_ms\n8,400,120\n16,700,150', { column: 'latency_ms' }],
  ['a list of something else', 'temperature\n20\n21', { column: 'temperature' }],
  ['a count beside', 'latency_ms,requests,host\n120,40,a\n150,50,b', { column: 'latency_ms' }],
  ['a dashboard', ['Time,latency', ...TEN.map((ms, at) => `${minute(at)},${ms} ms`)].join('\n'), { column: 'latency' }],
  ['a clock', ['elapsed_s,host', ...TEN.map((s) => `${s},a`)].join('\n'), { column: 'elapsed_s' }],
  ['ping', TEN.map((ms) => `64 bytes from host: time=${ms} ms`).join('\n'), { column: 'column 1', unit: 'ms' }],
])('asks about latencies with %s', ([, text, likeliest]) => {
  expect(questionOf(readLatencies, file(text)).likeliest).toEqual(likeliest);
  expect(readLatencies([file(text)], likeliest).sortedMs.length).toBeGreaterThan(1);
});
