import { ENDLESS_WORKERS, eventsOfScript, labKeys } from '#lab/scenario/link.ts';
import { WORK_MS } from './model.ts';
import type { Params } from './params.ts';

/** The lab knows how many copies are sick and not which, and keeps Envoy's defaults apart from the cap. */
export default function toLab(p: Params): string {
  const sick = new Set<number>();
  const script = p.sick
    .filter(({ host }) => host <= p.hosts)
    .sort((a, b) => a.at - b.at)
    .map(({ at, host, is }) => {
      if (is === 'failing') sick.add(host);
      else sick.delete(host);
      return { at, is: sick.size || ('healthy' as const) };
    });
  const eject = Math.max(p.cap, p.alwaysOne ? Math.ceil(100 / p.hosts) : 0);
  return labKeys({
    load: p.rate,
    duration: p.duration,
    services: [{ name: 'hosts', workers: ENDLESS_WORKERS, work: WORK_MS, p99: WORK_MS, copies: p.hosts }],
    calls: [{ to: 'hosts', eject }],
    events: eventsOfScript(script, p.duration, (copies) => ({
      kind: 'errors',
      service: 'hosts',
      share: p.errors,
      copies,
    })),
  });
}
