import { sum } from 'd3-array';
import { MINUTE_MS } from '#sims/math/time.ts';
import type { Cell } from '#quantities/format.ts';
import type { Alert, CostedFiring } from './alerts.ts';
import { TOO_COARSE } from './finding.ts';
import { costliestFirst, lengthMsOf, momentOf, percentOf } from './firings.ts';
import type { Verdict } from './model.ts';

/** For each alert. */
export const MOST_FIRING_ROWS = 1000;

export const firesAfterMin = ({ firings: [first], isTooCoarse }: Alert): Cell =>
  first ? first.fromMs / MINUTE_MS : isTooCoarse ? TOO_COARSE : null;

/** The times are those of the first of `firings`, and the sums are over them all. */
function rowOf(name: string, alert: Alert, firings: CostedFiring[], verdict: Verdict): Record<string, Cell> {
  const [first] = firings;
  const afterMin = firesAfterMin({ ...alert, firings });
  const errors = sum(firings, (firing) => firing.errors);
  return {
    alert: name,
    longMin: alert.longMs / MINUTE_MS,
    shortMin: alert.shortMs / MINUTE_MS,
    factor: alert.factor,
    firesAt: first ? `${momentOf(first, verdict)} (${verdict.zone})` : afterMin,
    firesAfterMin: afterMin,
    clearsAfterMin: first?.untilMs ? first.untilMs / MINUTE_MS : null,
    times: firings.length,
    firingMin: sum(firings, (firing) => lengthMsOf(firing, verdict)) / MINUTE_MS,
    cost: percentOf(errors, verdict.worst.budget),
  };
}

/** A row for each alert. Then, for one that fires more than once, a row for each firing: "fast 2" is its second. */
export function rowsOf(verdict: Verdict): Record<string, Cell>[] {
  const each = verdict.alerts
    .filter(({ firings }) => firings.length > 1)
    .flatMap((alert) =>
      costliestFirst(alert.firings.map((firing, index) => ({ ...firing, name: `${alert.name} ${index + 1}` })))
        .slice(0, MOST_FIRING_ROWS)
        .map((firing) => rowOf(firing.name, alert, [firing], verdict)),
    );
  return [...verdict.alerts.map((alert) => rowOf(alert.name, alert, alert.firings, verdict)), ...each];
}
