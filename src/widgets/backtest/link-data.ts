// A series for a link: exact if that fits, and otherwise smoothed as little as will do, with the same verdict.
import type { Progress } from '#sims/kernel/simulation.ts';
import { allowedFraction } from '#sims/math/decimal.ts';
import type { ReaderFile } from '#contract/widget.ts';
import { condenseSeries } from '#importers/condense.ts';
import type { Series } from '#importers/data.ts';
import { smooth, type Leeway } from '#importers/packing/smooth.ts';
import { charsInLink } from '#importers/packing/squeeze.ts';
import type { Params } from './params.ts';
import { leewayFor } from './leeway.ts';
import { verdictOf, type Verdict } from './model.ts';
import { readForBacktest } from './read.ts';
import { TARGETS } from './targets.ts';

type Condensed = ReturnType<typeof condenseSeries>;

/** The columns' names say so, which is how the reader of a link comes to be told. */
const SMOOTHED = 'smoothed ';
const SMOOTHED_FACT: [string, string] = [
  'Detail',
  'smoothed to fit in a link. With the sender’s settings the result is exactly that of their file; with others, very nearly.',
];
/** Past the last, another target's result would stray from the truth. */
const LOOSENESS = [0.04, 0.08, 0.15, 0.25, 0.4, 0.7, 1.2, 2];
/** Ninety days of minutes. Noisy data any longer never fits, and finding that out takes seconds. */
const MOST_STEPS = 130_000;
/** How much stricter a target may be and still, room allowing, have its alerts kept to the step. */
const STRICTER = 10;

export function readMaybeSmoothed(files: readonly ReaderFile[], p: Params, progress: Progress): Series {
  const series = readForBacktest(files, p, progress);
  if (!new TextDecoder().decode(files[0]!.bytes.subarray(0, 20)).startsWith(SMOOTHED)) return series;
  return { ...series, reading: { ...series.reading!, facts: [SMOOTHED_FACT, ...series.reading!.facts] } };
}

async function finestThatFits(series: Series, zone: string, leeway: Leeway, room: number): Promise<Condensed | null> {
  let best = null;
  // The loosest goes first, since nothing else can fit if it does not.
  let [low, high] = [0, LOOSENESS.length - 1];
  for (let at = high; low <= high; at = (low + high) >> 1) {
    const condensed = condenseSeries(smooth(series, LOOSENESS[at]!, leeway), zone, SMOOTHED);
    if ((await charsInLink(condensed.text)) > room) low = at + 1;
    else [best, high] = [condensed, at - 1];
  }
  return best;
}

/** `settings` has the parameters of each run that the link shows. If nothing fits, the text is exact. */
export async function condenseForLink(series: Series, settings: Params[], roomChars: number): Promise<Condensed> {
  const { zone, slo } = settings[0]!;
  const exact = condenseSeries(series, zone, series.reading?.facts.includes(SMOOTHED_FACT) ? SMOOTHED : '');
  if (series.requests.length > MOST_STEPS || (await charsInLink(exact.text)) <= roomChars) return exact;

  const runs = settings.map((p): [Params, Verdict] => [p, verdictOf(series, p)]);
  function givesTheSame({ text, params }: Condensed): boolean {
    const files = [{ name: 'link.csv', bytes: new TextEncoder().encode(text) }];
    return runs.every(([p, verdict]) => {
      const received = readForBacktest(files, { ...p, ...params }, () => {});
      return JSON.stringify(verdictOf(received, p)) === JSON.stringify(verdict);
    });
  }
  const nearby = TARGETS.filter((target) => STRICTER * allowedFraction(target) >= allowedFraction(slo));
  for (const otherTargets of [nearby, []]) {
    const smoothed = await finestThatFits(series, zone, leewayFor(series, runs, otherTargets), roomChars);
    if (smoothed && givesTheSame(smoothed)) return smoothed;
  }
  return exact;
}
