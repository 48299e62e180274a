import { expect, test } from 'vitest';
import { constant } from '../kernel/distributions.ts';
import { Simulation } from '../kernel/simulation.ts';
import { sendRequest } from '../parts/client/arrivals.ts';
import { Attempt } from '../parts/service.ts';
import { Work } from '../parts/server/work.ts';
import { Buckets } from './buckets.ts';
import { WorkLedger } from './work-ledger.ts';

test('work done in pieces, between those of other requests, is charged to the way in which its own request ends', () => {
  const sim = new Simulation(1);
  const ledger = new WorkLedger(sim, new Buckets(1000, 1));
  const [short, long] = [10, 100].map((ms) => ledger.aroundWork(new Work(sim, { time: constant(ms) })));
  const server = ledger.aroundServer({
    call(attempt, caller) {
      const refuse = () => sim.after(500, { run: () => caller.complete('refused') });
      short.call(attempt, { complete: () => (attempt.request === 1 ? refuse() : long.call(attempt, caller)) });
    },
  });
  for (const request of [0, 1, 2]) sendRequest(sim, server, new Attempt(request));
  sim.runToEnd();
  expect(ledger.finish()).toEqual({
    perS: { served: [2], refused: [1], late: [0] },
    workers: { served: [0.22], refused: [0.01], late: [0] },
  });
});
