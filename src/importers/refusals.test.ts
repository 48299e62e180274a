import { expect, test } from 'vitest';
import { byMinute, file, json, long, minute, sample, twice } from '#tests/reader-files.ts';
import { readSeries } from './read-series.ts';

test.for([
  ['more good than total', twice('good,total', '1010,1000'), /Successes exceed requests.*1,010 of 1,000/],
  ['a negative count', byMinute('requests,errors', ['600,6', '600,-6']), /−6 at 00:01/],
  ['an empty column of errors', twice('requests,errors', '600,'), /“errors” has no values/],
  ['numbers in thousands', twice('Requests (k),errors', '60,6'), /are scaled/],
  ['errors alone', twice('errors', '6'), /no requests/],
  ['shares of several hosts', long('time,host,requests,error %', ['a,600,1', 'b,600,2']), /cannot be added/],
  ['a number split at its comma', twice('requests,errors', '60,000,6'), /line 2 has 4 cells/],
  [
    'a mark that could be either',
    file(`time;requests;errors\n${minute(0)};60.125;6\n${minute(1)};61.375;6`),
    /thousands mark or a decimal/,
  ],
  ['an unknown unit', twice('requests,errors', '600 GiB,6'), /“600 GiB” in “requests”, on line 2/],
  [
    'an open quotation mark',
    byMinute('requests,errors', ['600,6', '"600,6', '600,6', '600,6']),
    /line 3 is never closed/,
  ],
  ['times that are not times', file('time,requests,errors\nsoon,600,6\nlater,600,6'), /“soon” in “time”, on line 2/],
  [
    'times rounded by a spreadsheet',
    file(`time,requests,errors${'\n1.77345E+12,600,6'.repeat(9)}`),
    /spreadsheet has rounded/,
  ],
  ['no times', file('requests,errors\n600,6\n600,6'), /No column.*holds times/],
  [
    'a stray date',
    file(`time,requests,errors\n${[0, 1, 2, 9e6].map((at) => `${minute(at)},600,6`).join('\n')}`),
    /stray date/,
  ],
  ['successes in few rows', byMinute('requests,successes', ['600,', '600,', '600,594']), /only 1 of 3 steps/],
  ['almost no points', byMinute('requests,errors', ['600,6', ...Array(9).fill('null,null'), '600,6']), /only 2 of 11/],
  ['percentiles over time', sample('unclear/latency-percentiles-not-samples.csv'), /summaries.*histogram/],
  [
    'a table of percentiles',
    file('Name,Request Count,Failure Count,50%,95%\nAggregated,600,6,40,90'),
    /summary of a load/,
  ],
  [
    'Locust’s totals',
    file(
      'Name,Request Count,Failure Count,Requests/s,50%,66%,75%,95%\n/pay,600,6,10,40,50,60,90\nAggregated,600,6,10,40,50,60,90',
    ),
    /summary of a load/,
  ],
  ['k6’s summary', sample('written/k6-summary.json'), /summary of a load test.*--out csv/],
  ['Zipkin’s spans', sample('hard/zipkin-microseconds.json'), /is a trace.*access log/],
  ['Jaeger’s spans', json({ data: [{ traceID: '1', spans: [{ duration: 2000 }] }] }), /is a trace/],
  ['OTLP’s spans', json({ resourceSpans: [] }), /is a trace/],
  ['a dashboard', json({ panels: [{ id: 1 }] }), /holds no data/],
  ['a scrape', file('# TYPE requests_total counter\nrequests_total 600'), /one scrape/],
  ['Gatling’s binary log', file('\0\0\0\0\x063.14.3\0\0\0\0'), /binary log/],
  ['JMeter’s XML', file('<?xml version="1.0"?>\n<testResults version="1.2">'), /output_format=csv/],
  [
    'rates at any moment',
    file(
      `time,rps,errors/s${[1, 3, 4, 9, 17, 18, 31, 37, 52, 55, 79, 90].map((s) => `\n${1773446400 + s},10,1`).join('')}`,
    ),
    /not evenly spaced/,
  ],
  ['an empty file', file(' \n'), /is empty/],
  ['a header alone', file('time,requests,errors\n'), /no rows of numbers/],
  ['a workbook', file('PK\x03\x04\x14\0\0\0\0\0'), /not plain text/],
  ['a sign-in page', file('<!DOCTYPE html><title>Sign in</title>'), /web page/],
  ['JSON cut short', file('{"status":"success","data":{"res'), /broken JSON/],
  ['too many rows', file('1\n'.repeat(2_000_200)), /limit of 2 million/],
  ['too many points', file(`[${'[1,1],'.repeat(2_000_200)}`), /limit of 2 million/],
  ['too many bytes', { name: 'big.csv', bytes: { length: 100_000_001 } }, /limit of 100 MB/],
])('refuses %s, and says why', ([, given, cause]) => {
  expect(() => readSeries([given])).toThrow(
    expect.objectContaining({ name: 'Refusal', message: expect.stringMatching(cause) }),
  );
});
