// Each known format by its own rules. The files in samples/written are from k6 1.2, nginx and Artillery 2 themselves.
import { describe, expect, test } from 'vitest';
import {
  byMinute,
  file,
  json,
  jsonLines,
  matrix,
  minute,
  questionOf,
  sample,
  START_MS,
  twice,
} from '#tests/reader-files.ts';
import { readLatencies } from '../read-latencies.ts';
import { readSeries } from '../read-series.ts';

const sum = (values) => values.reduce((total, value) => total + (value || 0), 0);
function totals(files, choices) {
  const { requests, errors } = readSeries([files].flat(), choices);
  return [sum(requests), sum(errors)];
}
const latencies = (given, choices) => [...readLatencies([given], choices).sortedMs];
const TIMES = [START_MS, START_MS + 60_000];

const datadogV2 = (series, values) =>
  json({ data: { type: 'timeseries_response', attributes: { series, times: TIMES, values } } });
const google = (metricKind, byCode) =>
  json({
    timeSeries: Object.entries(byCode).map(([response_code, values]) => ({
      metric: { type: 'run.googleapis.com/request_count', labels: { response_code } },
      metricKind,
      points: values
        .map((value, at) => ({
          interval: { startTime: minute(0), endTime: minute(at + 1) },
          value: { int64Value: `${value}` },
        }))
        .reverse(),
    })),
  });
const flux = (field, value, tag = '') =>
  `#datatype,string,long,dateTime:RFC3339,long,string,string\n,result,table,_time,_value,_field,_measurement${tag && ',host'}\n${[0, 1].map((at) => `,,0,${minute(at)},${value},${field},web${tag}\n`).join('')}\n`;
const cloudWatchPage = (Id, Label, at, value, StatusCode) => ({
  Id,
  Label,
  Timestamps: [minute(at)],
  Values: [value],
  StatusCode,
});

test.for([
  [
    'Datadog v2 by status',
    datadogV2(
      [
        { group_tags: ['status:200'], query_index: 0 },
        { group_tags: ['status:500'], query_index: 0 },
      ],
      [
        [594, 600],
        [12, null],
      ],
    ),
    1206,
    12,
  ],
  [
    'Datadog v2 by unit',
    datadogV2(
      [{ unit: [{ name: 'error' }, null] }, { unit: [{ name: 'hit' }, null] }],
      [
        [6, 6],
        [600, 600],
      ],
    ),
    1200,
    12,
  ],
  ['Google Cloud’s running totals', google('CUMULATIVE', { 200: [100, 694, 1288], 500: [1, 7, 13] }), 1200, 12],
  ['Flux, with a header for each field', file(flux('requests', 600, ',a') + flux('errors', 6)), 1200, 12],
  [
    'InfluxQL',
    json({
      results: [
        {
          statement_id: 0,
          series: [
            { name: 'web', columns: ['time', 'requests', 'errors'], values: [0, 1].map((at) => [minute(at), 600, 6]) },
          ],
        },
      ],
    }),
    1200,
    12,
  ],
  [
    'CloudWatch’s pages, joined',
    json({
      MetricDataResults: [1, 0].flatMap((at) =>
        [
          ['m1', 'Invocations', at, 600],
          ['m2', 'Errors', at, 6],
        ].map((page) => cloudWatchPage(...page, at ? 'PartialData' : 'Complete')),
      ),
    }),
    1200,
    12,
  ],
  ['a load balancer’s 503s', twice('RequestCount,HTTPCode_ELB_5XX_Count,HTTPCode_ELB_503_Count', '596,6,4'), 1200, 12],
  [
    'a load balancer and its targets',
    twice('RequestCount,HTTPCode_ELB_5XX_Count,HTTPCode_Target_5XX_Count', '600,2,4'),
    1200,
    12,
  ],
  [
    'Locust, begun before its first row',
    file(
      'Timestamp,Name,Total Request Count,Total Failure Count\n1773446400,Aggregated,20,1\n1773446401,Aggregated,50,3\n1773446402,Aggregated,80,3',
    ),
    80,
    3,
  ],
  ['k6’s CSV', sample('written/k6.csv'), 12, 5],
  ['k6’s JSON', sample('written/k6.json'), 12, 5],
  ['Artillery', sample('written/artillery.json'), 50, 10],
  ['nginx’s combined log', sample('written/nginx-combined.log'), 20, 4],
  ['nginx’s JSON log', sample('written/nginx-json.log'), 20, 4],
  ['a log and the one before it', [sample('written/nginx-combined.log'), sample('written/nginx-timed.log')], 40, 8],
  [
    'the common log format',
    file(
      '::1 - a [14/Mar/2026:06:00:00 +0100] "GET /\\" 500 HTTP/1.0" 200 -\n::1 - - [14/Mar/2026:06:00:01 +0100] "-" 408 -\n::1 - - [14/Mar/2026:06:00:02 +0100] "GET / HTTP/1.0" 502 9',
    ),
    3,
    1,
  ],
  [
    'a program’s log with other events',
    jsonLines([
      { time: START_MS, msg: 'listening' },
      ...[200, 500].map((statusCode) => ({ time: START_MS + 5, res: { statusCode }, responseTime: 12 })),
    ]),
    2,
    1,
  ],
  ['a log of gRPC calls that all succeed', byMinute('grpc_status,latency_ms', ['0,12', '0,14']), 2, 0],
  [
    'JMeter with no header',
    file('1773446400000,84,a,200,OK,T 1-1,text,true,512\n1773446400100,66,a,500,Oops,T 1-1,text,false,512'),
    2,
    1,
  ],
])('counts the requests and errors in %s', ([, files, requests, errors]) => {
  expect(totals(files)).toEqual([requests, errors]);
});

test('Artillery’s failed capture is not a second request', () => {
  const counters = {
    'http.requests': 10,
    'http.codes.200': 7,
    'http.codes.500': 2,
    'errors.ECONNRESET': 1,
    'errors.Failed capture or match': 2,
  };
  expect(totals(json({ aggregate: { counters }, intermediate: [{ counters, period: `${START_MS}` }] }))).toEqual([
    10, 3,
  ]);
});

test.for([
  ['Caddy', { ts: START_MS / 1000, request: { proto: 'HTTP/2.0' }, duration: 0.12, status: 200 }],
  ['Traefik', { StartUTC: minute(0), Duration: 12e7, OriginDuration: 11e7, DownstreamStatus: 200 }],
  ['Envoy', { start_time: minute(0), duration: 120, response_code: 200, response_flags: '-' }],
])('knows the unit of %s’s log', ([, record]) => {
  expect(latencies(jsonLines([record, record]))).toEqual([120, 120]);
});

test.for([
  ['2.0', 'Shop\t71-0\tREQUEST\t\tpay\t1773468000010\t1773468000011\t1773468000100\t1773468000130\tOK\t '],
  ['2.3', 'REQUEST\tShop\t1\t\tpay\t1773468000010\t1773468000130\tOK'],
  ['3.2', 'REQUEST\t1\t\tpay\t1773468000010\t1773468000130\tKO\tfound 503'],
])('reads the log of Gatling %s', ([, line]) => {
  expect(latencies(file(line))).toEqual([120]);
});

test('nginx’s two logs give the same latencies', () => {
  expect(latencies(sample('written/nginx-timed.log'))).toEqual(latencies(sample('written/nginx-json.log')));
  expect(latencies(sample('written/nginx-timed.log')).at(-1)).toBe(1001);
});

test.for(['csv', 'json'])('a k6 call that timed out connecting is among the slowest, in %s', (kind) => {
  const { sortedMs, timedOutMs } = readLatencies([sample(`written/k6.${kind}`)]);
  expect([...timedOutMs]).toEqual([1000.487432, 1000.487432]);
  // The one that is left was refused at once.
  expect(sortedMs.filter((ms) => ms === 0)).toHaveLength(1);
});

test('a JMeter sampler that only follows one with a like name is no sub-result', () => {
  expect(
    latencies(file('timeStamp,elapsed,label,threadName\n1773446400001,80,Step,T\n1773446400081,20,Step-2,T')),
  ).toEqual([20, 80]);
});

describe('a latency SLO', () => {
  const histogram = (labels, byEdge, write = (perS) => [perS, perS]) =>
    Object.entries(byEdge).map(([le, count]) => [{ ...labels, le }, write(count)]);
  const rates = matrix(histogram({}, { 0.1: 8, 0.25: 9, 0.5: 9.9, '+Inf': 10 }));

  test('takes its good requests from a bucket', () => {
    expect(totals(rates, { slowerThan: 500 })).toEqual([1200, 12]);
    expect(totals(rates, { slowerThan: 100 })).toEqual([1200, 240]);
  });

  test.for([Infinity, 300])('asks for an edge when the threshold is %d', (slowerThan) => {
    const { likeliest, options } = questionOf(readSeries, rates, { slowerThan });
    expect(likeliest).toEqual({ slowerThan: 250 });
    expect(options.slowerThan.map(([ms]) => ms)).toEqual([100, 250, 500]);
  });

  test('reads raw buckets in milliseconds, and a quick failure is bad', () => {
    const __name__ = 'istio_request_duration_milliseconds_bucket';
    const counter = (perMinute) => [0, perMinute, 2 * perMinute];
    const raw = matrix([
      ...histogram({ __name__, code: '200' }, { 250: 594, '+Inf': 598 }, counter),
      ...histogram({ __name__, code: '503' }, { 250: 2, '+Inf': 2 }, counter),
    ]);
    expect(totals(raw, { slowerThan: 250 })).toEqual([1200, 12]);
  });

  test('asks for the unit of edges that could be either', () => {
    expect(questionOf(readSeries, matrix(histogram({}, { 5: 9, 250: 9.5, '+Inf': 10 }))).likeliest.unit).toBe('ms');
  });

  test('counts a request in a log as bad once, if it failed or was slow', () => {
    const log = byMinute('status,latency_ms', ['200,300', '200,301', '500,5', '504,900', '429,5']);
    expect(totals(log, { slowerThan: 300 })).toEqual([5, 3]);
    expect(totals(log, { slowerThan: 300, errors: '429' })).toEqual([5, 3]);
    expect(totals(sample('hard/influx-one-field.csv'), { slowerThan: 100 })).toEqual([20, 5]);
  });

  test('is refused for a file with no latencies', () => {
    expect(() => totals(sample('plain-counts.csv'), { slowerThan: 300 })).toThrow(/needs the buckets/);
    expect(() => totals(sample('unclear/latency-percentiles-not-samples.csv'), { slowerThan: 300 })).toThrow(
      /summaries|needs the buckets/,
    );
    expect(() => totals(twice('requests,errors,latency_ms', '600,6,40'), { slowerThan: 300 })).toThrow(
      /needs the buckets/,
    );
  });
});

test.for(['Zeit;Verfügbarkeit', 'the time of the request;the share of the requests that succeeded, à la ratio'])(
  'short UTF-8 such as %s is read as it was written',
  (header) => {
    const { reading } = readSeries([file(`${header}\n${minute(0)};1\n${minute(1)};1`)], { time: '#1', good: '#1' });
    expect(reading.columns[0].name).toBe(header.split(';')[1]);
  },
);
