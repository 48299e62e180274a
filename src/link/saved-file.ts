// The copy of a reader's data that is sent beside a link. Its first line says how it is read, and which files it stands for.
import type { Values } from '#contract/params.ts';
import { readValue, writeValue } from '#contract/values.ts';
import type { Card } from '#contract/card.ts';
import { readingParams } from './own-data.ts';

const MARK = '# Past the Knee: ';
/** A file's first line is looked for in this much of it. */
export const HEAD_BYTES = 20_000;

export interface Heading {
  /** Where the data begins. */
  bytes: number;
  standsFor: string[];
  reading: Values;
}

export function savedName([first = 'data']: readonly string[]): string {
  return `${first.replace(/(\.saved)?\.\w+$/, '')}.saved.csv`;
}

export function withHeading(card: Card, standsFor: readonly string[], values: Values, text: string): string {
  const reading = Object.entries(readingParams(card))
    .filter(([name, param]) => values[name] !== param.default)
    .map(([name, param]) => [name, writeValue(param, values[name]!)]);
  return `${MARK}${new URLSearchParams([...standsFor.map((name) => ['file', name]), ...reading])}\n${text}`;
}

/** Null for any file but a saved copy. */
export function readHeading(card: Pick<Card, 'params'>, start: Uint8Array): Heading | null {
  const bytes = start.subarray(0, HEAD_BYTES).indexOf('\n'.charCodeAt(0)) + 1;
  const line = new TextDecoder().decode(start.subarray(0, bytes)).trim();
  if (!line.startsWith(MARK)) return null;
  const keys = new URLSearchParams(line.slice(MARK.length));
  const reading = Object.entries(readingParams(card)).map(([name, param]) => {
    const read = keys.has(name) ? readValue(param, keys.get(name)!) : null;
    return [name, read && read.problem === undefined ? read.value : param.default];
  });
  return { bytes, standsFor: keys.getAll('file'), reading: Object.fromEntries(reading) };
}
