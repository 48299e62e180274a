import { medianOf } from '#sims/record/median.ts';
import { formatCell, type Cell, type Measure } from '#quantities/format.ts';
import { runAhead } from '#run/build-time.ts';
import type { Sentence } from './read-mdx.ts';

interface Quotation {
  /** A link, such as `chain#count=5`. */
  of: string;
  /** A metric's name, or `row.column` for a cell of the table. */
  show: string;
  /** Takes the median over seeds 1 to this many. */
  seeds?: number;
}

/** The attributes of a `<Num>`. */
export type NumTag = Omit<Quotation, 'seeds'> & { seeds?: string; digits?: string; unit?: 'off' };

async function quoteRun(link: string, show: string): Promise<{ value: Cell; measure: Measure }> {
  const { opening, evaluation } = await runAhead(link);
  const { card } = opening;
  const [, rowName, column] = /^(.*)\.(\w+)$/.exec(show) ?? [];
  const row = evaluation.a.table.find((candidate) => String(Object.values(candidate)[0]) === rowName);
  const [value, measure] = column
    ? [row?.[column], card.columns[column]]
    : [evaluation.a.metrics[show], card.metrics[show]];
  if (value === undefined || !measure)
    throw new Error(`"${link}" has no "${show}". Its metrics are ${Object.keys(card.metrics).join(', ')}.`);
  return { value, measure };
}

export async function quoteModel({ of, show, seeds }: Quotation): Promise<{ value: Cell; measure: Measure }> {
  const links = seeds
    ? Array.from({ length: seeds }, (_, index) => `${of}${of.includes('#') ? '&' : '#'}seed=${index + 1}`)
    : [of];
  const runs = await Promise.all(links.map((link) => quoteRun(link, show)));
  return { value: medianOf(runs.map(({ value }) => value)), measure: runs[0]!.measure };
}

export async function quoteAsText({ of, show, seeds, digits = '3', unit }: NumTag): Promise<string> {
  const { value, measure } = await quoteModel({ of, show, seeds: seeds ? Number(seeds) : undefined });
  const rounded =
    digits < '3' && measure.unit === 'count' && typeof value === 'number' ? Number(value.toPrecision(+digits)) : value;
  return formatCell(rounded, unit === 'off' ? { ...measure, unit: 'number' } : measure, Number(digits));
}

/** One of a chapter's closing points, with the model's numbers. */
export async function pointAsText(point: Sentence): Promise<string> {
  const pieces = point.map((piece) => (typeof piece === 'string' ? piece : quoteAsText(piece as NumTag)));
  return (await Promise.all(pieces)).join('').trim();
}
