import { describe, expect, test } from 'vitest';
import { overSeeds, play } from '#tests/play.ts';
import { defaultsOf } from '#contract/params.ts';
import widget from './definition.ts';
import { DOWN, RECOVERS, UP } from './grid.ts';
import { runCell } from './model.ts';

const defaults = defaultsOf(widget.params);
const trials = (changes) => [1, 2, 3].map((seed) => runCell({ ...defaults, ...changes }, seed));
const verdicts = (changes) => [...new Set(trials(changes).map((trial) => trial.verdict))];

describe('the example of Bronson and others: capacity 300, one retry', () => {
  test('280 a second becomes a lasting 560, with no goodput', () => {
    for (const { verdict, finalOffered, finalGoodput } of trials({ capacity: 300, load: 280 / 3, burst: 100 })) {
      expect([verdict, finalGoodput]).toEqual([DOWN, 0]);
      expect(Math.abs(finalOffered - 560)).toBeLessThan(25);
    }
  });

  test('the border is at 150 a second, however large the burst', () => {
    expect(verdicts({ capacity: 300, load: 45, burst: 1000 })).toEqual([RECOVERS]);
    expect(verdicts({ capacity: 300, load: 55, burst: 100 })).toEqual([DOWN]);
  });
});

test('a cell that is still failing but marked as recovering does recover, given time', async () => {
  expect(trials({ load: 45, burst: 150 })).toMatchObject(Array(3).fill({ verdict: RECOVERS, isBack: false }));
  const longer = await overSeeds('overload#load=45&burst=195&from=5s&until=15s&retries=1&duration=10min', 3);
  for (const { metrics } of longer) expect(metrics.recoversAfterS).toBeGreaterThan(45);
});

test('three retries move the border to a quarter of capacity', () => {
  expect(verdicts({ retries: 3, load: 20, burst: 150 })).toEqual([RECOVERS]);
  expect(verdicts({ retries: 3, load: 30, burst: 150 })).toEqual([DOWN]);
});

test('a budget ends the outage but does not prevent it; a bound or newest first prevents it', () => {
  for (const load of [60, 85]) {
    expect(verdicts({ load, burst: 10 })).toEqual([UP]);
    expect(verdicts({ load })).toEqual([DOWN]);
    expect(verdicts({ load, defence: 'budget' })).toEqual([RECOVERS]);
    expect(verdicts({ load, defence: 'bounded' })).toEqual([UP]);
    expect(verdicts({ load, defence: 'lifo' })).toEqual([UP]);
  }
});

test('the map shows the picked run first, fills in coarse to fine, and is kept for the next pick', () => {
  const partials = [];
  const context = { progress() {}, partial: (rough) => partials.push(rough), data: null };
  const { cells, picked } = widget.run(defaults, 2, context);
  const filled = partials.map((rough) => rough.cells.filter((cell) => cell !== null).length);
  expect(partials[0].picked).toEqual(picked);
  expect(filled.slice(0, 3)).toEqual([0, 20, 80]);
  expect(filled.at(-1)).toBe(285);

  partials.length = 0;
  expect(widget.run({ ...defaults, load: 20 }, 2, context).cells).toEqual(cells);
  expect(partials).toEqual([]);
});

test('on the whole map, nothing under half of capacity stays down, and everything over it can', async () => {
  const { table } = await play('tipping-point');
  for (const { load, downFrom } of table.filter((row) => row.load !== 50))
    expect(downFrom !== null, load).toBe(load > 50);
});
