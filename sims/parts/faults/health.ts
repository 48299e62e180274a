import type { Distribution } from '../../kernel/distributions.ts';
import type { Simulation } from '../../kernel/simulation.ts';
import { Faulty, slowdownOf, type Spell } from './faults.ts';
import type { Service } from '../service.ts';
import { Work } from '../server/work.ts';

export type Health = 'healthy' | 'failing' | 'slow' | 'silent';

export interface HealthSpell extends Spell {
  is: Health;
}

/** Turns changes of health, in any order, into spells that cover a run. A service starts healthy. */
export function healthSpells(changes: readonly { at: number; is: Health }[], endMs: number): HealthSpell[] {
  const spells: HealthSpell[] = [{ fromMs: 0, untilMs: endMs, is: 'healthy' }];
  for (const { at, is } of changes.toSorted((a, b) => a.at - b.at)) {
    if (at >= endMs) break;
    if (spells.at(-1)!.fromMs === at) spells.pop();
    const last = spells.at(-1);
    if (last) last.untilMs = last.is === is ? endMs : at;
    if (last?.is !== is) spells.push({ fromMs: at, untilMs: endMs, is });
  }
  return spells;
}

interface AilingOptions {
  spells: readonly HealthSpell[];
  time: Distribution;
  /** How many times longer a call takes while the service is slow. */
  slowFactor?: number;
  /** The fraction of calls that fail while it is failing. */
  errorShare?: number;
}

/** A service with room for any number of calls, whose health follows a script. An error comes after the usual work. */
export function ailingService(
  sim: Simulation,
  { spells, time, slowFactor = 1, errorShare = 1 }: AilingOptions,
): Service {
  const during = <Extra>(health: Health, extra: Extra): (Spell & Extra)[] =>
    spells.filter(({ is }) => is === health).map((spell) => ({ ...spell, ...extra }));
  const answer = new Faulty(
    sim,
    { faults: during('failing', { kind: 'errors' as const, share: errorShare }) },
    { call: (_, caller) => caller.complete('ok') },
  );
  const work = new Work(sim, { time, slowdown: slowdownOf(during('slow', { factor: slowFactor })) }, answer);
  return new Faulty(sim, { faults: during('silent', { kind: 'silent' as const }) }, work);
}
