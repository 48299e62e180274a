import { ENDLESS_WORKERS, eventsOfScript, labKeys } from '#lab/scenario/link.ts';
import { callRow, serviceRow } from '#lab/scenario/rows.ts';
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
      return { at, is: sick.size };
    });
  const eject = Math.max(p.cap, p.alwaysOne ? Math.ceil(100 / p.hosts) : 0);
  return labKeys({
    load: p.rate,
    duration: p.duration,
    services: [serviceRow({ name: 'hosts', workers: ENDLESS_WORKERS, work: 20, p99: 20, copies: p.hosts })],
    calls: [callRow({ to: 'hosts', eject })],
    events: eventsOfScript(script, p.duration, (copies) =>
      copies > 0 ? { kind: 'errors', service: 'hosts', share: p.errors, copies } : undefined,
    ),
  });
}
