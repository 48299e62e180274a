// A run cut into spans in which nothing changes.
import { SECOND_MS, type Interval } from '../math/time.ts';
import { expectedRequests } from '../parts/client/traffic.ts';
import { isEntry, type System } from '../scenarios/system/description.ts';
import { trafficOf } from '../scenarios/system/traffic.ts';
import { spanOf, type Span } from './load.ts';

const STEPS = { ramp: 8, traffic: 60 };

function cutsOf(system: System): number[] {
  const { durationMs, traffic, events, responses = [], changes = [] } = system;
  const evenly = ({ fromMs, untilMs }: Interval, steps: number): number[] =>
    Array.from({ length: steps + 1 }, (_, step) => fromMs + ((Math.min(untilMs, durationMs) - fromMs) * step) / steps);
  const turns = system.calls.filter(isEntry).flatMap((entry) => trafficOf(system, entry).map(({ fromMs }) => fromMs));
  const cuts = [
    ...evenly({ fromMs: 0, untilMs: durationMs }, traffic.length > 1 ? STEPS.traffic : 1),
    ...(turns.length <= STEPS.traffic ? turns : []),
    ...[...events, ...responses].flatMap((event) =>
      evenly(event, event.kind === 'ramp' || event.kind === 'admit' ? STEPS.ramp : 1),
    ),
    ...changes.map(({ atMs }) => atMs),
  ];
  return [...new Set(cuts)].filter((atMs) => atMs <= durationMs).sort((a, b) => a - b);
}

export function spansOf(system: System): Span[] {
  const cuts = cutsOf(system);
  const traffics = system.calls.filter(isEntry).map((entry) => [entry, trafficOf(system, entry)] as const);
  return cuts.slice(1).map((untilMs, index) => {
    const fromMs = cuts[index]!;
    const rates = traffics.map(([entry, traffic]) => {
      const requests = expectedRequests(traffic, untilMs) - expectedRequests(traffic, fromMs);
      return [entry, (requests * SECOND_MS) / (untilMs - fromMs)] as const;
    });
    return spanOf(system, { fromMs, untilMs }, new Map(rates));
  });
}
