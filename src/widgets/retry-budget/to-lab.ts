import { ENDLESS_WORKERS, labKeys } from '#lab/scenario/link.ts';
import { faultsOf } from './model.ts';
import { RUN_MS, type Params } from './params.ts';

/** The lab's budgets keep their usual settings. */
export default function toLab(p: Params): string {
  const { rate, latency, retries, base, cap, budget } = p;
  return labKeys({
    load: rate,
    duration: RUN_MS,
    services: [{ name: 'server', workers: ENDLESS_WORKERS, work: latency, p99: latency }],
    calls: [{ to: 'server', retries, retryOn: 'errors', backoff: 'full', base, cap, budget }],
    events: faultsOf(p)
      .filter(({ percent }) => percent > 0)
      .map(({ fromMs, untilMs, percent }) => ({
        kind: 'errors',
        service: 'server',
        from: fromMs,
        length: untilMs - fromMs,
        share: percent,
      })),
  });
}
