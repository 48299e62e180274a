import { describe, expect, test } from 'vitest';
import { byMinute, file, long, matrix, minute, sample, START_MS, twice } from '#tests/reader-files.ts';
import { readSeries } from './read-series.ts';

function read(files, choices) {
  const { requests, errors, reading, ...rest } = readSeries([files].flat(), choices);
  return { ...rest, counts: [[...requests], errors && [...errors]], said: reading.notices.join(' '), reading };
}
const SIX_OF_600 = [
  [600, 600],
  [6, 6],
];

describe('600 requests and 6 errors a minute', () => {
  test.for([
    ['successes and failures', twice('successful,failed', '594,6')],
    ['good of valid', twice('good_events,valid_events', '594,600')],
    ['status classes', twice('2xx,3xx,4xx,5xx', '500,50,44,6')],
    ['status classes beside their total', twice('Total,HTTP 200,HTTP 404,HTTP 503', '600,550,44,6')],
    [
      'a load balancer’s other counts',
      twice('RequestCount,HealthyHostCount,ActiveConnectionCount,HTTPCode_Target_5XX_Count', '600,3,40,6'),
    ],
    ['a column that is neither', twice('requests,errors,temperature', '600,6,3')],
    ['API Gateway', twice('Count,4XXError,5XXError', '600,44,6')],
    ['errors beside their parts', twice('requests,errors,errors 500,errors 503', '600,6,4,2')],
    ['a count beside its ratio', twice('requests,errors,error_rate', '600,6,0.01')],
    ['latency and users alongside', twice('users,requests,p99 latency (ms),errors', '50,600,850,6')],
    ['rates by name', twice('requests_per_second,errors_per_minute', '10,6')],
    ['a percentage by name', twice('rps,error %', '10,1')],
    ['availability', twice('requests,Availability', '600,99.00')],
    ['a success rate', twice('requests,success_rate', '600,0.99')],
    ['queries as names', twice('"sum(rate(http_total[5m]))","sum(rate(http_total{code=~""5..""}[5m]))"', '10,0.1')],
    ['a negated matcher', twice('"sum(rate(http_total{code!~""5..""}[1m]))",sum(rate(http_total[1m]))', '9.9,10')],
    ['an increase over five steps', twice('increase(requests[5m]),increase(errors[5m])', '3000,30')],
    ['labels that mention errors', twice('"requests{job=""error-pages""}","errors{job=""error-pages""}"', '600,6')],
    ['rows by status', long('time,status,count', ['200,550', '404,44', '500,6'])],
    ['rows by outcome', long('time,outcome,requests', ['success,594', 'error,6'])],
    ['rows by host', long('time,host,requests,errors', ['a,300,2', 'b,300,4'])],
    [
      'rows by endpoint, with a total',
      long('time,name,requests,errors', ['/error,100,2', '/pay,500,4', 'Total,600,6']),
    ],
    ['rows with units of their own', long('time,series,value', ['Requests,10 req/s', 'Error rate,1%'])],
    [
      'Datadog groups',
      long('time,query,group,value', [
        'sum:hits{*} by {http.status_code}.as_count(),http.status_code:200,594',
        'sum:hits{*} by {http.status_code}.as_count(),http.status_code:502,6',
      ]),
    ],
    [
      'gRPC codes',
      matrix([
        [{ grpc_code: 'OK' }, [9, 9]],
        [{ grpc_code: 'NotFound' }, [0.9, 0.9]],
        [{ grpc_code: 'Unavailable' }, [0.1, 0.1]],
      ]),
    ],
    ['a date and a clock time', file('Date;Time;Requests;Errors\n14.03.2026;00:00;600;6\n14.03.2026;00:01;600;6')],
    ['row numbers', file(`,time,requests,errors\n0,${minute(0)},600,6\n1,${minute(1)},600,6`)],
    ['a row of units', file(`time,requests,errors\nUTC,req/s,err/min\n${minute(0)},10,6\n${minute(1)},10,6`)],
    [
      'a Markdown table',
      file(`| time | requests | errors |\n|---|---|---|\n| ${minute(0)} | 600 | 6 |\n| ${minute(1)} | 600 | 6 |`),
    ],
    [
      'columns lined up with spaces',
      file('time                 requests errors\n2026-03-14 00:00:00  600 6\n2026-03-14 00:01:00  600 6'),
    ],
    [
      'JSON records',
      file(JSON.stringify([0, 1].map((at) => ({ ts: minute(at), requests: 600, errors: { value: 6 } })))),
    ],
    [
      'the Datadog API',
      file(
        JSON.stringify({
          series: [
            ['hits', 600],
            ['errors', 6],
          ].map(([name, count]) => ({
            expression: `sum:${name}{*}.as_count()`,
            pointlist: [
              [START_MS, count],
              [START_MS + 60_000, count],
            ],
          })),
        }),
      ),
    ],
    ['two files told apart by name', [twice('count', '6', 'errors.csv'), twice('count', '600', 'traffic.csv')]],
    [
      'every status in one file, and errors again in the other',
      [twice('200,500', '594,6', 'a.csv'), twice('errors', '6', 'b.csv')],
    ],
    [
      'two files that overlap in time',
      [byMinute('requests,errors', ['600,6'], 'a.csv'), twice('requests,errors', '600,6', 'b.csv')],
    ],
  ])('%s', ([, files]) => {
    expect(read(files)).toMatchObject({ counts: SIX_OF_600, startMs: START_MS, stepMs: 60_000 });
  });

  test.for([
    [
      'a repeated row',
      file(`time,requests,errors\n${[0, 1, 1].map((at) => `${minute(at)},600,6`).join('\n')}`),
      /counted once/,
    ],
    ['a last row cut short', byMinute('requests,errors', ['600,6', '600,6', '60']), /line 4, is cut short/],
    ['clock times over midnight', file('time,requests,errors\n23:59,600,6\n00:00,600,6'), /no dates/],
    ['minutes elapsed', file('minute,requests,errors\n0,600,6\n1,600,6'), /no dates/],
  ])('%s, with a notice', ([, files, notice]) => {
    expect(read(files)).toMatchObject({ counts: SIX_OF_600, stepMs: 60_000, said: expect.stringMatching(notice) });
  });
});

describe('no errors, no traffic and no data', () => {
  test('a missing row is no data, and a row of zeros is no traffic', () => {
    const rows = [0, 1, 2, 4].map((at) => `${minute(at)},${at === 1 ? '0,0' : '600,6'}`);
    const { counts, said } = read(file(`time,requests,errors\n${rows.join('\n')}`));
    expect(counts[0]).toEqual([600, 0, 600, NaN, 600]);
    expect(said).toMatch(/No usable value for 1 step, the first at 00:03/);
  });

  test('traffic alone has no errors to report', () => {
    const { counts } = read(sample('unclear/grafana-one-series-only.csv'));
    expect([counts[0][0], counts[1]]).toEqual([59_988, null]);
  });

  test('a query by status that finds only 200 found no errors, and so did an empty answer for errors', () => {
    const none = {
      counts: [
        [600, 600],
        [0, 0],
      ],
      said: expect.stringMatching(/taken as no errors/),
    };
    expect(read(matrix([[{ code: '200' }, [10, 10]]]))).toMatchObject(none);
    expect(
      read([matrix([[{}, [10, 10]]], 'requests.json'), sample('unclear/prometheus-empty-result.json')]),
    ).toMatchObject(none);
  });

  test('the successes dropping out of a file is pointed out', () => {
    expect(read(byMinute('200,404,500', ['590,4,6', ',4,6', '590,4,6'])).said).toMatch(/largest series.*00:01/);
  });
});

describe('counters', () => {
  const counter = (instance, code, values) => [{ __name__: 'http_requests_total', instance, code }, values];

  test('are differenced one by one, then added', () => {
    const answer = matrix([counter('a', '200', [1000, 1100, 1200]), counter('b', '200', [500, 600, 50])]);
    expect(read(answer).counts[0]).toEqual([200, 150]);
  });

  test('a status that first occurs part-way counts from zero', () => {
    const answer = matrix([counter('a', '200', [0, 100, 180, 250]), counter('a', '503', [null, null, 20, 50])]);
    expect(read(answer).counts).toEqual([
      [100, 100, 100],
      [0, 20, 30],
    ]);
  });

  test('growing traffic whose errors come and go is not one', () => {
    const { counts } = read(
      byMinute(
        'requests,errors',
        Array.from({ length: 20 }, (_, at) => `${600 + at},${at % 3}`),
      ),
    );
    expect(counts[0][19]).toBe(619);
  });
});

describe('time', () => {
  const autumn = file(
    `time,requests,errors\n${['01:30', '02:00', '02:30', '02:00', '02:30', '03:00'].map((clock, at) => `2026-10-25 ${clock},${600 - at},6`).join('\n')}`,
  );

  test('the hour that autumn repeats needs a zone, and then follows the order of the rows', () => {
    expect(() => read(autumn)).toThrow(/same time, 02:00.*zone=/);
    const series = read(autumn, { zone: 'Europe/Berlin' });
    expect(series.counts[0]).toEqual([600, 599, 598, 597, 596, 595]);
    expect(series.startMs).toBe(Date.UTC(2026, 9, 24, 23, 30));
  });

  test('days in a row settle the order of day and month', () => {
    const days = (...dates) => read(file(`date,requests,errors\n${dates.map((date) => `${date},600,6`).join('\n')}`));
    expect(days('03/04/2026', '03/05/2026').startMs).toBe(Date.UTC(2026, 2, 4));
    expect(days('03/04/2026', '04/04/2026').startMs).toBe(Date.UTC(2026, 3, 3));
  });

  test('a year of two digits may come first or last, and the reader is told', () => {
    const short = file('date,requests,errors\n26/03/14 00:00,600,6\n26/03/14 00:01,600,6');
    expect(read(short).said).toMatch(/taken as 26 March 2014. If it is 14 March 2026/);
    expect(read(short, { dates: 'yearFirst' }).startMs).toBe(START_MS);
  });

  test('a date may have its hour beside it, and a start is preferred to an end', () => {
    const hourly = file('date,hour,requests,errors\n2026-03-14,0,600,6\n2026-03-14,1,600,6');
    expect(read(hourly)).toMatchObject({ startMs: START_MS, stepMs: 3_600_000 });
    const spans = [0, 1].map((at) => `${minute(at + 1)},${minute(at)},600,6`);
    expect(read(file(`end,start,requests,errors\n${spans.join('\n')}`)).startMs).toBe(START_MS);
  });

  test('stamps that wobble keep their steps', () => {
    const rows = [0, 61, 119, 180, 242, 299].map((seconds) => `${START_MS / 1000 + seconds},600,6`);
    expect(read(file(`time,requests,errors\n${rows.join('\n')}`))).toMatchObject({
      stepMs: 60_000,
      counts: [Array(6).fill(600), Array(6).fill(6)],
    });
  });

  test('files with different steps are brought to the longer', () => {
    const errors = file(`time,errors/s\n${[0, 2, 4, 6, 8, 10].map((at) => `${minute(at)},0.1`).join('\n')}`, 'b.csv');
    expect(read([byMinute('request count', Array(12).fill(600)), errors])).toMatchObject({
      stepMs: 120_000,
      counts: [Array(6).fill(1200), Array(6).fill(12)],
    });
  });

  test('a row for every request is counted into steps', () => {
    const { counts, stepMs } = read(sample('unclear/latency-cut-off-at-timeout.jtl'));
    expect([stepMs, ...counts.map((steps) => steps.reduce((a, b) => a + b))]).toEqual([1000, 200, 15]);
  });
});

describe('the reader’s choices', () => {
  const first = (path, choices) => read(sample(path), choices).counts.map((steps) => steps?.[0]);

  test.for([
    ['unclear/percent-or-fraction.csv', { errorValues: 'percent' }, [60_000, 12]],
    ['unclear/percent-or-fraction.csv', { errorValues: 'fraction' }, [60_000, 1200]],
    ['unclear/errors-exceed-requests.csv', { values: 'rate', errorValues: 'count' }, [60_000, 12]],
    ['unclear/grafana-old-dot-thousands.csv', { decimal: 'point', values: 'count' }, [60, 12]],
    ['unclear/grafana-one-series-only.csv', { errors: 'none' }, [59_988, 0]],
    [
      'unclear/prometheus-summed-counter-partial-reset.json',
      { requests: '#1', values: 'counter' },
      [60_000, undefined],
    ],
    ['grafana-joined-raw-by-code-undefined.csv', { values: 'count' }, [1000, 0.2]],
    ['grafana-joined-raw-by-code-undefined.csv', { errors: '404, *"5*' }, [60_000, 612]],
    ['grafana-joined-raw-by-code-undefined.csv', { errors: '#4' }, [60_000, 0]],
    ['grafana-joined-raw-by-code-undefined.csv', { requests: 'none', good: '#1', errors: '#3,#4' }, [59_400, 12]],
    ['plain-counts.csv', { step: 300_000 }, [300_000, 60]],
  ])('%s with %j', ([path, choices, expected]) => {
    expect(first(path, choices)).toEqual(expected);
  });

  test.for([
    ['unclear/day-or-month.csv', { dates: 'monthFirst' }, Date.UTC(2026, 2, 4)],
    ['cloudwatch-console.csv', { zone: 'America/New_York' }, START_MS + 4 * 3_600_000],
    ['cloudwatch-console.csv', { zone: '+05:30' }, START_MS - 5.5 * 3_600_000],
    ['plain-counts.csv', { zone: '+05:30' }, START_MS],
    ['plain-counts.csv', { stamps: 'end' }, START_MS - 60_000],
  ])('%s with %j starts where it should', ([path, choices, startMs]) => {
    expect(read(sample(path), choices).startMs).toBe(startMs);
  });

  test('what was read is told', () => {
    expect(Object.fromEntries(read(sample('grafana-excel-utf16-tab.csv')).reading.facts)).toEqual({
      Format: 'tab-separated',
      Time: '“Time”: Sat 14 Mar 2026 00:00 to Sat 14 Mar 2026 08:00',
      Zone: 'none in the file, taken as UTC',
      Step: '1 min, stamped at its start; 480 steps',
      Requests: '“Requests”: per second',
      Errors: '“Errors”: per second',
      Totals: '28,800,000 requests, 149,400 errors, from rounded values such as “1K req/s”',
    });
  });
});
