import { expect, test } from 'vitest';
import { meanOf } from '#sims/record/buckets.ts';
import { overSeeds, play } from '#tests/play.ts';
import { queueLengths, rushOf, waitingAt } from './scene.ts';
import toLab from './to-lab.ts';

const metricsOf = async (keys) => (await play(`utilisation#${keys}`)).metrics;
const simulatedMs = async (keys) => (await overSeeds(`utilisation#${keys}`)).map((run) => run.metrics.sampleMeanMs);

test.each([
  ['busy=50', 20],
  ['busy=55', 22.222],
  ['busy=90', 100],
  ['busy=99', 1000],
  ['spread=0', 30],
  ['spread=2', 110],
  ['workers=2', 27.778],
  ['workers=8&work=80ms', 102.882],
])('%s takes %d ms', async (keys, ms) => expect((await metricsOf(keys)).meanMs).toBeCloseTo(ms, 2));

test.each(['busy=50', 'busy=80', 'spread=0', 'spread=0.5', 'spread=2', 'workers=8', 'workers=8&spread=0'])(
  'simulated runs of %s are within a tenth of the formula',
  async (keys) => {
    const ratio = meanOf(await simulatedMs(keys)) / (await metricsOf(keys)).meanMs;
    expect(Math.abs(ratio - 1)).toBeLessThan(0.1);
  },
);

test('in every run, a pool beats even work, which beats uneven work', async () => {
  const runs = await Promise.all(['workers=8', 'spread=0', 'spread=1', 'spread=2'].map(simulatedMs));
  for (let at = 1; at < runs.length; at++) expect(Math.max(...runs[at - 1])).toBeLessThan(Math.min(...runs[at]));
});

test('the wait equals the work at the utilisation given, which rises with the pool', async () => {
  expect((await metricsOf('workers=1')).doublesAtPercent).toBeCloseTo(50, 6);
  const { doublesAtPercent } = await metricsOf('workers=8');
  expect(doublesAtPercent).toBeGreaterThan(90);
  expect((await metricsOf(`workers=8&busy=${doublesAtPercent}`)).waitMs).toBeCloseTo(10, 3);
});

test('the scene has both a long queue and none', async () => {
  for (const { result } of await overSeeds('utilisation')) {
    expect(Math.max(...queueLengths(result.visits))).toBeGreaterThan(6);
    expect(queueLengths(result.visits)).toContain(0);
  }
});

test.each(['one', 'uneven', 'pool'])('the lab serves the same requests as %s', async (preset) => {
  const { params, result } = await play(`utilisation#preset=${preset}`);
  expect((await play(`lab#${toLab(params)}&runs=1`)).metrics.served).toBe(result.served);
});

test.each(['one', 'uneven', 'pool'])('%s opens at the end of a rush that overloads the workers', async (preset) => {
  const { params, result } = await play(`utilisation#preset=${preset}`);
  const { from, until, work } = rushOf(result.visits, params.workers);
  expect(work / params.workers / (until - from)).toBeGreaterThan(1.1);
  expect(waitingAt(result.visits, until).length).toBeGreaterThan(waitingAt(result.visits, from).length + 4);
});
