// The formats that are known by a signature. Each reader returns null for what is not its own.
import { Refusal } from '#sims/kernel/limits.ts';
import type { Table } from '../table/table.ts';
import { ab } from './ab.ts';
import { accessLog } from './access-log.ts';
import { artillery } from './artillery.ts';
import { cloudWatchAnswer, cloudWatchConsole, logsInsights } from './cloudwatch.ts';
import { datadog } from './datadog.ts';
import { gatling } from './gatling.ts';
import { googleCloud } from './google-cloud.ts';
import { hey } from './hey.ts';
import { influxAnswer, influxCsv } from './influxdb.ts';
import { jMeter } from './jmeter.ts';
import { parseJson, records, type Part } from './json.ts';
import { k6, k6Points } from './k6.ts';
import { locust } from './locust.ts';
import { ltsv } from './ltsv.ts';
import { prometheus } from './prometheus.ts';
import { requestLog } from './request-log.ts';
import { vegeta } from './vegeta.ts';
import { refuseWrongJson, refuseWrongTable, summaryOfRun } from './wrong-kinds.ts';

const OF_JSON = [prometheus, cloudWatchAnswer, logsInsights, datadog, googleCloud, influxAnswer, artillery, k6Points];
const OF_TEXT = [gatling, influxCsv, ltsv, accessLog];
const OF_TABLE = [cloudWatchConsole, locust, k6, jMeter, hey, vegeta, ab, requestLog];

function firstRead<Input, Output>(readers: ((input: Input) => Output | null)[], input: Input): Output | null {
  for (const read of readers) {
    const output = read(input);
    if (output) return output;
  }
  return null;
}

const inFile = (file: string, parts: Part[], notices: string[] = []): Table[] =>
  parts.map((part) => ({ ...part, file, isMachineWritten: true, notices: [...notices, ...(part.notices ?? [])] }));

/** No tables means that the query matched nothing. */
export function tablesOfJson(file: string, text: string): Table[] {
  const notices: string[] = [];
  const json = parseJson(file, text, notices);
  refuseWrongJson(file, json);
  const parts = firstRead(OF_JSON, json) ?? records(json);
  if (parts) return inFile(file, parts, notices);
  if (/"(p\(?9\d|9\dth|percentiles?\d?|pct\d)/i.test(text)) throw summaryOfRun(file);
  throw new Refusal(`${file} is JSON, but neither a list of records nor an answer that is read here. Export a CSV.`);
}

export function tablesOfText(file: string, text: string): Table[] | null {
  const parts = firstRead(OF_TEXT, text);
  return parts && inFile(file, parts);
}

export function asKnownTable(table: Table): Table {
  if (table.isLog || table.isSummary) return table;
  const known = firstRead(OF_TABLE, table);
  if (!known) refuseWrongTable(table);
  return known ?? table;
}
