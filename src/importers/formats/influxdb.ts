// InfluxDB: Flux's annotated CSV, in which a row holds one field, and InfluxQL's JSON.
import { eachRow } from '../table/layout.ts';
import { answeredWithError, cellOf, fields, items, labelled, nth, type Part } from './json.ts';

const HEADER = /^(?=.*\bresult\b)(?=.*\b_time\b).*?([,;\t]) ?"?table\b/m;
const BOOKKEEPING = ['', 'result', 'table', '_start', '_stop', '_field', '_measurement'];
const PLAIN_FIELD = /^(|value|counter|gauge)$/;

interface Field {
  result: string;
  measurement: string;
  field: string;
  header: string[];
  rows: string[][];
}

/** A table for each field. The header comes again whenever the tags change. */
export function influxCsv(text: string): Part[] | null {
  const separator = HEADER.exec(text.slice(0, 8192))?.[1];
  if (!separator) return null;
  const found = new Map<string, Field>();
  let [header, defaults] = [[] as string[], [] as string[]];
  eachRow(text, separator, (cells) => {
    if (cells.includes('#default')) defaults = cells;
    if (cells.includes('_time') && cells.includes('table')) header = cells;
    if (cells === header || cells === defaults || !/^\d/.test(cells[header.indexOf('table')] ?? '')) return;
    const cell = (name: string): string => cells[header.indexOf(name)] || (defaults[header.indexOf(name)] ?? '');
    const [result, measurement, field] = [cell('result'), cell('_measurement'), cell('_field')];
    const key = `${result} ${measurement} ${field} ${header.join()}`;
    if (!found.has(key)) found.set(key, { result, measurement, field, header, rows: [] });
    found.get(key)!.rows.push(cells);
  });
  const all = [...found.values()];
  const varies = (key: 'result' | 'measurement'): boolean => all.some((one) => one[key] !== all[0]![key]);
  return all.map(({ result, measurement, field, header, rows }) => {
    const saysMeasurement = varies('measurement') || PLAIN_FIELD.test(field);
    const words = [varies('result') && result, saysMeasurement && measurement, field];
    const valueName = words.filter(Boolean).join(' ') || '_value';
    const columns = header.flatMap((name, at) =>
      BOOKKEEPING.includes(name)
        ? []
        : { name: name === '_value' ? valueName : name, cells: rows.map((row) => row[at] ?? '') },
    );
    return { format: 'InfluxDB', columns };
  });
}

export function influxAnswer(json: unknown): Part[] | null {
  const results = items(fields(json).results).map(fields);
  if (results[0]?.statement_id === undefined && !fields(items(results[0]?.series)[0]).columns) return null;
  return results.flatMap(({ series, error }) => {
    if (error) throw answeredWithError('InfluxDB', error);
    return items(series).map((one) => {
      const { name, tags, columns, values } = fields(one);
      // An aggregate that was given no name is called after its function.
      const nameOf = (column: string): string =>
        labelled(/^(value|sum|count|mean)$/.test(column) ? `${cellOf(name)} ${column}` : column, fields(tags));
      return {
        format: 'InfluxDB',
        columns: items(columns).map((column, at) => ({
          name: column === 'time' ? column : nameOf(cellOf(column)),
          cells: nth(values, at).map(cellOf),
        })),
      };
    });
  });
}
