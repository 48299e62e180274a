// Ordinary files that a rule meant for odd ones could take amiss.
import { expect, test } from 'vitest';
import { byMinute, file, long, minute, START_MS, twice } from '#tests/reader-files.ts';
import { readLatencies } from './read-latencies.ts';
import { readSeries } from './read-series.ts';

const hits = (tags) => `"sum:web.hits{${tags}}.as_count()"`;
const datadog = (...rows) => long('time,query,group,value', rows);
const increase = (labels) => `"sum(increase(http_requests_total{${labels.replaceAll('"', '""')}}[1m]))"`;

test.for([
  ...[
    ['No. requests,No. errors', '600,6'],
    ['No. 2xx,No. 5xx', '594,6'],
    ['sin_requests,sin_errors', '600,6'],
    ['solicitudes,sin errores', '600,594'],
    ['api inclusion requests,api inclusion errors', '600,6'],
    ['requests (including 4xx and 5xx),errors', '600,6'],
    ['blade requests,blade errors', '600,6'],
    ['cumulus requests,cumulus errors', '600,6'],
    ['Anfragen,Dauerfehler', '600,6'],
    ['requests,is_error', '600,6'],
    ['requests,1-minute error ratio (%)', '600,1'],
    ['requests,1-min availability (%)', '600,99'],
    ['requests,1 - availability', '600,0.01'],
    ['sum(rate(requests[1m])) * 60 * 60,sum(rate(errors[1m])) * 60 * 60', '36000,360'],
    ['requests_200,requests_500', '594,6'],
    [`${increase('code!="501"')},${increase('code=~"5..",code!="501"')}`, '600,6'],
    [`${increase('code!="501"')},errors`, '600,6'],
    [`${increase('code!="501"')},${increase('code!~"5.."')}`, '600,594'],
    [`${increase('code!="204"')},errors`, '600,6'],
    [`${increase('code!="500"')},${increase('code="500"')}`, '594,6'],
    [`${increase('code!~"5.."')},${increase('code=~"5.."')}`, '594,6'],
  ].map(([header, row]) => [header, twice(header, row)]),
  ['a path that names a week', long('time,path,requests,errors', ['/last-week,200,2', '/cart,400,4'])],
  ['a class that is no status', twice('requests{priority_class=5},errors{priority_class=5}', '600,6')],
  ['a code that is no status', twice('requests{area_code=503},errors{area_code=503}', '600,6')],
  ...['status:5*', 'status:5xx', 'env:prod,http.status_code:5*', '@http.status_code:50*', 'status IN (500,503)'].map(
    (tags) => [`Datadog’s ${tags}`, datadog(`${hits('*')},,600`, `${hits(tags)},,6`)],
  ),
  ...['!status:5*', 'env:prod AND NOT status:5*'].map((tags) => [
    `Datadog’s ${tags}`,
    datadog(`${hits(tags)},,594`, `${hits('status:5*')},,6`),
  ]),
  ['Datadog’s groups', datadog(`${hits('*')},status:2xx,594`, `${hits('*')},status:5xx,6`)],
  ['a column of tags', long('time,tags,count', ['status:2xx,594', 'status:5xx,6'])],
  [
    'a minimum beside an hour',
    file(
      'year,month,day,hour,time,requests,errors,min,max\n2026,3,14,0,2026-03-14 00:00,600,6,12,90\n2026,3,14,0,2026-03-14 00:01,600,6,17,80',
    ),
  ],
  ['Datadog’s tags as columns', twice('status:2xx,status:5xx', '594,6')],
  ['Datadog’s tags after a name', twice('hits,hits status:5*', '600,6')],
  ['Datadog’s tags with no braces', twice('sum:web.hits,sum:web.hits.status:5xx', '600,6')],
  ['parts of a date', file('year,month,day,hour,minute,requests,errors\n2026,3,14,0,0,600,6\n2026,3,14,0,1,600,6')],
  ['a month’s name', file('Day,Month,Year,Time,requests,errors\n14,March,2026,00:00,600,6\n14,March,2026,00:01,600,6')],
  ['German parts', file('Jahr;Monat;Tag;Stunde;Minute;Anfragen;Fehler\n2026;3;14;0;1;600;6\n2026;3;14;0;0;600;6')],
  ['a range as a title', file(`Period,${minute(0)},${minute(2)}\n${twice('requests,errors', '600,6').bytes}`)],
  ['times along the top', file(`metric,${minute(0)},${minute(1)}\nrequests,600,600\nerrors,6,6\n`)],
  ['a pivot table', file(`Shop\r\n\r\n;${minute(0)};${minute(1)};Total\r\n200;594,0;594,0;1188\r\n500;6;6;12\r\n`)],
  [
    'a start and an end',
    file(
      ['host,start,end,requests,errors', ...[0, 1].map((at) => `a,${minute(at)},${minute(at + 1)},600,6`)].join('\n'),
    ),
  ],
])('reads 6 errors in 600 requests from %s', ([, given]) => {
  const { startMs, stepMs, requests, errors } = readSeries([given]);
  expect([startMs, stepMs, ...requests, ...errors]).toEqual([START_MS, 60_000, 600, 600, 6, 6]);
});

test.for([
  ['2', '5'],
  ['NOERROR', 'SERVFAIL'],
  ['fehlerfrei', 'Fehler'],
])('a log’s status %s is a success, and %s is not', ([good, bad]) => {
  const { errors } = readSeries([byMinute('status', [good, bad, good])]);
  expect(errors.reduce((sum, count) => sum + count)).toBe(1);
});

test.for(['Latencies [ms]', 'Latency distribution\nms', 'US latency'])('reads latencies under %s', (heading) => {
  expect([...readLatencies([file(`${heading}\n120\n150`)]).sortedMs]).toEqual([120, 150]);
});
