// Files that people bring and that cannot answer the question. Each is named, with what to export in its place.
import { Refusal } from '#sims/kernel/limits.ts';
import { wordsOf } from '../series/names.ts';
import { hasColumns, sampleOf, type Table } from '../table/table.ts';
import { fields, items } from './json.ts';

const EACH_CALL = 'k6 run --out csv=results.csv, a JMeter JTL in CSV, hey -o csv, vegeta encode --to csv or ab -g';
const SUMMARY = `is the summary of a load test, with totals and percentiles. A row for each call is needed: use ${EACH_CALL}. For a backtest, Locust’s stats_history.csv and Artillery’s JSON report serve too.`;
const TRACE =
  'is a trace. Its spans are parts of requests, often of only a sample of them. Export an access log, or counts of requests and errors.';

const TEXTS: [signature: RegExp, words: string][] = [
  [
    /^\0{4}.\d\.\d+\.\d/s,
    'is Gatling’s binary log. The text log of its older versions is read, or a CSV with a row for each request.',
  ],
  [/\0[^]*\0[^]*\0|^%PDF/, 'is not plain text. Unpack an archive, and save a workbook as CSV in UTF-8.'],
  [/<testResults/, 'is JMeter’s XML. Run it with -Jjmeter.save.saveservice.output_format=csv.'],
  [/^\s*<[?!a-z]/i, 'is XML or a web page, perhaps a sign-in page. Export the data as CSV or JSON.'],
  [
    /^# TYPE \S+ (counter|gauge|histogram|summary|untyped)/m,
    'is one scrape of /metrics, which has no history. Ask Prometheus for a range, with /api/v1/query_range.',
  ],
  // What hey, wrk, vegeta, k6, ab, JMeter, Artillery and HdrHistogram print when they finish.
  [
    /^ *(Latency distribution.*\s+[\d.]+%+ |Thread Stats +Avg|Latencies +\[(min|mean),|(. )?http_req_duration\.+:|Percentage of the requests served|summary [+=] +\d+ in |http\.codes\.\d+: \.+|Value +Percentile +TotalCount)/im,
    SUMMARY,
  ],
];

export const summaryOfRun = (file: string): Refusal => new Refusal(`${file} ${SUMMARY}`);

export function refuseWrongText(file: string, text: string): void {
  const opening = text.slice(0, 8192);
  const words = TEXTS.find(([signature]) => signature.test(opening))?.[1];
  if (words) throw new Refusal(`${file} ${words}`);
}

export function refuseWrongJson(file: string, json: unknown): void {
  const [entry] = items(json);
  const first = fields(items(entry)[0] ?? entry ?? json);
  const isZipkin = first.traceId && first.id && (first.localEndpoint || first.annotations || first.name);
  const isJaeger = fields(items(first.data)[0] ?? first).spans;
  if (isZipkin || isJaeger || first.resourceSpans || first.batches || first.traceEvents)
    throw new Refusal(`${file} ${TRACE}`);
  if (fields(first.dashboard ?? first).panels) {
    throw new Refusal(
      `${file} is a Grafana dashboard, which holds no data. On its panel, use Inspect > Data, Download CSV.`,
    );
  }
  if (fields(first.metrics).http_req_duration || fields(first.latencies)['99th'] || first.DurationHistogram)
    throw summaryOfRun(file);
}

export function refuseWrongTable(table: Table): void {
  if (hasColumns(table, 'span id') && ['parent id', 'parent span id'].some((name) => hasColumns(table, name)))
    throw new Refusal(`${table.file} ${TRACE}`);
}

/** Each row, or each column, is a percentile of many calls. */
export function hasPercentiles({ columns }: Table): boolean {
  return columns.some(
    ({ name, cells }) =>
      /\bp ?\(?(50|75|9\d+)\b|(^| )(50|9\d)( \d+)? ?(%|th\b)|percentile|percentage served|quantile|\bmedian\b|^le$/.test(
        wordsOf(name),
      ) || sampleOf(cells).filter((cell) => /^p(50|75|9\d+)\b/.test(cell)).length > 1,
  );
}
