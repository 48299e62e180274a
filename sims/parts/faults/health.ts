import type { Distribution } from '../../kernel/distributions.ts';
import type { Simulation } from '../../kernel/simulation.ts';
import type { Interval } from '../../math/time.ts';
import { Faulty, slowdownOf } from './faults.ts';
import type { Service } from '../service.ts';
import { Work } from '../server/work.ts';

export type Health = 'healthy' | 'failing' | 'slow' | 'silent';

export interface HealthInterval<State = Health> extends Interval {
  is: State;
}

/** Turns changes of state, in any order, into intervals that cover a run. A service starts healthy. */
export function healthIntervals<State = Health>(
  changes: readonly { at: number; is: State }[],
  endMs: number,
): HealthInterval<State | 'healthy'>[] {
  const intervals: HealthInterval<State | 'healthy'>[] = [{ fromMs: 0, untilMs: endMs, is: 'healthy' }];
  for (const { at, is } of changes.toSorted((a, b) => a.at - b.at)) {
    if (at >= endMs) break;
    if (intervals.at(-1)!.fromMs === at) intervals.pop();
    const last = intervals.at(-1);
    if (last) last.untilMs = last.is === is ? endMs : at;
    if (last?.is !== is) intervals.push({ fromMs: at, untilMs: endMs, is });
  }
  return intervals;
}

interface AilingOptions {
  intervals: readonly HealthInterval[];
  time: Distribution;
  /** How many times longer a call takes while the service is slow. */
  slowFactor?: number;
  /** The fraction of calls that fail while it is failing. */
  errorShare?: number;
}

/** A service with room for any number of calls, whose health follows a script. An error comes after the usual work. */
export function ailingService(
  sim: Simulation,
  { intervals, time, slowFactor = 1, errorShare = 1 }: AilingOptions,
): Service {
  const during = <Extra>(health: Health, extra: Extra): (Interval & Extra)[] =>
    intervals.filter(({ is }) => is === health).map((interval) => ({ ...interval, ...extra }));
  const answer = new Faulty(
    sim,
    { faults: during('failing', { kind: 'errors' as const, share: errorShare }) },
    { call: (_, caller) => caller.complete('ok') },
  );
  const work = new Work(sim, { time, slowdown: slowdownOf(during('slow', { factor: slowFactor })) }, answer);
  return new Faulty(sim, { faults: during('silent', { kind: 'silent' as const }) }, work);
}
