/** From `fromMs` until the next phase, requests come at `perS`, or at a rate that moves evenly to `toPerS`. */
export interface Phase {
  fromMs: number;
  perS: number;
  toPerS?: number;
}

/** Phases in time order, the first from 0. The last never ends, and is steady. */
export type Traffic = readonly Phase[];

export function steady(perS: number): Traffic {
  return [{ fromMs: 0, perS }];
}

export function withBurst(perS: number, burstPerS: number, fromMs: number, untilMs: number): Traffic {
  return [
    { fromMs: 0, perS },
    { fromMs, perS: burstPerS },
    { fromMs: Math.max(fromMs, untilMs), perS },
  ];
}

/** How fast a phase's rate changes, in requests per millisecond per millisecond. */
export function slopeOf(phase: Phase, endMs: number): number {
  if (phase.toPerS === undefined || endMs <= phase.fromMs) return 0;
  return (phase.toPerS - phase.perS) / 1000 / (endMs - phase.fromMs);
}

/** How many requests to expect before `untilMs`. */
export function expectedRequests(traffic: Traffic, untilMs: number): number {
  return traffic.reduce((total, phase, index) => {
    const endMs = traffic[index + 1]?.fromMs ?? Infinity;
    const spanMs = Math.max(0, Math.min(endMs, untilMs) - phase.fromMs);
    return total + spanMs * (phase.perS / 1000 + (slopeOf(phase, endMs) * spanMs) / 2);
  }, 0);
}
