import { least, sum } from 'd3-array';
import { formatCount, formatDuration, formatPercent } from '#quantities/format.ts';
import { momentParts } from '#importers/moment.ts';
import type { Alert, CostedFiring } from './alerts.ts';
import type { Params } from './params.ts';
import { costliestFirst, momentOf } from './firings.ts';
import type { Verdict } from './model.ts';

export const TOO_COARSE = 'too coarse to tell';

type Ring = CostedFiring & { alert: Alert };

/** Firings that overlap, from the onset of their errors until they clear. */
interface Incident {
  first: Ring;
  errors: number;
}

/** The fast and slow pages ring one pager, so an incident that sets off both is counted once. */
function incidentsOf(alerts: Alert[]): Incident[] {
  const all = alerts.flatMap((alert) => alert.firings.map((firing) => ({ ...firing, alert })));
  const groups: Ring[][] = [];
  let clearMs = -Infinity;
  for (const ring of all.sort((one, other) => one.onsetMs - other.onsetMs)) {
    if (ring.onsetMs > clearMs) groups.push([]);
    groups.at(-1)!.push(ring);
    clearMs = Math.max(clearMs, ring.untilMs ?? Infinity);
  }
  // Each alert counts the same errors over again.
  const costTo = (alert: Alert, rings: Ring[]): number =>
    sum(rings, (ring) => (ring.alert === alert ? ring.errors : 0));
  return groups.map((rings) => ({
    first: least(rings, ({ fromMs }) => fromMs)!,
    errors: Math.max(...alerts.map((alert) => costTo(alert, rings))),
  }));
}

/** The alert that rings first for the costliest incident, and when; then what else rings. */
function leadOf(alerts: Alert[], verdict: Verdict): { label: string; when: string } | null {
  const incidents = incidentsOf(alerts);
  const [lead, second] = costliestFirst(incidents);
  if (!lead) return null;
  const startOf = ({ first }: Incident): string => momentOf(first, verdict);
  const { alert } = lead.first;
  const again = alert.firings.slice(1);
  let rest = '';
  if (incidents.length === 2) rest = `, for the costlier of two incidents; the other at ${startOf(second!)}`;
  else if (second) rest = `, for the costliest of ${formatCount(incidents.length)} incidents`;
  else if (again.length === 1) rest = `, and again at ${momentOf(again[0]!, verdict)}`;
  else if (again.length > 1) rest = `, and ${formatCount(again.length)} more times`;
  return { label: alert.label, when: `${startOf(lead)} (${verdict.zone})${rest}` };
}

function alarmOf(verdict: Verdict): string {
  const [fast, slow, ticket] = verdict.alerts as [Alert, Alert, Alert];
  const page = leadOf([fast, slow], verdict);
  if (page) return `The ${page.label} would have fired at ${page.when}.`;
  if (fast.isTooCoarse || slow.isTooCoarse) return `This data is ${TOO_COARSE} whether anyone is paged.`;
  const opened = leadOf([ticket], verdict);
  const coming = verdict.alerts.find(({ endsBurning, firings }) => endsBurning && firings.length === 0);
  const soon = coming ? ` The data ends with errors that would set off the ${coming.label} if they went on.` : '';
  if (opened) return `Nobody is paged, but a ticket opens at ${opened.when}.${soon}`;
  return `${ticket.isTooCoarse ? 'Nobody is paged' : 'No alert would have fired'}.${soon}`;
}

function spendingOf({ worst, spanMs, startMs, offsetMs, isSample }: Verdict, periodMs: number): string {
  const share = formatPercent((100 * worst.errors) / worst.budget, 2);
  const spend = `The errors ${isSample ? 'in this invented sample ' : ''}spend ${share} of the budget`;
  if (worst.untilMs - worst.fromMs === spanMs) return `${spend}.`;
  return `${spend} in the worst ${formatDuration(periodMs)}, from ${momentParts(startMs + worst.fromMs, offsetMs).day}.`;
}

export function findingOf(verdict: Verdict, p: Params): string {
  const span = formatDuration(verdict.spanMs);
  if (verdict.requests === 0) return `There is no traffic in these ${span}, so there is nothing to alert on.`;
  if (p.slo === 100) return 'A target of 100% leaves no budget to burn, so no alert can be set.';
  if (verdict.errors === 0) return `No request fails in these ${span}, so no alert fires.`;
  return `${alarmOf(verdict)} ${spendingOf(verdict, p.period)}`;
}
