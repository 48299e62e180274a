import { ENDLESS_WORKERS, eventsOfScript, labKeys } from '#lab/scenario/link.ts';
import { callRow, serviceRow } from '#lab/scenario/rows.ts';
import { RUN_MS, type Params } from './params.ts';
import { FAULT } from './model.ts';

/** The lab's budgets keep their usual settings. */
export default function toLab(p: Params): string {
  const { rate, latency, retries, base, cap, budget } = p;
  const script = [
    { at: 0, is: p.baseline },
    { at: FAULT.fromMs, is: p.failure },
    { at: FAULT.untilMs, is: p.baseline },
  ];
  return labKeys({
    load: rate,
    duration: RUN_MS,
    services: [serviceRow({ name: 'server', workers: ENDLESS_WORKERS, work: latency, p99: latency })],
    calls: [callRow({ to: 'server', retries, retryOn: 'errors', backoff: 'full', base, cap, budget })],
    events: eventsOfScript(script, RUN_MS, (share) =>
      share > 0 ? { kind: 'errors', service: 'server', share } : undefined,
    ),
  });
}
