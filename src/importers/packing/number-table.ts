// A CSV of plain numbers, coded column by column as surprises: about half of what deflate needs. Nothing is lost.
// Links hold this format, so it never changes.
import { hashOf } from '#contract/hash.ts';
import { codeBits, decoderOf, encode, type Coder } from './range-coder.ts';

export const NO_DATA = '-';

const HEADER = /^[ -~]{1,255}$/;
const ROW_BITS = 22;
const MOST_MANTISSA = 1e15;
const LEAST_EXPONENT = -40;
const POWERS_OF_TEN = Array.from({ length: 64 }, (_, at) => Number(`1e${at + LEAST_EXPONENT}`));
/** How far the expected value moves towards each new one: all the way suits a trend, and a little suits noise. */
const PULLS = [1, 0.25];

/** The kinds of choice, each of which learns its own odds. */
const [REPEAT, GAP, RESCALE, EXPONENT, SIZE, LEADING, SIGN] = [0, 1, 2, 3, 4, 5, 6];

/** A value as mantissa × 10^exponent, in the last value's exponent if that wastes at most one digit. */
function decimalOf(value: number, lastExponent: number): [mantissa: number, exponent: number] {
  if (value === 0) return [0, lastExponent];
  const [leading, power] = value.toExponential().split('e');
  const digits = leading!.replace('.', '');
  const [mantissa, exponent] = [Number(digits), Number(power) + 1 - digits.length];
  return exponent === lastExponent + 1 && 10 * mantissa < MOST_MANTISSA
    ? [10 * mantissa, lastExponent]
    : [mantissa, exponent];
}

function isCodable(cell: string): boolean {
  if (cell === NO_DATA) return true;
  const value = Number(cell);
  const isShort = cell.length <= 15 || Number(value.toPrecision(15)) === value;
  return String(value) === cell && isShort && (value === 0 || (value > 1e-25 && value < 1e20));
}

function bestPull(values: number[]): number {
  let [smooth, last, lead] = [0, 0, 0];
  for (const value of values) {
    if (Number.isNaN(value) || value === last) continue;
    lead += Math.sign(Math.abs(value - last) - Math.abs(value - smooth));
    smooth += PULLS[1]! * (value - smooth);
    last = value;
  }
  return Number(lead > 0);
}

/** Writes `given`, or reads a column if `given` is empty. NaN is no data. */
function codeColumn(coder: Coder, given: number[], rows: number, column: number): number[] {
  const context = (kind: number, state = 0): number => (column * 8 + kind) * 64 + state;
  const flag = (isSo: boolean, kind: number, state = 0): number => coder.bit(+isSo, 256 * context(kind, state));
  const pull = PULLS[coder.bit(bestPull(given))]!;
  let [last, expected, exponent, usualSize, repeats, wasBelow] = [0, 0, 0, 0, 0, 0];

  /** Its length in bits, then its sign, then its bits. Only the first two of those are worth learning. */
  function codeSurprise(surprise: number): number {
    const bits = surprise ? Math.abs(surprise).toString(2) : '';
    const size = codeBits(coder, bits.length, 6, context(SIZE, Math.round(usualSize)));
    usualSize += (size - usualSize) / 4;
    if (size === 0) return 0;
    wasBelow = flag(surprise < 0, SIGN, wasBelow);
    let magnitude = 1;
    for (let at = 1; at < size; at++) {
      const learning = at < 3 ? 256 * context(LEADING, size) + magnitude : undefined;
      magnitude = 2 * magnitude + coder.bit(Number(bits[at]), learning);
    }
    return wasBelow ? -magnitude : magnitude;
  }

  return Array.from({ length: rows }, (_, row) => {
    const value = given[row] ?? 0;
    if (flag(Object.is(value, last), REPEAT, 2 * Math.min(repeats, 8) + Number(last > 0))) {
      repeats++;
      return last;
    }
    repeats = 0;
    if (flag(Number.isNaN(value), GAP)) return (last = NaN);
    const [mantissa, wanted] = decimalOf(value, exponent);
    if (flag(wanted !== exponent, RESCALE, exponent - LEAST_EXPONENT))
      exponent = codeBits(coder, wanted - LEAST_EXPONENT, 6, context(EXPONENT)) + LEAST_EXPONENT;
    const guess = Math.min(MOST_MANTISSA, Math.round(expected / POWERS_OF_TEN[exponent - LEAST_EXPONENT]!));
    last = Number(`${guess + codeSurprise(mantissa - guess)}e${exponent}`);
    expected += pull * (last - expected);
    return last;
  });
}

function codeWord(coder: Coder, word: string): string {
  const length = codeBits(coder, word.length, 8);
  return String.fromCharCode(...Array.from({ length }, (_, at) => codeBits(coder, word.charCodeAt(at), 7)));
}

const checksumOf = (text: string): string => hashOf(text).slice(-5);

/** Null if the text is anything but a header over rows of numbers, each written as JavaScript writes it. */
export function packTable(text: string): number[] | null {
  const [header = '', ...lines] = text.split('\n');
  if (!HEADER.test(header)) return null;
  const columns = header.split(',').map((): number[] => []);
  let above: string[] = [];
  for (const line of lines) {
    const cells = line.split(',');
    if (cells.length !== columns.length) return null;
    if (!cells.every((cell, column) => cell === above[column] || isCodable(cell))) return null;
    cells.forEach((cell, column) => columns[column]!.push(Number(cell)));
    above = cells;
  }
  return encode((coder) => {
    codeWord(coder, header);
    codeBits(coder, lines.length, ROW_BITS);
    columns.forEach((values, column) => codeColumn(coder, values, lines.length, column));
    codeWord(coder, checksumOf(text));
  });
}

/** Throws if the bytes are damaged, or hold more than `mostCells`. */
export function unpackTable(bytes: Uint8Array, mostCells: number): string {
  const coder = decoderOf(bytes);
  const header = codeWord(coder, '');
  const [names, rows] = [header.split(','), codeBits(coder, 0, ROW_BITS)];
  if (names.length * rows > mostCells) throw new RangeError('The table is too large.');
  const columns = names.map((_, column) => codeColumn(coder, [], rows, column));
  const lines = Array.from({ length: rows }, (_, row) =>
    columns.map((values) => (Number.isNaN(values[row]) ? NO_DATA : values[row])).join(),
  );
  const text = [header, ...lines].join('\n');
  if (codeWord(coder, '') !== checksumOf(text)) throw new RangeError('The checksum differs.');
  return text;
}
