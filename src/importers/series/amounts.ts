// Whether numbers are counts, rates, running totals or shares.
import { greatest, max, median, sum } from 'd3-array';
import { Refusal } from '#sims/kernel/limits.ts';
import { MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { formatDuration, plural } from '#quantities/format.ts';
import type { SeriesChoices } from '../choices.ts';
import { quoted, setting } from '../messages.ts';
import { Doubt } from '../question.ts';
import { wordsOf, type Amount } from './names.ts';
import type { Cast } from './roles.ts';
import { isShare, sumOf, type Track } from './tracks.ts';

const SCALED = /[([]\s*(k|000s?|[x×] ?1,?000)\s*[)\]]|thousands|millions?\b|tausend|per[ _](1,?000|mille)|\bppm\b|‰/i;
/** Fewer rises than these, with no fall, are chance. An incident makes errors rise for longer. */
const FEWEST_RISES = { requests: 4, errors: 10 };

export const isShareAmount = (amount: Amount): boolean => amount === 'percent' || amount === 'fraction';

export function describeAmount(amount: Amount): string {
  if (typeof amount === 'number') return amount === SECOND_MS ? 'per second' : `per ${formatDuration(amount)}`;
  return { count: 'counts in each row', counter: 'running totals', percent: 'percentages', fraction: 'fractions of 1' }[
    amount
  ];
}

function chosenAmount(choice: SeriesChoices['errorValues']): Amount | null {
  return choice === 'auto' ? null : choice === 'rate' ? SECOND_MS : choice === 'perMinute' ? MINUTE_MS : choice;
}

function statedAmount(track: Track): Amount | null {
  const { unit } = track.numbers();
  if (SCALED.test(track.name)) {
    throw new Refusal(`The name ${quoted(track.name)} says that its numbers are scaled. Export them as plain numbers.`);
  }
  if (unit === 'duration') {
    throw new Refusal(
      `${quoted(track.name)} holds durations, not requests. Set ${setting('requests')} and ${setting('errors')}.`,
    );
  }
  if (track.statistic && !track.isShare) {
    throw new Refusal(
      `${quoted(track.name)} was exported with the statistic ${track.statistic}, which is not a count of requests. Export it again with Sum.`,
    );
  }
  if (track.isLog) return 'count';
  if (unit) return unit === 'rate' ? SECOND_MS : 'percent';
  return (track.isShare ? null : track.table.amount) ?? track.amount;
}

function choiceOf(amount: Amount): 'count' | 'counter' | 'rate' | 'perMinute' {
  return amount === SECOND_MS ? 'rate' : amount === MINUTE_MS ? 'perMinute' : amount === 'counter' ? amount : 'count';
}

const isFractional = (track: Track): boolean => track.numbers().values.some((value) => value % 1 > 0);

const saysCount = ({ name, table }: Track): boolean => !table.likelyAmount && /\b(count|number)\b/.test(wordsOf(name));

/** Null if the numbers are not shares. */
function shareAmount(track: Track, traffic: Track[]): Amount | null {
  if (!isShare(track) && !track.saysRate) return null;
  const { values } = track.numbers();
  const [most, typical] = [max(values) ?? 0, median(values) ?? 0];
  // A success rate is near 1 or near 100. An error rate of 0.02 could be anything.
  const isNearFull = track.role === 'good' && most <= 100 && typical > 0.8 * (most > 1 ? 100 : 1);
  if (isNearFull || (isShare(track) && (most <= 1 || track.role === 'good'))) return most > 1 ? 'percent' : 'fraction';
  const isRate = most > 100 || (!isShare(track) && traffic.some((one) => one.saysRate || isFractional(one)));
  throw new Doubt(`Is ${quoted(track.name)} a fraction of the requests, a percentage, or a number each second?`, {
    errorValues: isRate ? 'rate' : most > 1 ? 'percent' : 'fraction',
  });
}

function changesOf(track: Track): { rises: number; fallsAtMs: number[] } {
  const { values } = track.numbers();
  const fallsAtMs: number[] = [];
  let [rises, last] = [0, NaN];
  for (let at = 0; at < values.length; at++) {
    if (values[at]! > last) rises++;
    if (values[at]! < last) fallsAtMs.push(track.timesMs[at]!);
    if (!Number.isNaN(values[at])) last = values[at]!;
  }
  return { rises, fallsAtMs };
}

/** Counters fall only when a process restarts, which takes its errors down too. A growing load looks the same. */
function areCounters(traffic: Track[], errors: Track[]): boolean {
  const main = greatest(traffic, sumOf);
  if (!main || isFractional(main)) return false;
  const { rises, fallsAtMs } = changesOf(main);
  const isNamed = traffic.every(({ name }) => /_(total|count|bucket)(\{|",)/.test(name));
  if (rises < (isNamed ? 1 : FEWEST_RISES.requests) || fallsAtMs.length > rises / 10) return false;
  const restarts = new Set(traffic.flatMap((track) => changesOf(track).fallsAtMs));
  if (errors.some((track) => changesOf(track).fallsAtMs.some((ms) => !restarts.has(ms)))) return false;
  if (isNamed) return true;
  const { values } = main.numbers();
  const [first, rise] = [values.find(Number.isFinite)!, median(values, (value, at) => value - values[at - 1]!) ?? 0];
  const falls = fallsAtMs.length > 0 ? `, but for ${plural(fallsAtMs.length, 'fall')} such as a restart makes` : '';
  throw new Doubt(`${quoted(main.name)} keeps rising${falls}. Is it a running total, or a load that grows?`, {
    values: first <= rise || first > 100 * rise || falls ? 'counter' : 'count',
  });
}

/** Errors in one unit and requests in another give a wrong ratio, so neither unit is guessed from the other. */
function amountBeside(track: Track, other: Track, amount: Amount, key: 'values' | 'errorValues'): Amount {
  if (typeof amount === 'number' && saysCount(track)) return 'count';
  // So many a minute, in a row a minute, is a count too.
  const isCount = amount === 'count' || amount === track.timesMs[1]! - track.timesMs[0]!;
  if (isCount || (amount === SECOND_MS && track.table.likelyAmount)) return amount;
  const stated = `${quoted(other.name)} is in ${describeAmount(amount).replace(/^per/, 'numbers per')}`;
  throw new Doubt(`${stated}, but ${quoted(track.name)} names no unit.`, { [key]: choiceOf(amount) });
}

/** For series of which none names a unit. Counts and rates give the same ratio, and so the same alerts. */
function commonAmount(traffic: Track[], outcomes: Track[], notices: string[]): Amount {
  if (areCounters(traffic, outcomes)) return 'counter';
  const [only] = outcomes;
  if (outcomes.length === 1 && only!.role === 'good' && !only!.status && sumOf(only!) < sum(traffic, sumOf) / 2) {
    const most = max(only!.numbers().values) ?? 0;
    throw new Doubt(`${quoted(only!.name)} is far less than the requests. Is it a share of them?`, {
      errorValues: most <= 1 ? 'fraction' : most <= 100 ? 'percent' : 'count',
    });
  }
  const all = [...traffic, ...outcomes];
  const isPlainCount = (track: Track): boolean =>
    !track.table.likelyAmount &&
    !track.saysRate &&
    !track.status &&
    !isFractional(track) &&
    !track.numbers().abbreviated;
  for (const track of traffic.length > 0 && traffic.every(isPlainCount) ? outcomes : []) {
    const { rises, fallsAtMs } = changesOf(track);
    if (isFractional(track)) {
      throw new Doubt(`The requests are whole numbers and ${quoted(track.name)} is not. Is it a share, or a rate?`, {
        errorValues: 'rate',
      });
    }
    if (rises >= FEWEST_RISES.errors && fallsAtMs.length === 0 && changesOf(traffic[0]!).fallsAtMs.length > 0)
      throw new Doubt(`${quoted(track.name)} never falls. Is it a running total?`, { errorValues: 'counter' });
  }
  if (!all.some((track) => track.table.likelyAmount || track.saysRate || isFractional(track))) return 'count';
  notices.push(
    `Nothing says what the numbers are. They are taken as per second, which sets the totals and not the ratio. If they are counts in each row, set ${setting('values', 'count')}.`,
  );
  return SECOND_MS;
}

export function amountsOf(
  { requests, errors, good }: Cast,
  choices: SeriesChoices,
  notices: string[],
): Map<Track, Amount> {
  const amounts = new Map<Track, Amount>();
  const [forTraffic, forErrors] = [chosenAmount(choices.values), chosenAmount(choices.errorValues)];
  // Successes stand in for the traffic when there is no total, and for the errors when there is.
  const isGoodTraffic = requests.length === 0 && errors.length > 0;
  const [traffic, outcomes] = isGoodTraffic ? [good, errors] : [requests, [...errors, ...good]];
  for (const track of traffic) {
    const amount = forTraffic ?? statedAmount(track);
    if (amount && isShareAmount(amount)) {
      throw new Refusal(`${quoted(track.name)} is a share, not a number of requests. Set ${setting('requests')}.`);
    }
    if (amount) amounts.set(track, amount);
  }
  for (const track of outcomes) {
    const amount = forErrors ?? statedAmount(track) ?? shareAmount(track, traffic);
    // A choice for the requests goes for errors that were written the same way.
    const isAlike = !forErrors && traffic.length > 0 && (amount === null || amount === statedAmount(traffic[0]!));
    const settled = isAlike ? (forTraffic ?? amount) : amount;
    if (settled) amounts.set(track, settled);
  }

  const isOpen = (track: Track): boolean => !amounts.has(track);
  const open = [...traffic, ...outcomes].filter(isOpen);
  if (open.length === 0) return amounts;
  const stated = [...amounts].find(
    ([track, amount]) => !isShareAmount(amount) && !(forErrors === 'count' && outcomes.includes(track)),
  );
  const common = stated ? null : commonAmount(traffic, outcomes.filter(isOpen), notices);
  for (const track of open)
    amounts.set(track, common ?? amountBeside(track, ...stated!, traffic.includes(track) ? 'values' : 'errorValues'));
  return amounts;
}
