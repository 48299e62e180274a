// The rules meet series as real exporters write them. Nothing here comes from the widget's own unit test.
import { expect, test } from 'vitest';
import { play } from '#tests/play.ts';
import { sampleOf } from '#tests/depth.ts';
import { PASSED, perMillion, queryTest, withPromtool } from '#tests/promtool.ts';

const RISING = '0+600x30';
const FLAT = '0x30';
const asYaml = (series) => JSON.stringify(Object.entries(series).map(([series, values]) => ({ series, values })));
const alerts = (minute, labels, count) => [minute, `count(ALERTS{alertstate="firing", ${labels}})`, count];
const PAGES = alerts(20, 'severity="page"', 2);
const QUIET = alerts(20, '', null);
const only = (name) => [alerts(20, `alertname="${name}"`, 1), alerts(20, '', 1)];

/** A link's keys, the statuses that are no fault of the service, and those that are. */
const EXPORTERS = [
  ['metric=http_requests_total&status=code', ['200', '304', '404'], ['500', '503']],
  ['metric=nginx_requests_total&status=status', ['2xx', '4xx'], ['5xx']],
  [
    'metric=grpc_server_handled_total&status=grpc_code',
    ['OK', 'NotFound', 'ResourceExhausted'],
    ['Unavailable', 'Unknown'],
  ],
  ['metric=grpc_server_handled_total&status=code', ['OK', 'INVALID_ARGUMENT'], ['INTERNAL']],
  ['metric=grpc_server_call_duration_seconds_count&status=grpc_status', ['OK'], ['DEADLINE_EXCEEDED']],
  ['metric=rpc_server_duration_milliseconds_count&status=rpc_grpc_status_code', ['0', '5'], ['14']],
  ['metric=envoy_cluster_upstream_rq_xx&status=envoy_response_code_class', ['2', '4'], ['5']],
  ['metric=envoy_cluster_upstream_rq&status=envoy_response_code', ['200'], ['504']],
  ['metric=http_server_requests_seconds_count&status=outcome', ['SUCCESS', 'CLIENT_ERROR'], ['SERVER_ERROR']],
  ['metric=http_requests_total&status=code&bad=5xx, 429', ['200', '404'], ['429', '502']],
  ['metric=jobs_total&status=result&bad=!ok', ['ok'], ['gave_up']],
];

const histogram = (name, labels, count, buckets) => ({
  [`${name}_count{job="checkout", ${labels}}`]: count,
  ...Object.fromEntries(
    Object.entries({ ...buckets, '+Inf': count }).map(([le, values]) => [
      `${name}_bucket{job="checkout", le="${le}", ${labels}}`,
      values,
    ]),
  ),
});
const http = (labels, count, buckets) => histogram('http_request_duration_seconds', labels, count, buckets);

withPromtool(({ major, check }) => {
  async function outcome(keys, series, queries) {
    const run = await play(`alert-rules#${keys}`);
    return check(run, queryTest(run, asYaml(series), queries));
  }

  test.for(sampleOf(EXPORTERS))(
    'a total outage pages and a healthy service does not: %s',
    async ([keys, good, bad]) => {
      const { metric, status } = Object.fromEntries(new URLSearchParams(keys));
      const seriesOf = (rising) =>
        Object.fromEntries(
          [...good, ...bad].map((value) => [
            `${metric}{job="checkout", ${status}="${value}"}`,
            rising.includes(value) ? RISING : FLAT,
          ]),
        );
      expect(await outcome(keys, seriesOf(good), [QUIET, perMillion(20, '5m', 0)])).toEqual(PASSED);
      for (const value of bad)
        expect(await outcome(keys, seriesOf([value]), [PAGES, perMillion(20, '5m', 1e6)]), value).toEqual(PASSED);
    },
  );

  test('a status label by another name opens a ticket', async () => {
    const series = { 'http_requests_total{job="checkout", status="503"}': RISING };
    expect(await outcome('', series, only('RequestMetricMissing'))).toEqual(PASSED);
  });

  test('OpenTelemetry’s buckets have no 300 ms: a ticket says so, and only failures page', async () => {
    const healthy = http('code="200"', RISING, { 0.25: RISING, 0.5: RISING });
    expect(await outcome('preset=latency', healthy, only('LatencyBucketMissing'))).toEqual(PASSED);
    const failing = http('code="503"', RISING, { 0.25: RISING, 0.5: RISING });
    expect(await outcome('preset=latency', failing, [PAGES])).toEqual(PASSED);
  });

  test.for(['1', '1.0'])('a bound of one second may be written le="%s"', async (le) => {
    expect(await outcome('latency=1s', http('code="200"', RISING, { [le]: RISING }), [QUIET])).toEqual(PASSED);
    const slow = http('code="200"', RISING, { [le]: FLAT, 10: RISING, '10.0': RISING });
    expect(await outcome('latency=1s', slow, [PAGES])).toEqual(PASSED);
  });

  test.for([
    [
      'on one instance of two',
      { ...http('code="200", pod="a"', RISING, { 1: RISING }), ...http('code="200", pod="b"', RISING, {}) },
    ],
    ['only after a release', http('code="200"', '0+600x14 0+600x15', { 1: '_x15 0+600x15' })],
    ['only until a rollback', http('code="200"', RISING, { 1: '0+600x14 stale' })],
  ])('a bucket that exists %s makes no request bad', async ([, series]) => {
    const queries = Array.from({ length: 20 }, (_, minute) => perMillion(10 + minute, '5m', 0));
    expect(await outcome('latency=1s', series, queries)).toEqual(PASSED);
  });

  test('gRPC’s histogram has no status, so failures come from the counter', async () => {
    const keys =
      'metric=grpc_server_handled_total&status=grpc_code&histogram=grpc_server_handling_seconds&latency=250ms';
    const series = (code, inTime) => ({
      [`grpc_server_handled_total{job="checkout", grpc_code="${code}"}`]: RISING,
      ...histogram('grpc_server_handling_seconds', '', RISING, { 0.25: inTime }),
    });
    expect(await outcome(keys, series('OK', RISING), [QUIET])).toEqual(PASSED);
    expect(await outcome(keys, series('Unavailable', RISING), [PAGES])).toEqual(PASSED);
    expect(await outcome(keys, series('Unavailable', FLAT), [perMillion(20, '5m', 1e6)])).toEqual(PASSED);
  });

  test('Envoy’s histogram is in milliseconds', async () => {
    const keys =
      'metric=envoy_cluster_upstream_rq_xx&status=envoy_response_code_class&histogram=envoy_cluster_upstream_rq_time&latency=500ms';
    const series = (inTime) => ({
      'envoy_cluster_upstream_rq_xx{job="checkout", envoy_response_code_class="2"}': RISING,
      ...histogram('envoy_cluster_upstream_rq_time', '', RISING, { 0.5: FLAT, 500: inTime }),
    });
    expect(await outcome(keys, series(RISING), [QUIET])).toEqual(PASSED);
    expect(await outcome(keys, series(FLAT), [PAGES])).toEqual(PASSED);
  });

  test('a request that is both failed and late counts once', async () => {
    const series = {
      ...http('code="200"', '0+900x30', { 1: '0+700x30' }),
      ...http('code="500"', '0+100x30', { 1: FLAT }),
    };
    expect(await outcome('latency=1s', series, [perMillion(20, '5m', 300_000)])).toEqual(PASSED);
  });

  test.runIf(major === 3)('names may have dots', async () => {
    const keys = 'histogram=http.server.duration&status=http.response.status_code&latency=1s&labels=service.name=shop';
    const labels = '"service.name"="shop", "http.response.status_code"="200"';
    const series = (inTime) => ({
      [`{"http.server.duration_count", ${labels}}`]: RISING,
      [`{"http.server.duration_bucket", ${labels}, le="1.0"}`]: inTime,
    });
    expect(await outcome(keys, series(RISING), [QUIET])).toEqual(PASSED);
    expect(await outcome(keys, series(FLAT), [PAGES])).toEqual(PASSED);
  });
});
