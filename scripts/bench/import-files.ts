// A file of so many rows in each format: a row a minute, or for a log a request a minute.
import { MINUTE_MS } from '#sims/math/time.ts';

const START_MS = Date.UTC(2026, 0, 1);

const msOf = (row: number): number => START_MS + row * MINUTE_MS;
const isoOf = (row: number): string => new Date(msOf(row)).toISOString();
const localOf = (row: number): string => isoOf(row).slice(0, 19).replace('T', ' ');
const requestsOf = (row: number): number => 40_000 + ((row * 7919) % 30_000);
const errorsOf = (row: number): number => (row % 10_000 > 9970 ? 3000 : row % 23);
const callMsOf = (row: number): number => msOf(row) + ((row * 7919) % 30_000);
const latencyMsOf = (row: number): number => 20 + ((row * 31) % 400);
const statusOf = (row: number): number => (row % 997 === 0 ? 503 : 200);
const times = <T>(count: number, make: (row: number) => T): T[] => Array.from({ length: count }, (_, row) => make(row));
const lines = (header: string, make: (row: number) => string) => (rows: number) =>
  header + times(rows, make).join('\n');
const json = (make: (rows: number) => unknown) => (rows: number) => JSON.stringify(make(rows));

const BY_CODE = Object.entries({ 200: requestsOf, 500: errorsOf });
const BY_NAME = Object.entries({ requests: requestsOf, errors: errorsOf });

const matrix = (label: string, series: [string, (row: number) => number][]) =>
  json((rows) => {
    const result = series.map(([value, countOf]) => ({
      metric: { [label]: value },
      values: times(rows, (row) => [msOf(row) / 1000, String(countOf(row) / 60)]),
    }));
    return { status: 'success', data: { resultType: 'matrix', result } };
  });

function commonLogTime(ms: number): string {
  const [, day, month, year, clock] = new Date(ms).toUTCString().split(' ');
  return `${day}/${month}/${year}:${clock} +0000`;
}

export const FORMATS: Record<string, (rows: number) => string> = {
  'Plain CSV': lines('time,requests,errors\n', (row) => `${isoOf(row)},${requestsOf(row)},${errorsOf(row)}`),
  'Grafana, formatted': lines(
    '"Time","Requests","Errors"\n',
    (row) => `${localOf(row)},${(requestsOf(row) / 60).toFixed(0)} req/s,${(errorsOf(row) / 60).toFixed(3)} req/s`,
  ),
  Prometheus: matrix('code', BY_CODE),
  'Prometheus buckets': matrix(
    'le',
    Object.entries({ 0.25: (row: number) => requestsOf(row) - errorsOf(row), '+Inf': requestsOf }),
  ),
  'CloudWatch CSV': lines(
    'Id,m1,m2\nFull label,ELB RequestCount Sum 60,ELB HTTPCode_Target_5XX_Count Sum 60\nLabel,RequestCount,HTTPCode_Target_5XX_Count\n',
    (row) => `${localOf(row).replaceAll('-', '/')},${requestsOf(row)},${errorsOf(row)}`,
  ),
  'CloudWatch JSON': json((rows) => ({
    MetricDataResults: BY_NAME.map(([Label, countOf]) => ({
      Label,
      Timestamps: times(rows, isoOf).reverse(),
      Values: times(rows, countOf).reverse(),
    })),
  })),
  'Datadog CSV': lines('query,group,time,value\n', (row) =>
    BY_NAME.map(([name, countOf]) => `sum:${name}{*}.as_count(),,${isoOf(row)},${countOf(row)}`).join('\n'),
  ),
  'Datadog v2': json((rows) => ({
    data: {
      attributes: {
        series: BY_CODE.map(([code]) => ({ group_tags: [`status:${code}`], query_index: 0 })),
        times: times(rows, msOf),
        values: BY_CODE.map(([, countOf]) => times(rows, countOf)),
      },
    },
  })),
  'Datadog SLO': json((rows) => ({
    data: {
      series: {
        times: times(rows, msOf),
        numerator: { values: times(rows, (row) => requestsOf(row) - errorsOf(row)) },
        denominator: { values: times(rows, requestsOf) },
      },
    },
  })),
  'Google Cloud': json((rows) => ({
    timeSeries: BY_CODE.map(([code, countOf]) => ({
      metric: { type: 'request_count', labels: { response_code: code } },
      metricKind: 'DELTA',
      points: times(rows, (row) => ({
        interval: { startTime: isoOf(row).replace('.000', ''), endTime: isoOf(row + 1).replace('.000', '') },
        value: { int64Value: String(countOf(row)) },
      })).reverse(),
    })),
  })),
  InfluxDB: lines(',result,table,_time,_value,_field,_measurement\n', (row) =>
    BY_NAME.map(([name, countOf], table) => `,,${table},${isoOf(row)},${countOf(row)},${name},web`).join('\n'),
  ),
  Locust: lines(
    'Timestamp,User Count,Type,Name,Requests/s,50%,99%,Total Request Count,Total Failure Count\n',
    (row) => `${msOf(row) / 1000},500,,Aggregated,1000.0,40,850,${60_000 * row},${12 * row}`,
  ),
  Artillery: json((rows) => ({
    aggregate: { counters: { 'http.requests': 1 } },
    intermediate: times(rows, (row) => ({
      period: String(START_MS + row * 10_000),
      counters: Object.fromEntries(BY_CODE.map(([code, countOf]) => [`http.codes.${code}`, countOf(row)])),
    })),
  })),
  'Access log': lines(
    '',
    (row) =>
      `192.0.2.1 - - [${commonLogTime(callMsOf(row))}] "GET /item/${row} HTTP/1.1" ${statusOf(row)} 512 "-" "demo/1.0"`,
  ),
  'JSON lines': lines('', (row) =>
    JSON.stringify({
      time: new Date(callMsOf(row)),
      uri: `/item/${row}`,
      status: statusOf(row),
      request_time: latencyMsOf(row) / 1000,
    }),
  ),
  LTSV: lines('', (row) => `time:${new Date(callMsOf(row)).toISOString()}\turi:/item/${row}\tstatus:${statusOf(row)}`),
  k6: lines('metric_name,timestamp,metric_value,error,expected_response,scenario,status\n', (row) =>
    Object.entries({ http_req_duration: latencyMsOf(row), http_req_failed: Number(statusOf(row) > 200) })
      .map(
        ([metric, value]) =>
          `${metric},${msOf(row) / 1000},${value}.000000,,${statusOf(row) === 200},default,${statusOf(row)}`,
      )
      .join('\n'),
  ),
  JMeter: lines(
    'timeStamp,elapsed,label,responseCode,responseMessage,threadName,success,bytes,Latency\n',
    (row) =>
      `${callMsOf(row)},${latencyMsOf(row)},Basket,${statusOf(row)},OK,Shoppers 1-${row % 50},${statusOf(row) === 200},512,10`,
  ),
  Gatling: lines(
    '',
    (row) =>
      `REQUEST\t\tpay\t${callMsOf(row)}\t${callMsOf(row) + latencyMsOf(row)}\t${statusOf(row) === 200 ? 'OK' : 'KO'}\t `,
  ),
  hey: lines(
    'response-time,DNS+dialup,status-code,offset\n',
    (row) =>
      `${(latencyMsOf(row) / 1000).toFixed(4)},0.0000,${statusOf(row)},${((callMsOf(row) - START_MS) / 1000).toFixed(4)}`,
  ),
  vegeta: lines('', (row) => `${callMsOf(row)}000137,${statusOf(row)},${latencyMsOf(row)}000000,0,2,,b2s=,,${row},GET`),
};
