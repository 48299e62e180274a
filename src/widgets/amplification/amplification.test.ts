import { expect, test } from 'vitest';
import { Simulation } from '#sims/kernel/simulation.ts';
import { Retry } from '#sims/parts/client/retry.ts';
import { Attempt } from '#sims/parts/service.ts';
import { play } from '#tests/play.ts';

test.for(['retries=3', 'layers=5&retries=2', 'except=1:1;2:2', 'layers=1&retries=0'])(
  'the product for %s is what nested retrying parts send',
  async (keys) => {
    const { metrics, table } = await play(`amplification#${keys}`);
    const sim = new Simulation(1);
    let attempts = 0;
    const database = {
      call(_, caller) {
        attempts++;
        caller.complete('timeout');
      },
    };
    const stack = table.reduceRight(
      (inner, { layer, retries }) => new Retry(sim, { retries, name: layer }, inner),
      database,
    );
    stack.call(new Attempt(0), { complete() {} });
    sim.runToEnd();
    expect(metrics.attempts).toBe(attempts);
  },
);

test('one retrying layer sends four attempts, with the fewest calls when it is the lowest', async () => {
  const at = async (layer) => (await play(`amplification#retries=0&except=${layer}:3`)).metrics;
  expect([await at(1), await at(2), await at(3)]).toEqual([12, 9, 6].map((calls) => ({ attempts: 4, calls })));
});

test('a count for a layer that is not there gets a notice', async () => {
  expect((await play('amplification#except=5:1')).notices.join()).toMatch(/layer 5 is not used/);
});
