// Repeated firings, what the data cannot show, and which alerts cannot work on it.
import { burnOfOneFailure, canFire, exceeds, lowestTargetPercent, thresholdRatio } from '#sims/math/burn-rate.ts';
import { formatCount, formatDuration, formatNumber, formatPercent } from '#quantities/format.ts';
import type { Alert } from './alerts.ts';
import type { Params } from './params.ts';
import { costliestFirst, lengthMsOf, momentOf } from './firings.ts';
import type { Result } from './model.ts';
import { MOST_FIRING_ROWS } from './table.ts';

const MOST_LISTED = 12;

/** A copy of the figure carries the notices and not the table, so the firings are listed here too. */
function everyFiring({ label, firings }: Alert, result: Result): string {
  const listed = costliestFirst(firings)
    .slice(0, MOST_LISTED)
    .map((firing) => {
      const length = firing.untilMs === null ? 'to the end' : `for ${formatDuration(lengthMsOf(firing, result))}`;
      return `${momentOf(firing, result)}, ${length} (${formatPercent((100 * firing.errors) / result.worst.budget, 2)})`;
    });
  const inTable = firings.length > MOST_FIRING_ROWS ? `the costliest ${formatCount(MOST_FIRING_ROWS)}` : 'them all';
  const rest = firings.length > MOST_LISTED ? ` The table of data has ${inTable}.` : '';
  const times = firings.length === 2 ? 'twice' : `${formatCount(firings.length)} times`;
  return `The ${label} fires ${times}, here in order of the budget spent: ${listed.join('; ')}.${rest}`;
}

function aboutAlert(alert: Alert, result: Result, p: Params): (string | false)[] {
  const { label, longMs, shortMs, factor, firings } = alert;
  const isShort = longMs > result.spanMs;
  const isQuiet = p.before === 'quiet';
  const oneFailure = burnOfOneFailure(longMs, (1000 * result.requests) / result.knownMs, p.slo);
  return [
    firings.length > 1 && everyFiring(alert, result),
    !canFire(factor, p.slo) &&
      `The ${label} can never fire: ${formatNumber(factor)}× needs a target above ${formatPercent(lowestTargetPercent(factor), 3)}.`,
    factor < 1 && `The ${label}’s factor is below 1, so it can fire while the target is being met.`,
    alert.isTooCoarse &&
      `One point every ${formatDuration(result.stepMs)} is too coarse to tell ${firings[0] ? 'just when' : 'whether'} the ${label} would have fired: its short window is ${formatDuration(shortMs)}. Export a finer step.`,
    (isShort || (!isQuiet && (firings[0]?.fromMs ?? Infinity) < longMs)) &&
      `The ${label}’s window of ${formatDuration(longMs)} ${isShort ? 'is longer than the data' : 'reaches back before the data'}, so it ${isQuiet ? 'is filled out with the usual traffic and no errors' : 'holds only what there is'}.`,
    result.hasTraffic &&
      alert.name === 'fast' &&
      oneFailure > factor &&
      `Traffic is so low that one failure is a ${formatNumber(oneFailure)}× burn, enough for the ${label}.`,
  ];
}

export function noticesOf(result: Result, p: Params): (string | false)[] {
  const canAlert = p.slo < 100 && result.requests > 0;
  const pages = result.alerts.filter(({ name }) => name !== 'ticket');
  const opensBurning = pages.some(({ factor }) => exceeds(result.openingRatio, thresholdRatio(factor, p.slo)));
  return [
    ...(result.reading?.notices ?? []),
    canAlert &&
      opensBurning &&
      `The data opens with ${formatPercent(100 * result.openingRatio, 2)} of requests failing. If that began earlier, export from before it to see all of its effect.`,
    ...(canAlert ? result.alerts.flatMap((alert) => aboutAlert(alert, result, p)) : []),
    p.slo === 100 && 'A target of 100% leaves no budget, so there is no burn rate to alert on.',
  ];
}
