// Files that read without complaint under a careless rule, and give the wrong numbers.
import { expect, test } from 'vitest';
import { byMinute, file, long, matrix, minute, twice } from '#tests/reader-files.ts';
import { readLatencies } from './read-latencies.ts';
import { readSeries } from './read-series.ts';

const insightsRow = (at) =>
  Object.entries({ 'bin(1m)': minute(at), requests: '600', errors: '6' }).map(([field, value]) => ({ field, value }));

test.for([
  ...['non-2xx', 'status>=400', 'errors excl. 4xx', 'errors (not 404)', 'Nicht erfolgreich', 'Błędy'].map((name) => [
    `errors called ${name}`,
    twice(`requests,${name}`, '600,6'),
  ]),
  ...['non-5xx', 'status<500', 'error-free', 'fehlerfrei'].map((name) => [
    `successes called ${name}`,
    twice(`requests,${name}`, '600,594'),
  ]),
  ['requests that mention errors', twice('requests (incl. errors),errors', '600,6')],
  ['a code beside its class', twice('requests,5xx,503', '600,6,4')],
  ['a running total alongside', byMinute('requests,errors,cumulative errors', ['600,6,6', '600,6,12'])],
  ['a total with an empty label', long('time,region,requests,errors', ['eu,400,6', 'us,200,0', ',600,6'])],
  ['a total that lists its classes', twice('"rq{code=~""2..|5..""}",rq{code="5xx"}', '600,6')],
  ['gRPC’s numbers', long('time,grpc_status_code,count', ['0,590', '5,4', '14,6'])],
  ['gRPC’s numbers, called code', long('time,code,count', ['0,590', '5,4', '14,6'])],
  ['a recording rule', twice('job:http:rate1m{code=200},job:http:rate1m{code=500}', '9.9,0.1')],
  [
    'a pod named like a percentile',
    matrix([
      [{ pod: 'p99', code: '200' }, [9, 9]],
      [{ pod: 'b', code: '200' }, [0.9, 0.9]],
      [{ code: '500' }, [0.1, 0.1]],
    ]),
  ],
  ['rare codes', twice('200,444,540', '590,4,6')],
  ['one less the errors', twice('requests,1 - sum(rate(errors[1m])) / sum(rate(all[1m]))', '600,0.99')],
  ['one less the successes', twice('requests,100 * (1 - sum(rate(good[1m])) / sum(rate(all[1m])))', '600,1')],
  ['a rate times 60', twice('sum(rate(requests[1m]))*60,60 * sum(rate(errors[1m]))', '600,6')],
  ['a count beside a rate', twice('requests/s,error_count', '10,6')],
  ['classes as one digit', twice('rq{response_code_class=2},rq{response_code_class=5}', '594,6')],
  ['span statuses', long('time,status_code,calls', ['STATUS_CODE_UNSET,594', 'STATUS_CODE_ERROR,6'])],
  ['a total among statuses', long('time,status,count', ['200,594', '500,6', 'any,600'])],
  ['rows by a flag', long('time,is_error,count', ['0,594', '1,6'])],
  ['annotated columns', long('#datatype,string,double\n_time,_field,_value', ['requests,600', 'errors,6'])],
  ['Logs Insights', file(JSON.stringify({ results: [0, 1].map(insightsRow) }))],
])('reads 6 errors in 600 requests from %s', ([, given]) => {
  const { requests, errors } = readSeries([given]);
  expect([...requests, ...errors]).toEqual([600, 600, 6, 6]);
});

test('exports side by side keep their own times', () => {
  const rows = [`${minute(0)},600,${minute(2)},6`, `${minute(1)},600,,`, `${minute(2)},600,,`];
  expect([...readSeries([file(['time,requests,time,errors', ...rows].join('\n'))]).errors]).toEqual([0, 0, 6]);
});

test.for([
  ['code', 'OK', 'UNAVAILABLE'],
  ['code', '0', '14'],
  ['Status', 'OK', 'Fehler'],
  ['status', 'up', 'down'],
  ['status', '200', 'HTTP 503'],
  ['result', 'true', 'false'],
  ['error', 'N', 'Y'],
  ['error', 'NaN', 'reset by peer'],
  ['status,error', '200,', ',connection refused'],
])('a log’s %s tells %s from %s, and says so', ([header, good, bad]) => {
  const { errors, reading } = readSeries([
    byMinute(
      `${header},Dauer`,
      [good, bad, good].map((end) => `${end},30`),
    ),
  ]);
  expect([errors[0], errors.reduce((sum, count) => sum + count)]).toEqual([0, 1]);
  expect(Object.fromEntries(reading.facts).Errors).toContain(`where it is “${bad.split(',')[0]}”`);
});

const TEN = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100];
const inTransaction = '"Number of samples in transaction : 2, number of failing samples : 0"';

test.for([
  ['a region that is no unit', 'us-east latency\n120\n150', [120, 150], /names no unit/],
  ['Go’s minutes', '1m2.5s\n300ms', [300, 62_500], /^$/],
  ['a sum with no label', ['ms', ...TEN, 550].join('\n'), TEN, /sum of the rows above it: line 12/],
  ['a word for a timeout', 'ms\n10\n20\ntimeout\n30', [10, 20, 30], /real tail is longer/],
  ['transactions', `elapsed,label,responseMessage\n10,a,OK\n20,b,OK\n30,both,${inTransaction}`, [10, 20], /1 row/],
])('reads latencies from %s', ([, text, ms, said]) => {
  const { sortedMs, reading } = readLatencies([file(text)]);
  expect([...sortedMs]).toEqual(ms);
  expect(reading.notices.join(' ')).toMatch(said);
});

test.for([
  ['a printed summary', 'Summary:\n  Total:\t1.2 secs\n\nLatency distribution:\n  10% in 0.01 secs', /hey -o csv/],
  // These are cut short, so parsing them first would give another refusal.
  ['too many records', `[${'{"ms":1},'.repeat(2_000_200)}`, /limit of 2 million/],
  ['too long a list', `{"ms":[${'1,'.repeat(2_000_200)}`, /limit of 2 million/],
])('refuses %s', ([, text, cause]) => {
  expect(() => readLatencies([file(text)])).toThrow(cause);
});
