import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { play, rowOf } from '#tests/play.ts';
import { readValue } from '#contract/values.ts';
import { params } from './params.ts';

const factors = (run) => run.table.map(({ factor }) => Number(factor.toPrecision(4)));
const rulesOf = (run) => parse(run.listings[0].code).groups[0].rules;
const withLabels = (labels) => play(`alert-rules#labels=${encodeURIComponent(labels)}`);

test('what people copy has no floating-point noise', async () => {
  const { code } = (await play('alert-rules#slo=99.9')).listings[0];
  expect(code.match(/(?<![\d.])0\.\d+/g).slice(0, 3)).toEqual(['0.999', '0.001', '0.0144']);
  expect((await play('alert-rules#slo=99.9999')).listings[0].code).toMatch(/Target: 0\.999999 .*> 0\.0000144\n/s);
});

test('a target of 100% has no budget and gets no rules', async () => {
  await expect(play('alert-rules#slo=100')).rejects.toThrow(/no error budget/);
});

test('factors follow the period, with a warning for one below 1', async () => {
  const [month, fourWeeks, week] = await Promise.all(['30d', '28d', '7d'].map((d) => play(`alert-rules#period=${d}`)));
  expect([factors(month), month.notices]).toEqual([[14.4, 6, 1], []]);
  expect(factors(fourWeeks)).toEqual([13.44, 5.6, 0.9333]);
  expect(fourWeeks.notices).toEqual([expect.stringMatching(/ticket.*below 1/)]);
  expect(factors(week)[0]).toBe(3.36);
});

test('an alert that cannot fire is named, with the target that it needs, on the page and in the file', async () => {
  const run = await play('alert-rules#slo=90');
  expect(run.notices).toEqual([expect.stringMatching(/fast alert can never fire.*14\.4×.*93\.06%/)]);
  expect(run.listings[0].code).toContain(run.notices[0]);
  expect(rowOf(run, 'fast').outageMin).toBeNull();
  expect((await play('alert-rules#slo=80')).notices[1]).toMatch(/slow alert can never fire.*6×.*83\.33%/);
  expect((await play('alert-rules#slo=93.1')).notices).toEqual([]);
});

test('a 12-hour period keeps whole windows, and says that one is longer than the period', async () => {
  const run = await play('alert-rules#period=12h');
  expect([...new Set(run.listings[0].code.match(/\[.*?\]/g))]).toEqual(['[5m]', '[30m]', '[1h]', '[6h]', '[3d]']);
  expect(run.notices.at(-1)).toMatch(/longer than the period/);
});

test('a quiet service is warned that one failure pages', async () => {
  expect((await play('alert-rules#rate=10/h')).notices).toEqual([
    expect.stringMatching(/10 requests an hour, one failure is a 100× burn.*fast/),
  ]);
  expect((await play('alert-rules#rate=69/h')).notices).toHaveLength(1);
  expect((await play('alert-rules#rate=70/h')).notices).toEqual([]);
  expect((await play('alert-rules#rate=0')).notices[0]).toMatch(/no traffic/);
});

test('detection takes longer as the errors thin out, and the cost stays the same', async () => {
  const times = async (errors) => (await play(`alert-rules#errors=${errors}`)).table.map((row) => row.firesAfterMin);
  expect(await times(100)).toEqual([0.864, 2.16, 4.32]);
  expect(await times(2)).toEqual([43.2, 108, 216]);
  expect(await times(1)).toEqual([null, 216, 432]);
  expect(await times(0.5)).toEqual([null, null, 864]);
  expect(await times(0.1)).toEqual([null, null, null]);
});

test.each(['job=shop,env=prod', `{job='shop', env = "prod",}`])('labels may be typed as %s', async (labels) => {
  expect(rulesOf(await withLabels(labels))[0].expr).toContain('http_requests_total{job="shop", env="prod"}[5m]');
});

test('a label’s value stays text in both files', async () => {
  const labels = String.raw`job="a\"}[1m])) # it's: \\"`;
  const run = await withLabels(labels);
  expect(rulesOf(run)).toHaveLength(9);
  expect(rulesOf(run)[0].expr).toContain(`{${labels}}[5m]`);
  expect(parse(run.listings[1].code).tests[0].input_series[0].series).toBe(
    `http_requests_total{${labels}, code="200"}`,
  );
});

test.each([
  'job="a"}) or vector(1',
  'job',
  'job="a',
  '{job="a"',
  'job="a"}',
  'job="a" env="b"',
  'job="a\n- alert: x"',
  '__name__="up"',
  '"le"="1"',
  'job=~"api-(eu"',
  'job!~ "a)"',
  'path=~"*pay"',
  String.raw`path=~"\d"`,
])('the labels %j are refused at their field', (labels) => {
  expect(readValue(params.labels, labels).problem).toMatch(/must be matchers such as/);
});

test.each([
  ['job="a", job="b"', /“Labels”, no value of job/],
  ['path!~".*"', /“Labels”, no value of path/],
  ['path=~"[z-a]"', /“Labels”, the pattern “\[z-a\]” has a range that runs backwards/],
  ['code="200"', /no bad value of code, so no alert could fire/],
  ['code!~"5.."', /no bad value of code/],
  ['code=~"5.."', /every request would be bad/],
])('the labels %j give no rules', async (labels, message) => {
  await expect(withLabels(labels)).rejects.toThrow(message);
});

test.each([
  ['job=~"api-(eu|us)"', 'job="api-eu", code="200"'],
  ['job=~"a.*", job=~".*b", job!="ab"', 'job="axb", code="200"'],
  ['job!="", env!="dev", zone=""', 'job="x", code="200"'],
  ['path=~`/v\\d/.+`', 'path="/v0/x", code="200"'],
  ['code!~"^4..$"', 'code="200"'],
  ['a="*(", b=~"[(]"', 'a="*(", b="(", code="200"'],
  ['code=~"204|5.."', 'code="204"'],
])('the unit test for %s has a series that they select', async (labels, selected) => {
  const [{ series }] = parse((await withLabels(labels)).listings[1].code).tests[0].input_series;
  expect(series).toBe(`http_requests_total{${selected}}`);
});

test.each([
  ['status=code', ['200', '503']],
  ['status=grpc_code', ['OK', 'Unavailable']],
  ['status=envoy_response_code_class', ['2', '5']],
])('the unit test for %s uses its real values', async (keys, values) => {
  const { input_series } = parse((await play(`alert-rules#${keys}`)).listings[1].code).tests.at(-1);
  expect(input_series.map(({ series }) => /"(\w+)"\}$/.exec(series)[1])).toEqual(values);
});

test('bad statuses that miss the usual outage, or that are a guess, are pointed out', async () => {
  expect((await play('alert-rules#bad=429')).notices).toEqual([expect.stringContaining('code="503" does not count')]);
  expect((await play('alert-rules#status=result')).notices).toEqual([expect.stringContaining('“Bad statuses”')]);
  expect((await play('alert-rules#status=grpc_code')).notices).toEqual([]);
});

test('a bound that default histograms lack comes with the offer of one that they have', async () => {
  expect((await play('alert-rules#preset=latency')).offer.params).toEqual({ latency: 250 });
  expect(await play('alert-rules#latency=250ms')).toMatchObject({ offer: null, notices: [] });
});

test('the counter reaches the file when late answers count, and a histogram may be named by its series', async () => {
  const [{ expr }] = rulesOf(await play('alert-rules#preset=latency&metric=shop_total&histogram=shop_seconds_bucket'));
  expect(new Set(expr.match(/shop_\w+/g))).toEqual(
    new Set(['shop_total', 'shop_seconds_count', 'shop_seconds_bucket']),
  );
});

test('a name that is not a name never reaches the rules', () => {
  for (const name of ['metric', 'histogram', 'status', 'name']) {
    for (const typed of ['', 'a b', 'a{b="c"}', 'a"', 'a\nb', '{{ x }}']) {
      expect(readValue(params[name], typed).problem, `${name}=${typed}`).toMatch(/must be/);
    }
  }
});
