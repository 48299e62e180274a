import { slopeOf, type Traffic } from '../../parts/client/traffic.ts';
import { isTrafficEvent, type System } from './description.ts';

/** The traffic with its bursts and ramps. Where two slopes overlap, their product is taken as a straight line. */
export function trafficOf({ traffic, events }: System): Traffic {
  const shapers = events.filter(isTrafficEvent);
  const turns = [
    ...traffic.map(({ fromMs }) => fromMs),
    ...shapers.flatMap(({ fromMs, untilMs }) => [fromMs, untilMs]),
  ];
  const starts = [...new Set(turns)].sort((a, b) => a - b);
  let index = 0;
  return starts.map((startMs, at) => {
    while ((traffic[index + 1]?.fromMs ?? Infinity) <= startMs) index++;
    const phase = traffic[index]!;
    const slope = slopeOf(phase, traffic[index + 1]?.fromMs ?? Infinity);
    const perSAt = (atMs: number): number =>
      shapers.reduce(
        (perS, { kind, fromMs, untilMs, factor }) => {
          if (startMs < fromMs) return perS;
          if (kind === 'burst') return startMs < untilMs ? perS * factor : perS;
          return perS * (startMs < untilMs ? 1 + ((factor - 1) * (atMs - fromMs)) / (untilMs - fromMs) : factor);
        },
        Math.max(0, phase.perS + 1000 * slope * (atMs - phase.fromMs)),
      );
    return { fromMs: startMs, perS: perSAt(startMs), toPerS: perSAt(starts[at + 1] ?? startMs) };
  });
}
