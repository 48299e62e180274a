// What a drill says where its author has said nothing.
import { formatCount, formatDuration, formatNumber, formatPercent, plural } from '#quantities/format.ts';
import { momentWords } from '../scenario/clock.ts';
import type { EffectRow } from '../scenario/drill-keys.ts';
import { namedOnce } from '../scenario/event-names.ts';
import { isAssumedTime } from '../scenario/marks.ts';
import type { Params } from '../scenario/params.ts';
import type { CallRow, EventRow } from '../scenario/rows.ts';
import { isEntryRow } from '../scenario/specs.ts';
import { listed } from '../story/amounts.ts';
import { happeningOf } from '../story/happenings.ts';
import { eventOfEffect } from './course.ts';

const MOST_SERVICES_TOLD = 6;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function patienceOf({ timeout, retries }: CallRow): string {
  const wait = timeout < Infinity ? `a timeout of ${formatDuration(timeout)}` : 'no timeout';
  return retries > 0 ? `${wait} and ${plural(retries, 'retry', 'retries')}` : wait;
}

/** The system on a normal day, with nothing of what happens to it. */
export function briefingOf(p: Params, normalPerS: number = p.load): string {
  const entry = p.calls.find(isEntryRow)!;
  const services = p.services.slice(0, MOST_SERVICES_TOLD).map(({ name, copies, workers }) => {
    const size =
      copies > 1 ? `${formatCount(copies)} copies of ${plural(workers, 'worker')}` : plural(workers, 'worker');
    const callees = p.calls.filter(({ from }) => from === name).slice(0, MOST_SERVICES_TOLD);
    const calls = listed(callees.map((call) => `${call.to} (${patienceOf(call)})`));
    return `“${name}” has ${size}${calls && `, and calls ${calls}`}.`;
  });
  const rate = normalPerS > 0 ? `about ${formatNumber(normalPerS)} requests a second` : 'their requests';
  const within = p.threshold < Infinity ? ` within ${formatDuration(p.threshold)}` : '';
  return [
    `You are on call. Callers send ${rate} to “${entry.to}”, with ${patienceOf(entry)}. The promise is that ${formatPercent(p.slo, 7)} of requests succeed${within}, over 30 days.`,
    services.join(' '),
  ].join('\n\n');
}

/** A named event whose time is a guess is told only in its order. */
export function timelineOf(events: readonly EventRow[], p: Params): string {
  const inTime = namedOnce(events, p.events)
    .filter(({ from }) => from < p.duration)
    .toSorted((a, b) => a.from - b.from);
  const steps = Map.groupBy(inTime, (event) => (event.called ? event.from : event));
  return [...steps.values()]
    .map((together, at) => {
      const first = together[0]!;
      const when = `At ${momentWords(first.from, p)}`;
      if (!first.called) return `${when}, ${happeningOf(first)}.`;
      const lead = !isAssumedTime(first, p) ? `${when}:` : at === 0 ? 'First' : 'Then';
      return `${lead} ${listed(together.map(({ called }) => `“${called}”`))}.`;
    })
    .join(' ');
}

export function effectWords(effect: EffectRow): string {
  const event = eventOfEffect(effect);
  return event ? happeningOf(event) : `the trouble${effect.service && ` at ${effect.service}`} ends`;
}
