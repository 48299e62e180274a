import { CALLERS, isTrafficEvent } from '#sims/scenarios/system/description.ts';
import { labKeys } from '#lab/scenario/link.ts';
import { callRow, eventRow, serviceRow } from '#lab/scenario/rows.ts';
import { badDay } from './bad-day.ts';
import type { Params } from './params.ts';

/** The lab always counts as callers do and alerts on burn rate, so the first two steps are done there. */
export default function toLab(p: Params): string {
  const { traffic, durationMs, services, calls, events } = badDay(p);
  return labKeys({
    load: traffic[0]!.perS,
    duration: durationMs,
    slo: p.slo,
    services: services.map(({ name, workers, work, queue }) =>
      serviceRow({ name, workers, work: work.meanMs, limit: queue?.limit ?? Infinity, dropExpired: Boolean(queue) }),
    ),
    calls: calls.map(
      ({
        from,
        to,
        timeoutMs = Infinity,
        concurrency = Infinity,
        retries = 0,
        deadline = false,
        backoff,
        budget = 'none',
      }) =>
        callRow({
          from,
          to,
          timeout: timeoutMs,
          retries,
          deadline,
          concurrency,
          budget,
          ...(from === CALLERS && p.retryErrors && { retryOn: 'all' }),
          ...(backoff && { retryOn: 'errors', backoff: backoff.policy, base: backoff.baseMs, cap: backoff.capMs }),
        }),
    ),
    events: events.map((event) =>
      eventRow({
        kind: event.kind,
        from: event.fromMs,
        length: p.length,
        ...(event.factor !== undefined && { factor: event.factor }),
        ...(!isTrafficEvent(event) && { service: event.service, share: 100 * (event.share ?? 1) }),
      }),
    ),
  });
}
