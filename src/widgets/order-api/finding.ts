import { formatClock, formatCount, formatNumber } from '#quantities/format.ts';
import type { Params } from './params.ts';
import type { Result } from './model.ts';

const perS = (value: number): string => formatNumber(value, 2);

/** Out of the requests that ended, since some of those that are served in a minute began before it. */
function served({ finalGoodputPerS: good, finalFailedPerS: failed, finalRetriesPerS: retries }: Result): string {
  const outOf = failed > 0 ? ` of ${perS(good + failed)}` : '';
  const retried = retries >= 1 ? `, and callers add ${perS(retries)} retries a second` : '';
  return `${perS(good)}${outOf} requests a second are served in time${failed > 0 || retried ? retried : ', and none fails'}`;
}

export function describeLaunch(result: Result, p: Params): string {
  const { finalResponsesPerS, finalShedPerS, finalQueueGrowth, collapseAtMs } = result;
  if (p.view === 'server') {
    const shed = finalShedPerS > 0 ? `turns away ${perS(finalShedPerS)}` : 'records no errors';
    return `In the last minute the server answers ${perS(finalResponsesPerS)} requests a second and ${shed}.`;
  }
  if (collapseAtMs !== null)
    return `Goodput collapses at ${formatClock(collapseAtMs, p.duration)}. By the end, ${served(result)}.`;
  const growing =
    finalQueueGrowth > 0 ? ` But the queue is still growing, by ${formatCount(finalQueueGrowth)} a minute.` : '';
  return `In the last minute, ${served(result)}.${growing}`;
}
