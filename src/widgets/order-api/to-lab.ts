import { labKeys } from '#lab/scenario/link.ts';
import type { Params } from './params.ts';

export default function toLab(p: Params): string {
  const budget = p.budget ? ({ budget: 'grpc', backoff: 'full' } as const) : {};
  const retryOn = p.retryRefused ? 'all' : 'timeouts';
  return labKeys({
    load: p.load,
    duration: p.duration,
    services: [{ name: 'order API', workers: p.workers, work: p.work, limit: p.limit, dropExpired: p.deadlines }],
    calls: [{ to: 'order API', timeout: p.timeout, retries: p.retries, retryOn, ...budget }],
    events: [{ kind: 'ramp', from: 0, length: p.ramp, factor: 1 + p.growth / 100 }],
  });
}
