import { expect, test } from 'vitest';
import { overSeeds, play, rowOf } from '#tests/play.ts';
import { contend, writesOf } from './model.ts';

function means(clients, trials) {
  const seeds = Array.from({ length: trials }, (_, index) => index + 1);
  return ['equal', 'full', 'decorrelated'].map((policy) => ({
    policy,
    ...contend(clients, { policy, baseMs: 5, capMs: 2000 }, 10, seeds),
  }));
}

const best = (scores, column) => scores.toSorted((a, b) => a[column] - b[column])[0].policy;

test('any jitter beats plain exponential backoff on work and on time', async () => {
  for (const run of await overSeeds('contention', 3)) {
    const plain = rowOf(run, 'exponential');
    for (const policy of ['equal', 'full', 'decorrelated']) {
      expect(rowOf(run, policy).calls).toBeLessThan(plain.calls * 0.6);
      expect(rowOf(run, policy).doneMs).toBeLessThan(plain.doneMs / 5);
    }
  }
});

test.for([
  [100, 'full', 'decorrelated'],
  [190, 'equal', 'full'],
])('among jitters at %d clients, %s works least and %s is quickest', ([clients, thrifty, quick]) => {
  const scores = means(clients, 80);
  expect([best(scores, 'calls'), best(scores, 'doneMs')]).toEqual([thrifty, quick]);
});

test('a lone client writes once', async () => {
  expect((await play('contention#clients=1')).table.map(({ calls }) => calls)).toEqual([1, 1, 1, 1, 1]);
});

test('a link names the close-up, which changes no number', async () => {
  const [usual, chosen] = [await play('contention#clients=9'), await play('contention#clients=9&closeUp=none')];
  expect([usual.params.closeUp, chosen.params.closeUp]).toEqual(['full', 'none']);
  expect(chosen.table).toEqual(usual.table);
});

test('in the close-up each client wins once, and a write loses only to a win since its read', () => {
  for (const seed of [1, 2, 3]) {
    const writes = writesOf(6, { policy: 'full', baseMs: 5, capMs: 2000 }, 10, seed);
    const wins = writes.filter(([, , , won]) => won);
    expect(wins.map(([writer]) => writer).toSorted()).toEqual([0, 1, 2, 3, 4, 5]);
    expect(writes.length).toBeGreaterThan(6);
    for (const [, readMs, writtenMs] of writes.filter(([, , , won]) => !won)) {
      expect(wins.some(([, , atMs]) => readMs <= atMs && atMs <= writtenMs)).toBe(true);
    }
  }
});

test('a tie has no winner', async () => {
  const { finding, table } = await play('contention#clients=2');
  expect(table.map(({ calls }) => calls)).toEqual([3, 3, 3, 3, 3]);
  expect(finding).toContain('every policy makes the same number of calls');
});
