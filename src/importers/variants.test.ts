// The same data, saved in every mixture of the ways that people and spreadsheets save it, reads the same.
import { expect, test } from 'vitest';
import { Random } from '#sims/kernel/random.ts';
import { START_MS } from '#tests/reader-files.ts';
import { readLatencies } from './read-latencies.ts';
import { readSeries } from './read-series.ts';

const SEEDS = Array.from({ length: 150 }, (_, index) => index + 1);
const iso = (ms) => new Date(ms).toISOString();
const local = (locale, options = {}) => {
  const format = new Intl.DateTimeFormat(locale, {
    dateStyle: 'short',
    timeStyle: 'medium',
    timeZone: 'UTC',
    ...options,
  });
  return (ms) => format.format(ms);
};

const TIMES = [
  iso,
  (ms) => iso(ms).slice(0, 16).replace('T', ' '),
  (ms) => iso(ms).slice(0, 19).replace('T', ' ').replaceAll('-', '/'),
  (ms) => `${iso(ms + 19_800_000).slice(0, 19)}+05:30`,
  (ms) => `${iso(ms - 18_000_000).slice(0, 23)}-0500`,
  (ms) =>
    `${iso(ms + 3_600_000)
      .slice(0, 19)
      .replace('T', ' ')} CET`,
  (ms) => iso(ms).replace(/[-:]|\.000/g, ''),
  (ms) => new Date(ms).toUTCString(),
  (ms) => `14/Mar/2026:${iso(ms).slice(11, 19)} +0000`,
  (ms) => `Mar 14, 2026 @ ${iso(ms).slice(11, 23)}`,
  (ms) => `Sat Mar 14 ${iso(ms).slice(11, 19)} UTC 2026`,
  (ms) => String(ms / 1000),
  String,
  (ms) => `${ms}000000`,
  (ms) => (ms / 86_400_000 + 25_569).toFixed(8),
  ...['en-US', 'en-GB', 'de', 'fr', 'nl', 'fi', 'ja', 'zh', 'sv', 'pl'].map((locale) => local(locale)),
  ...['en-US', 'de', 'fr', 'es', 'pt', 'ru', 'ja', 'ko'].map((locale) => local(locale, { dateStyle: 'long' })),
];

const NUMBERS = [
  String,
  (value) => value.toFixed(1),
  (value) => value.toFixed(2).replace('.', ','),
  (value) => value.toExponential(),
  ...['en-US', 'de', 'fr', 'de-CH', 'en-IN'].map((locale) => new Intl.NumberFormat(locale).format),
];

const SERIES_HEADERS = [
  ['time', 'requests', 'errors'],
  ['TIMESTAMP ', 'Total Requests ', 'Failed Requests '],
  ['Zeit', 'Anfragen', 'Fehler'],
  ['Horodatage', 'Requêtes', 'Échecs'],
  ['Fecha', 'Solicitudes', 'Errores'],
  ['date', 'requestCount', 'http_5xx'],
  ['Время', 'Запросы', 'Ошибки'],
  ['時刻', 'リクエスト数', 'エラー数'],
];

/** Writes a table with some of the changes that leave its meaning alone. */
function save(random, header, rows) {
  const pick = (options) => options[random.below(options.length)];
  const sometimes = (value, otherwise = []) => (random.chance(0.3) ? value : otherwise);
  const separator = pick([',', ';', '\t', ', ', ' | ']);
  const [quotesAll, isReversed, isWide] = [random.chance(0.2), random.chance(0.3), header.length > 1];
  const [hasNote, end] = [isWide && random.chance(0.3), isWide ? sometimes(separator, '') : ''];
  const quote = (cell) => (quotesAll || (isWide && cell.includes(separator.trim() || separator)) ? `"${cell}"` : cell);
  const line = (cells, note) =>
    [...(isReversed ? cells.toReversed() : cells), ...(hasNote ? [note] : [])].map(quote).join(separator) + end;

  const order = pick([
    rows,
    rows.toReversed(),
    rows
      .map((row) => [random.next(), row])
      .sort(([a], [b]) => a - b)
      .map(([, row]) => row),
  ]);
  const body = order.map((row, index) => line(row, index % 7 ? '' : 'checked, error spike'));
  body.splice(random.below(body.length), 0, ...sometimes([pick(['', '   ', line(header, 'note')])]));
  const lines = [
    ...sometimes(
      pick([
        ['Checkout service', ''],
        ['# Exported: 2026-03-15', '# Source: the shop'],
      ]),
    ),
    line(header, 'note'),
    ...body,
    ...(isWide ? sometimes([line(['Total', ...header.slice(1).map(() => '7')], '')]) : []),
    ...sometimes(['', isWide ? separator.repeat(2) : '']),
  ];
  const fenced = sometimes(['```csv', ...lines, '```'], sometimes([`sep=${separator}`, ...lines], lines));
  const text = fenced.join(pick(['\n', '\r\n', '\r', '\r\r\n']));
  const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
  const encodings = [Buffer.from(text), Buffer.from(`\ufeff${text}`), utf16, Buffer.from(utf16).swap16()];
  if (!/[\u0100-\uffff]/.test(text)) encodings.push(Buffer.from(text, 'latin1'));
  return { name: 'export.csv', bytes: pick(encodings), text };
}

function attempt(read, saved, seed) {
  try {
    return read([saved]);
  } catch (error) {
    throw new Error(`Seed ${seed}: ${error.message}\n${saved.text.slice(0, 400)}`, { cause: error });
  }
}

test('a series reads the same however it was saved', () => {
  for (const seed of SEEDS) {
    const random = new Random(seed, 'series');
    const [time, number] = [TIMES[seed % TIMES.length], NUMBERS[random.below(NUMBERS.length)]];
    const startMs = START_MS + 705 * 60_000;
    const requests = Array.from({ length: 30 }, () => 50_000 + 10 * random.below(20_000));
    const errors = requests.map((_, index) => (index > 24 ? 4800 : random.below(30)));
    const rows = requests.map((count, index) => [time(startMs + index * 60_000), number(count), number(errors[index])]);
    const saved = save(random, SERIES_HEADERS[random.below(SERIES_HEADERS.length)], rows);
    const series = attempt(readSeries, saved, seed);
    expect(
      [series.startMs, series.stepMs, [...series.requests], [...(series.errors ?? [])]],
      `seed ${seed}\n${saved.text.slice(0, 400)}`,
    ).toEqual([startMs, 60_000, requests, errors]);
  }
});

test('latencies read the same however they were saved', () => {
  for (const seed of SEEDS) {
    const random = new Random(seed, 'latencies');
    const number = NUMBERS[seed % NUMBERS.length];
    const latencies = [1250, 2400, ...Array.from({ length: 30 }, () => 8 + random.below(200))];
    const [name, write] = [
      ['latency_ms', number],
      ['Response Time (ms)', number],
      ['durationUs', (ms) => number(ms * 1000)],
      ['Dauer in Sekunden', (ms) => String(ms / 1000).replace('.', ',')],
      ['elapsed', (ms) => (ms < 1000 ? `${ms} ms` : `${ms / 1000}s`)],
    ][random.below(5)];
    const isWide = random.chance(0.5);
    const rows = latencies.map((ms, index) => (isWide ? [iso(START_MS + index), write(ms), '200'] : [write(ms)]));
    const saved = save(random, isWide ? ['time', name, 'status'] : [name], rows);
    expect([...attempt(readLatencies, saved, seed).sortedMs], `seed ${seed}\n${saved.text.slice(0, 400)}`).toEqual(
      latencies.sort((a, b) => a - b),
    );
  }
});
