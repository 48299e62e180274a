// Real promtool reads what the widget writes.
import { expect, test } from 'vitest';
import { fewOf } from '#tests/depth.ts';
import { play, rowOf } from '#tests/play.ts';
import { PASSED, perMillion, queryTest, withPromtool } from '#tests/promtool.ts';
import { ALERT_NAMES } from './rule-file.ts';
import { inputSeries } from './unit-test.ts';

const AWKWARD_LABELS = encodeURIComponent(
  String.raw`{job="it's \"a\": #shop {{ $x }} \\ é", path=~"/pay.*|/cart", env!="dev", zone!="", code!~"429|499"}`,
);

const PATTERNS = encodeURIComponent(
  String.raw`job=~"api-(eu|us)", code!~"^4..$", pod=~'web-[a-f0-9]{5}\\.\\d+', pod!~".*0.*", note="a\tb\u2028"`,
);
const DOTTED = encodeURIComponent('"service.name"="shop", http.route=~"/pay/.+"');

const scenario = (run, series, queries) =>
  queryTest(run, typeof series === 'string' ? series : inputSeries(series, run.result, run.params), queries);

const phase = (minutes, good, failed = 0, late = 0) => ({ minutes, good, failed, late });
const firing = (minute, pair, isFiring) => [
  minute,
  `count(ALERTS{alertname="${ALERT_NAMES[pair]}"})`,
  isFiring ? 1 : null,
];

// Each of these replays more than three days, a minute at a time, so the two versions share them out.
const REPLAYS = {
  2: [
    'metric=grpc_server_handled_total&status=grpc_code',
    'slo=99.99&period=28d&latency=1s',
    `slo=99.5&period=7d&metric=shop:requests&name=007&labels=${AWKWARD_LABELS}`,
    'slo=99&period=12h&labels=&status=result&bad=!ok,cached',
    'slo=90',
    `metric=envoy_cluster_upstream_rq_xx&status=envoy_response_code_class&labels=${PATTERNS}`,
  ],
  3: [
    'slo=99.9',
    'latency=100ms&labels=code="200"',
    `metric=http.server.requests&status=http.response.status_code&labels=${DOTTED}`,
  ],
};

withPromtool(({ major, check }) => {
  test.for(fewOf(REPLAYS[major]))(
    'every alert fires and clears within one evaluation of the book’s time: %s',
    async (keys) => {
      const run = await play(`alert-rules#${keys}`);
      expect(run.notices.join()).not.toMatch(/link/i);
      expect(await check(run)).toEqual(PASSED);
    },
  );

  test.for([
    ['errors=100&length=10min', 1000, 10],
    ['errors=15&length=10min', 150, 10],
    ['errors=2&length=2h', 20, 120],
  ])('the pages keep the times of burn-alerts#%s', async ([keys, failed, minutes]) => {
    const [rules, book] = [await play('alert-rules'), await play(`burn-alerts#${keys}`)];
    const [start, end] = [360, 360 + minutes];
    const queries = ['fast', 'slow'].flatMap((pair) => {
      const { firesAfterMin, clearsAfterMin } = rowOf(book, pair);
      if (firesAfterMin === null) return [firing(end, pair, false)];
      const [fires, clears] = [start + firesAfterMin, end + clearsAfterMin];
      return [
        firing(Math.ceil(fires) - 1, pair, false),
        firing(Math.floor(fires) + 1, pair, true),
        firing(Math.ceil(clears) - 2, pair, true),
        firing(Math.floor(clears) + 1, pair, false),
      ];
    });
    const series = [phase(start, 1000), phase(minutes, 1000 - failed, failed), phase(40, 1000)];
    expect(await check(rules, scenario(rules, series, queries))).toEqual(PASSED);
  });

  test('a wrong expectation fails, so a pass means something', async () => {
    const run = await play('alert-rules');
    const { passed, output } = await check(run, scenario(run, [phase(10, 1000)], [firing(10, 'fast', true)]));
    expect([passed, output]).toEqual([false, expect.stringContaining('got: nil')]);
  });

  test('with no error series yet, the ratio is zero', async () => {
    const run = await play('alert-rules');
    expect(await check(run, scenario(run, [phase(10, 1000)], [perMillion(10, '1h', 0)]))).toEqual(PASSED);
  });

  test('a quiet interval does not spoil a window: 1/1000, 0/0, 1/1000 is 99.9%', async () => {
    const run = await play('alert-rules');
    const series = [phase(1, 999, 1), phase(10, 0), phase(1, 999, 1)];
    const queries = [perMillion(12, '1h', 1000), firing(10, 'fast', false)];
    expect(await check(run, scenario(run, series, queries))).toEqual(PASSED);
  });

  test('ratios are weighted by traffic: 5/10 and then 0/9,990 is 0.05%', async () => {
    const run = await play('alert-rules');
    const series = [phase(1, 5, 5), phase(1, 9990)];
    expect(await check(run, scenario(run, series, [perMillion(2, '1h', 500)]))).toEqual(PASSED);
  });

  test('counters are differenced before they are added, so a restart loses nothing', async () => {
    const run = await play('alert-rules');
    const series = `
      - { series: 'http_requests_total{job="checkout", code="200"}', values: 1000 1100 1200 }
      - { series: 'http_requests_total{job="checkout", code="500"}', values: 500 600 50 }`;
    const expected = Math.round((1e6 * 150) / 350);
    expect(await check(run, scenario(run, series, [perMillion(2, '1h', expected)]))).toEqual(PASSED);
  });

  test('more good requests than requests never gives a negative ratio', async () => {
    const run = await play('alert-rules#latency=1s');
    const series = `
      - { series: 'http_request_duration_seconds_bucket{job="checkout", le="1.0"}', values: 0+1010x5 }
      - { series: 'http_request_duration_seconds_count{job="checkout"}', values: 0+1000x5 }`;
    expect(await check(run, scenario(run, series, [perMillion(5, '5m', 0)]))).toEqual(PASSED);
  });

  test('late answers page only under the latency condition', async () => {
    const series = [phase(60, 1000), phase(10, 500, 0, 500)];
    for (const [keys, pages] of [
      ['latency=none', false],
      ['latency=300ms', true],
    ]) {
      const run = await play(`alert-rules#${keys}`);
      expect(await check(run, scenario(run, series, [firing(70, 'fast', pages)]))).toEqual(PASSED);
    }
  });

  test('one failure pages a service with ten requests an hour', async () => {
    const run = await play('alert-rules');
    const hour = Array.from({ length: 10 }, () => [phase(1, 1), phase(5, 0)]).flat();
    const series = [...hour, phase(1, 0, 1)];
    const queries = [firing(60, 'fast', false), firing(61, 'fast', true)];
    expect(await check(run, scenario(run, series, queries))).toEqual(PASSED);
  });

  test.for(['sum', 'and', 'offset', 'by', 'without', 'start', 'e1', 'Inf', 'on'])(
    'a metric may be called %s',
    async (metric) => {
      const run = await play(`alert-rules#metric=${metric}&labels=`);
      expect(await check(run, scenario(run, [phase(3, 9, 1)], [perMillion(3, '5m', 100_000)]))).toEqual(PASSED);
    },
  );
});
