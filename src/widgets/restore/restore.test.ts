import { describe, expect, test } from 'vitest';
import { play } from '#tests/play.ts';
import { defaultsOf } from '#contract/params.ts';
import { attempt } from './model.ts';
import { params, stepsOf } from './params.ts';
import { evenRamp } from './plan.ts';
import toLab from './to-lab.ts';

// One attempt for each seed, without the search for the best ramp.
const runs = (percents, changes = {}, seeds = [1, 2, 3]) =>
  seeds.map((seed) => attempt({ ...defaultsOf(params), steps: stepsOf(percents), ...changes }, seed));
const [open, careful] = [runs([]), runs(evenRamp(5))];

describe('with everyone let in', () => {
  test.each(['restart', 'copies'])('it stays down, and “%s” makes it worse', (also) => {
    for (const [at, run] of runs([], { also }).entries()) {
      expect([open[at].isUp, run.isUp]).toEqual([false, false]);
      expect(run.unserved).toBeGreaterThan(open[at].unserved);
    }
  });

  test('over a minute of dead queries has piled up by 0:30', () => {
    for (const { queued } of open) expect(queued[9]).toBeGreaterThan(60 * 30);
  });

  test('twice the database is too little, and three times is enough', () => {
    expect(runs([], { workers: 6 }).some(({ isUp }) => isUp)).toBe(false);
    expect(runs([], { workers: 9 }).every(({ isUp }) => isUp)).toBe(true);
  });

  test('a short queue at the database beats a good responder', () => {
    for (const [at, run] of runs([], { limit: 10, purge: false }).entries())
      expect(run.unservedInAll).toBeLessThan(careful[at].unservedInAll / 3);
  });
});

test.each([
  ['a cut of a third', Array(8).fill(67), {}],
  ['a minute’s block', [0, 0, 0, 0], {}],
  ['three steps', evenRamp(3), {}],
  ['five steps behind the old queue', evenRamp(5), { purge: false }],
])('%s does not bring it back', (_, percents, changes) => {
  for (const { finalServedPercent } of runs(percents, changes)) expect(finalServedPercent).toBeLessThan(30);
});

test('five steps work, growing steps do better, and four equal ones are luck', () => {
  for (const [at, growing] of runs([25, 40, 65]).entries()) {
    expect([careful[at].isUp, growing.isUp]).toEqual([true, true]);
    expect(growing.unserved).toBeLessThan(0.9 * careful[at].unserved);
  }
  expect(runs(evenRamp(4), {}, [1, 2, 3, 4, 5]).map(({ isUp }) => isUp)).toEqual([true, false, false, false, false]);
});

test('the best even ramp is the quickest that works, and the finding measures a plan against it', async () => {
  const { result, finding } = await play('restore#steps=25;40;65&seed=2');
  expect(result.best).toEqual({ steps: 5, unserved: careful[1].unserved });
  expect(finding).toContain(`${result.best.unserved - result.unserved} fewer`);
});

test('the runbook follows the plan, and ends with everyone in', async () => {
  expect((await play('restore#steps=25;100;65&seed=2')).listings[0].code).toContain('in 25 100 65 100;');
});

test.each(['preset=careful', 'preset=careful&also=restart&limit=10'])('the lab fails as many as %s', async (keys) => {
  const run = await play(`restore#${keys}`);
  const { result } = await play(`lab#${toLab(run.params)}&runs=1`);
  expect(result.bad).toBe(run.metrics.unservedInAll);
});
