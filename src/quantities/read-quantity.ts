// Numbers and durations as people type them.
import { tidy } from '#sims/math/decimal.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS, WEEK_MS, YEAR_MS } from '#sims/math/time.ts';

/** Percentages are in percent, and rates per second. */
export type NumberUnit = '%' | '/s' | '×';

/** Ends a sentence that begins with what was typed. */
export class BadValue extends Error {}

const NUMERAL = String.raw`[+-]?[\d.,]*\d[.,]?(?:e[+-]?\d+)?`;
const MULTIPLES: Record<string, number> = { '': 1, k: 1e3, thousand: 1e3, m: 1e6, million: 1e6, billion: 1e9 };
const TIME_UNITS: [RegExp, number][] = [
  [/^([uμ]s|microseconds?)$/, 0.001],
  [/^(ms|msecs?|millis|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, SECOND_MS],
  [/^(m|mins?|minutes?)$/, MINUTE_MS],
  [/^(h|hrs?|hours?)$/, HOUR_MS],
  [/^(d|days?)$/, DAY_MS],
  [/^(w|wks?|weeks?)$/, WEEK_MS],
  [/^(y|yrs?|years?)$/, YEAR_MS],
];

function timeUnitMs(word: string): number | undefined {
  return TIME_UNITS.find(([pattern]) => pattern.test(word))?.[1];
}

/** Spaces may group thousands or stand before a unit. Between other digits they stay, and spoil the number. */
function squeeze(typed: string): string {
  const plain = typed.normalize('NFKC').toLowerCase().replace('−', '-').trim();
  return plain.replace(/(\d)[\s'’_](?=\d{3}(?!\d))/g, '$1').replace(/\s+(?![\d\s])|(\D)\s+/g, '$1');
}

/** `largest` settles whether 99,999 has a decimal comma. */
function readNumeral(numeral: string, largest: number): number {
  const asGrouped = Number(numeral.replace(/[.,]/g, ''));
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(numeral) && asGrouped <= largest) {
    if (numeral.includes(',')) return asGrouped;
    if (numeral.endsWith('0'))
      throw new BadValue(`could mean ${Number(numeral)} or ${asGrouped}. Type the one you mean.`);
  }
  if (/^\d{1,3}(,\d{3})+(,\d{3}|\.\d+)$/.test(numeral)) return Number(numeral.replaceAll(',', ''));
  if (/^\d{1,3}(\.\d{3})+(\.\d{3}|,\d+)$/.test(numeral)) return Number(numeral.replaceAll('.', '').replace(',', '.'));
  return Number(numeral.replace(',', '.'));
}

function unitFactor(written: string, unit?: NumberUnit): number | undefined {
  if (written === '') return 1;
  if (unit === '%') return /^(%|percent)$/.test(written) ? 1 : undefined;
  if (unit === '×') return /^([x×]|times)$/.test(written) ? 1 : undefined;
  const per = /^(?:[rq]p|(?:r|reqs?|requests?|calls?)?(?:\/|per|an?))([a-z]+)$/.exec(written);
  const perMs = unit === '/s' && per ? timeUnitMs(per[1]!) : undefined;
  return perMs && SECOND_MS / perMs;
}

export function readNumber(typed: string, { unit, max }: { unit?: NumberUnit; max: number }): number {
  const [, numeral, multiple = '', written = ''] =
    new RegExp(`^(${NUMERAL})(thousand|million|billion|k|m)?(.*)$`).exec(squeeze(typed)) ?? [];
  const factor = (unitFactor(written, unit) ?? NaN) * MULTIPLES[multiple]!;
  const plain = numeral === undefined ? NaN : readNumeral(numeral, unit === '%' ? 100 : max / factor);
  const value = factor === 1 ? plain : tidy(plain * factor);
  if (Number.isNaN(value)) throw new BadValue(`is not a number. Try one like ${unit === '%' ? '99.9' : '80 or 1.2k'}.`);
  return value + 0;
}

/** As `formatClock` writes a moment: 2:00 is two minutes, 1:30:00 an hour and a half, and day 2, 6:00 thirty hours. */
function readClock(typed: string): number {
  const plain = typed.normalize('NFKC').toLowerCase().trim();
  const [, day, hour, minute] = /^day\s*([1-9]\d*),?\s+([01]?\d|2[0-3]):([0-5]\d)$/.exec(plain) ?? [];
  if (day) return (+day - 1) * DAY_MS + +hour! * HOUR_MS + +minute! * MINUTE_MS;
  if (!/^\d+(:[0-5]\d){1,2}([.,]\d+)?$/.test(plain))
    throw new BadValue('is not a length of time. Try 2:00 for two minutes, or 1:30:00 for an hour and a half.');
  const parts = plain.replace(',', '.').split(':');
  return tidy(parts.reduce((seconds, part) => 60 * seconds + Number(part), 0) * SECOND_MS);
}

export function readDuration(typed: string, maxMs: number): number {
  if (/\d[:：]\d/.test(typed)) return readClock(typed);
  // A comma, a full stop or an "and" after a unit joins two parts, and is no decimal mark.
  const squeezed = squeeze(typed.replace(/(?<=\p{L})([.,]? and |\s*[.,])(?=\s*\d)/giu, ' '));
  if (/^0+([.,]0*)?$/.test(squeezed)) return 0;
  if (new RegExp(`^${NUMERAL}$`).test(squeezed))
    throw new BadValue(`needs a unit, such as ${squeezed} ms, ${squeezed} s or ${squeezed} min.`);
  let totalMs = 0;
  const rest = squeezed.replace(new RegExp(`(${NUMERAL})([a-zμ]+)`, 'gy'), (_, numeral: string, word: string) => {
    const unitMs = timeUnitMs(word) ?? NaN;
    totalMs += readNumeral(numeral, maxMs / unitMs) * unitMs;
    return '';
  });
  if (rest !== '' || squeezed === '' || Number.isNaN(totalMs)) {
    throw new BadValue('is not a length of time. Try one like 300 ms, 2 s, 10 min or 30 days.');
  }
  return /^[\d.e+-]+ms$/.test(squeezed) ? totalMs : tidy(totalMs);
}
