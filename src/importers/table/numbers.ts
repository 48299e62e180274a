// Numbers as dashboards and spreadsheets write them: 60,000, 60.000, 60 K, 0,2 req/s, 0.02%, 850 ms.
import { Refusal } from '#sims/kernel/limits.ts';
import { formatExact } from '#quantities/format.ts';
import { quoted, setting, strayNotice } from '../messages.ts';
import { Doubt } from '../question.ts';
import { placeOf, sampleOf, type Column, type Table } from './table.ts';

type Mark = 'point' | 'comma';
/** Rates are brought to a second, and durations to milliseconds. */
type Dimension = 'rate' | 'percent' | 'duration';

export interface Numbers {
  /** NaN for a cell with no usable value. */
  values: Float64Array;
  unit: Dimension | null;
  /** The value of the last digit of the most exact cell. */
  resolution: number;
  /** A cell such as "60 K", if there is one. */
  abbreviated: string | null;
}

const LARGEST = 1e18;
const PLAIN_WHOLE = /^\d{1,15}$/;
const PLAIN_DECIMAL = /^\d{1,15}(\.\d+)?$/;
const MISSING = /^(|[-–—]|null|nil|none|undefined|nan|n\/?a|no data|[+-]?(inf|infinity|∞)|#(n\/a|nv|div\/0!))$/i;
const NUMBER = /^(%?)([+−-]?)(\d(?:[\d.,'’_]| (?=\d{3}(?!\d)))*|[.,]\d+)(?:e([+-]?\d+))? ?(.*)$/i;
const MAGNITUDE = /^(?:(k|K|Tsd\.?)|(M|Mil|Mio\.?)|(B|Bil|G)|(T|Tri))(?![a-zA-Z]) ?/;
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = { point: /^\d{1,3}(,\d{2,3})*,\d{3}(\.\d*)?$/, comma: /^\d{1,3}(\.\d{3})+(,\d*)?$/ };
const UNITS: [RegExp, Dimension | null, number][] = [
  [/^(|req(uest)?s?|err(or)?s?|hits|calls)$/i, null, 1],
  [/^%$/, 'percent', 1],
  [/^([a-z]* ?\/ ?s(ec(ond)?)?|[rqtc]ps|reqps|ops)$/i, 'rate', 1],
  [/^([a-z]* ?\/ ?m(in(ute)?)?|[rqoc]pm)$/i, 'rate', 1 / 60],
  [/^[a-z]* ?\/ ?h(r|our)?$/i, 'rate', 1 / 3600],
  [/^ns$/, 'duration', 1e-6],
  [/^[μu]s$/, 'duration', 1e-3],
  [/^(ms|msecs?|millis(econds?)?)$/i, 'duration', 1],
  [/^(s|secs?|seconds?)$/i, 'duration', 1000],
  [/^min(ute)?s?$/, 'duration', 60_000],
];

interface Parts {
  sign: number;
  digits: string;
  exponent: number;
  isAbbreviated: boolean;
  unit: Dimension | null;
  scale: number;
}

const MOST_REMEMBERED = 10_000;
const splitCells = new Map<string, Parts | null>();

function splitCell(cell: string): Parts | null {
  // Go writes 62.5 seconds as 1m2.5s.
  const long = /^(?:(\d+)h)?(\d+)m(\d+(?:\.\d+)?)s$/.exec(cell);
  if (long) return splitCell(`${3600 * Number(long[1] ?? 0) + 60 * Number(long[2]) + Number(long[3])}s`);
  const match = cell.length < 60 && NUMBER.exec(/[^ -~]/.test(cell) ? cell.normalize('NFKC') : cell);
  if (!match) return null;
  const [, percentFirst, sign, digits, exponent = '0', suffix] = match as unknown as string[];
  const magnitude = suffix ? MAGNITUDE.exec(suffix) : null;
  const rest = percentFirst! + suffix!.slice(magnitude?.[0].length ?? 0);
  const unit = UNITS.find(([pattern]) => pattern.test(rest));
  const bare = digits!.replace(/[ '’_]/g, '');
  const isWellFormed = /^\d*(\.\d*|,\d+)?$/.test(bare) || GROUPED.point.test(bare) || GROUPED.comma.test(bare);
  if (!unit || !isWellFormed) return null;
  return {
    sign: sign && sign !== '+' ? -1 : 1,
    digits: bare,
    exponent: Number(exponent) + 3 * (magnitude?.findLastIndex(Boolean) ?? 0),
    isAbbreviated: magnitude !== null,
    unit: unit[1],
    scale: unit[2],
  };
}

/** Formatted cells have few digits, so a long column holds the same ones again and again. */
function partsOf(cell: string): Parts | null {
  let parts = splitCells.get(cell);
  if (parts === undefined) {
    if (splitCells.size >= MOST_REMEMBERED) splitCells.clear();
    splitCells.set(cell, (parts = splitCell(cell)));
  }
  return parts;
}

export const isMissing = (cell: string): boolean => MISSING.test(cell);
export const isNumber = (cell: string): boolean => PLAIN_WHOLE.test(cell) || partsOf(cell) !== null;

/** An empty column counts too: it may be errors that never happened. */
export function holdsNumbers({ cells }: Column): boolean {
  const sample = sampleOf(cells).filter((cell) => !isMissing(cell));
  const filled = sample.length > 0 ? sample : sampleOf(cells.filter((cell) => !isMissing(cell)));
  return filled.filter(isNumber).length >= filled.length / 2;
}

interface Evidence {
  /** A cell that can be read only with this decimal mark. */
  proof: Partial<Record<Mark, string>>;
  /** A cell such as 60.000, and whether the column's other cells suggest thousands. */
  doubt?: { cell: string; looksGrouped: boolean };
  hasWholes: boolean;
}

function evidenceOf(cells: readonly string[]): Evidence {
  const proof: Evidence['proof'] = {};
  let [wholes, longWholes, doubts, endsInZero] = [0, 0, 0, false];
  let doubtful: string | undefined;
  for (const cell of cells) {
    if (!cell.includes('.') && !cell.includes(',')) {
      if (/^\d{5}/.test(cell)) longWholes++;
      else if (/^\d/.test(cell)) wholes++;
      continue;
    }
    const parts = partsOf(cell);
    if (!parts || !/[.,]/.test(parts.digits)) continue;
    const { digits, exponent, unit, scale } = parts;
    const isScaled = exponent !== 0 || unit === 'percent' || scale >= 1000;
    if (AMBIGUOUS.test(digits) && !isScaled) {
      doubtful ??= cell;
      doubts++;
      endsInZero ||= digits.endsWith('0');
    } else {
      const isPointLast = digits.lastIndexOf('.') > digits.lastIndexOf(',');
      const isRepeated = /^[^,]*\.[^,]*\.[^,]*$|^[^.]*,[^.]*,[^.]*$/.test(digits);
      proof[isPointLast === isRepeated ? 'comma' : 'point'] ??= cell;
    }
  }
  // A writer of decimals would put 12.000 beside 4.800, or 12 beside 4.8.
  const looksGrouped = longWholes === 0 && wholes > 0 && (endsInZero || wholes > doubts);
  return { proof, doubt: doubtful ? { cell: doubtful, looksGrouped } : undefined, hasWholes: wholes + longWholes > 0 };
}

/** For a column that does not prove its own decimal mark. */
function guessMark(table: Table, all: Evidence[], { cell }: NonNullable<Evidence['doubt']>, notices: string[]): Mark {
  const proven = (['point', 'comma'] as const).filter((mark) => all.some(({ proof }) => proof[mark]));
  const looksGrouped = all.some(({ doubt }) => doubt?.looksGrouped);
  const [written, other]: [Mark, Mark] = cell.includes('.') ? ['point', 'comma'] : ['comma', 'point'];
  if (proven.length === 1 && (proven[0] === other || !looksGrouped)) return proven[0]!;
  const isGrouped =
    looksGrouped || (written === 'comma' && (table.separator !== ';' || all.some(({ hasWholes }) => hasWholes)));
  if (!isGrouped && table.separator === ';') {
    throw new Doubt(`Is the ${written} in ${quoted(cell)} a thousands mark or a decimal mark?`, { decimal: written });
  }
  const value = formatExact(Number(partsOf(cell)!.digits.replace(/[.,]/, isGrouped ? '' : '.')));
  notices.push(
    `The ${written} in ${quoted(cell)} is taken as a ${isGrouped ? 'thousands' : 'decimal'} mark, giving ${isGrouped ? value.replace(',', '') : value}. If that is wrong, set ${setting('decimal', isGrouped ? written : other)}.`,
  );
  return isGrouped ? other : written;
}

const decimalsOf = (digits: string): number => (digits.includes('.') ? digits.length - digits.indexOf('.') - 1 : 0);

function readColumn(table: Table, { name, cells, rows }: Column, mark: Mark, notices: string[]): Numbers {
  const numbers: Numbers = { values: new Float64Array(cells.length), unit: null, resolution: 1, abbreviated: null };
  const [thousands, strays] = [mark === 'point' ? ',' : '.', [] as number[]];
  let [bareRow, finest] = [-1, 0];
  function read(cell: string, row: number): number {
    if ((mark === 'point' ? PLAIN_DECIMAL : PLAIN_WHOLE).test(cell)) {
      const value = Number(cell);
      if (value !== 0) bareRow = row;
      finest = Math.min(finest, -decimalsOf(cell));
      return value;
    }
    const parts = partsOf(cell);
    const isMisgrouped = parts?.digits.includes(thousands) && !GROUPED[mark].test(parts.digits);
    if (!parts || isMisgrouped) {
      if (!isMissing(cell)) strays.push(row);
      return NaN;
    }
    const digits = parts.digits.replaceAll(thousands, '').replace(',', '.');
    const value = parts.sign * Number(parts.exponent ? `${digits}e${parts.exponent}` : digits) * parts.scale;
    if (!(Math.abs(value) <= LARGEST) || (parts.unit && numbers.unit && parts.unit !== numbers.unit)) {
      strays.push(row);
      return NaN;
    }
    if (!parts.unit && value !== 0) bareRow = row;
    finest = Math.min(finest, parts.exponent - decimalsOf(digits));
    numbers.unit ??= parts.unit;
    if (parts.isAbbreviated) numbers.abbreviated ??= cell;
    return value;
  }
  cells.forEach((cell, row) => {
    const above = numbers.values[row - 1]!;
    numbers.values[row] = cell === cells[row - 1] && !Number.isNaN(above) ? above : read(cell, row);
  });
  const at = (row: number): string =>
    `${quoted(cells[row]!)} in ${quoted(name)}, on ${placeOf(table, rows?.[row] ?? row)},`;
  if (numbers.unit && bareRow >= 0) {
    throw new Refusal(`${at(bareRow)} has no unit, and other cells there have one. Give all of them a unit, or none.`);
  }
  if (strays.length > 0) {
    const advice = `Export without formatting, or check ${setting('decimal')}.`;
    notices.push(strayNotice(`${at(strays[0]!)} is not a number`, strays.length, cells.length, advice));
  }
  return { ...numbers, resolution: Number(`1e${finest}`) };
}

/** Gives a reader for any of `columns`. They are judged together, because one may prove another's decimal mark. */
export function numberReader(
  table: Table,
  columns: readonly Column[],
  decimal: Mark | 'auto',
): (column: Column, notices: string[]) => Numbers {
  const evidence = new Map<Column, Evidence>();
  function evidenceFor(column: Column): Evidence {
    if (!evidence.has(column)) evidence.set(column, evidenceOf(column.cells));
    return evidence.get(column)!;
  }
  function markOf(column: Column, notices: string[]): Mark {
    if (table.isMachineWritten) return 'point';
    if (decimal !== 'auto') return decimal;
    const { proof, doubt } = evidenceFor(column);
    if (proof.point && proof.comma) {
      throw new Refusal(
        `${quoted(column.name)} mixes decimal marks, in ${quoted(proof.point)} and ${quoted(proof.comma)}. Write them one way.`,
      );
    }
    if (proof.comma) return 'comma';
    if (proof.point || !doubt) return 'point';
    const all = columns.map(evidenceFor);
    const isAlike = (other: Evidence): boolean => other.doubt?.cell.includes('.') === doubt.cell.includes('.');
    return guessMark(table, all, all.find(isAlike)?.doubt ?? doubt, notices);
  }
  return (column, notices) => readColumn(table, column, markOf(column, notices), notices);
}
