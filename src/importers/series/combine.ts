// Requests and errors in each step, from whichever of totals, errors, successes and shares a file has.
import { greatest, mean } from 'd3-array';
import { Refusal } from '#sims/kernel/limits.ts';
import { formatCount, formatDuration, formatNumber, plural } from '#quantities/format.ts';
import type { Series } from '../data.ts';
import { listed, quoted, setting } from '../messages.ts';
import { isShareAmount } from './amounts.ts';
import type { Context, Grid } from './grid.ts';
import type { Cast } from './roles.ts';
import { sumOf, type Track } from './tracks.ts';

/** The steps of which something is true. */
type Steps = number[];
type Counts = Pick<Series, 'requests' | 'errors' | 'hasTraffic'>;

/** 0.2 a second for a minute is 12, not 12.000000000000002. */
function withoutDust(value: number): number {
  const rounded = Math.round(value * 1e9) / 1e9;
  const whole = Math.round(value);
  return Math.abs(value - whole) <= 1e-12 * whole ? whole : value < 1e6 && value > 1e-4 ? rounded : value;
}

/** When the largest part of the traffic drops out of a file, the errors seem a far larger share of what is left. */
function stepsWithoutMain(parts: Track[], requests: Float64Array, grid: Grid): Steps {
  const lost: Steps = [];
  if (parts.length < 2) return lost;
  const usual = mean(requests) ?? 0;
  grid.sum([greatest(parts, sumOf)!]).forEach((count, step) => {
    if (Number.isNaN(count) && requests[step]! < usual / 2) lost.push(step);
  });
  return lost;
}

export function combine(cast: Cast, grid: Grid, { amounts, choices, clock, notices }: Context): Counts {
  const isByErrors = cast.errors.length > 0;
  const outcomes = isByErrors ? cast.errors : cast.good;
  const names = outcomes.map(({ name }) => name);
  const isShare = outcomes.some((track) => isShareAmount(amounts.get(track)!));
  const isInParts = cast.requests.length === 0 && isByErrors && cast.good.length > 0;
  const hasTraffic = cast.requests.length > 0 || isInParts;
  if (isShare && outcomes.length > 1) {
    throw new Refusal(
      `${listed(names)} are shares, which cannot be added. Export counts, or choose one with ${setting(isByErrors ? 'errors' : 'good')}.`,
    );
  }
  if (!hasTraffic && !isShare) {
    throw new Refusal(
      `There are errors (${listed(names)}) but no requests to set them against. Add a file with the requests, or set ${setting('requests')}; or if these are shares, ${setting('errorValues', 'percent')}.`,
    );
  }

  const outcome = grid.sum(outcomes);
  const requests = hasTraffic ? grid.sum(isInParts ? cast.good : cast.requests) : outcome.map((share) => share * 0 + 1);
  const lost = stepsWithoutMain(isInParts ? cast.good : cast.requests, requests, grid);
  const errors = outcomes.length > 0 || cast.hasNoErrors ? new Float64Array(requests.length) : null;
  const [noData, noOutcome, unknown, noTotal, excess] = [[], [], [], [], []] as [Steps, Steps, Steps, Steps, Steps];
  let excessWords = '';
  for (let step = 0; step < requests.length; step++) {
    let [total, part] = [requests[step]!, outcome[step]!];
    if (Number.isNaN(total) && part > 0 && !isShare) noTotal.push(step);
    if (isInParts && !isShare && part > 0) total = (total || 0) + part;
    if (isInParts && isShare && part < 1) total /= 1 - part;
    if (Number.isNaN(part) && total > 0 && outcomes.length > 0) {
      // A series of errors is absent while there are none. A share or a count of successes is simply unknown.
      if (isByErrors && !isShare) noOutcome.push(step);
      else {
        unknown.push(step);
        total = NaN;
      }
    }
    if (isShare) part *= total;
    if (part > total * (1 + (cast.tolerance ?? 1e-9))) {
      excess.push(step);
      excessWords ||= `${formatNumber(isShare ? (100 * part) / total : part, 6)} of ${formatNumber(isShare ? 100 : total, 6)}`;
    }
    if (Number.isNaN(total)) noData.push(step);
    requests[step] = withoutDust(total);
    const bad = outcomes.length === 0 ? 0 : isByErrors ? part : total - part;
    if (errors) errors[step] = total > 0 ? Math.min(requests[step]!, withoutDust(bad > 1e-12 * total ? bad : 0)) : 0;
  }

  const from = ([first]: Steps): string => clock(grid.startMs + first! * grid.stepMs);
  const steps = (list: Steps): string => `${plural(list.length, 'step')}, the first at ${from(list)}`;
  if (excess.length > 0) {
    throw new Refusal(
      `${isByErrors ? 'Errors' : 'Successes'} exceed requests in ${plural(excess.length, 'row')} from ${from(excess)} (${excessWords}). Their units may differ, or the columns be swapped: set ${setting('values')} and ${setting('errorValues')}.`,
    );
  }
  if (noData.length === requests.length) {
    throw new Refusal(
      'No row has a usable value for the requests and their errors together. Check the query and its range of time.',
    );
  }
  const known = requests.length - noData.length;
  // Whoever has said what the numbers are has seen them.
  const isSparse = unknown.length > known || (known <= 2 && requests.length >= 10 && choices.values === 'auto');
  if (isSparse) {
    throw new Refusal(
      `${listed(unknown.length > 0 ? names : [...cast.requests, ...outcomes].slice(0, 1).map(({ name }) => name))} has a value in only ${formatCount(known)} of ${plural(requests.length, 'step')}, which is too few to judge by. Export counts of requests and of errors for the whole range of time.`,
    );
  }
  const warnings = [
    noData.length > 0 &&
      `No usable value for ${steps(noData)} (${formatDuration(noData.length * grid.stepMs)} in all, of ${formatCount(requests.length)} steps).`,
    lost.length > 0 &&
      `The largest series of requests has no value in ${steps(lost)}. Errors then weigh more than they may deserve.`,
    noOutcome.length > 0 && `${quoted(names[0]!)} has no value in ${steps(noOutcome)}. That is taken as no errors.`,
    noTotal.length > 0 &&
      (isInParts
        ? `There are errors and no value for successes in ${steps(noTotal)}. Every request then is taken to have failed.`
        : `There are ${isByErrors ? 'errors' : 'successes'} and no value for requests in ${steps(noTotal)}. They are left out.`),
    !hasTraffic &&
      'The file has no counts of traffic, so results are weighted by time: a quiet minute counts as much as a busy one.',
  ];
  notices.push(...warnings.filter((warning) => warning !== false));
  return { requests, errors, hasTraffic };
}
