import { expect, test } from 'vitest';
import { constant } from '../../kernel/distributions.ts';
import { Simulation } from '../../kernel/simulation.ts';
import { ailingService, healthIntervals } from './health.ts';
import { Attempt } from '../service.ts';

const script = (...changes) => changes.map(([at, is]) => ({ at, is }));

test('changes are sorted, the last at one moment wins, and equal neighbours join', () => {
  const changes = script([50, 'slow'], [0, 'failing'], [20, 'silent'], [20, 'failing'], [70, 'slow'], [100, 'healthy']);
  expect(healthIntervals(changes, 100)).toEqual([
    { fromMs: 0, untilMs: 50, is: 'failing' },
    { fromMs: 50, untilMs: 100, is: 'slow' },
  ]);
});

test('the service answers, fails, crawls and falls silent as scripted', () => {
  const sim = new Simulation(1);
  const intervals = healthIntervals(script([100, 'failing'], [200, 'slow'], [300, 'silent']), 400);
  const service = ailingService(sim, { intervals, time: constant(10), slowFactor: 5 });
  const answers = [];
  const caller = { complete: (outcome) => answers.push(`${outcome} at ${sim.nowMs}`) };
  for (const atMs of [0, 100, 200, 300]) sim.at(atMs, { run: () => service.call(new Attempt(atMs), caller) });
  sim.runToEnd();
  expect(answers).toEqual(['ok at 10', 'failed at 110', 'ok at 250']);
});
