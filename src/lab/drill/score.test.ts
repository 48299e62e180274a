import { expect, test } from 'vitest';
import { orderInTurn } from '#contract/job.ts';
import { scenarioIn } from '../scenario/keys.ts';
import { typedDemand } from '../scenario/to-system.ts';
import { playDrill } from './play.ts';

/** 100 clients, for whom `trouble` starts at 5:00 of 15:00. */
async function shiftOf(call, trouble, decisions = []) {
  const p = scenarioIn(
    `duration=15min&services=api:50:10ms&calls=callers:api:${call}:clients=100:every=10s&events=${trouble}&actions=cut::1s&effects=cut:set:api:setting=clients:value=25`,
  ).params;
  const incident = { name: '', p, demand: typedDemand(p), title: '', note: '', labKeys: '' };
  const context = { order: orderInTurn, progress() {}, partial() {} };
  return (await playDrill(incident, { decisions, withDebrief: false, seed: 1 }, context)).shift;
}
/** At 99.9%, a month's budget is 43.2 minutes of serving nobody. */
const minutesLost = ({ spentPercent }) => (43.2 * spentPercent) / 100;

test.each([
  ['fail fast and come straight back', '1s:comeback=1s', 'errors'],
  ['time out slowly', '30s', 'silent'],
])('ten minutes of serving nobody cost the same when a crowd’s requests %s', async (_, call, kind) => {
  expect(minutesLost(await shiftOf(call, `${kind}:api:5min:none`))).toBeCloseTo(9.75, 0);
});

test('clients who are switched off are unserved', async () => {
  expect(minutesLost(await shiftOf('1s', '', [{ at: 299_000, action: 'cut' }]))).toBeCloseTo(7.5, 1);
});

test('a crowd’s returns after a failure are retries', async () => {
  const { firstAttempts, retries } = await shiftOf('1s:comeback=1s', 'errors:api:5min:none');
  expect([retries[100], firstAttempts.at(-1)]).toEqual([0, 0]);
  expect(retries.at(-1)).toBeGreaterThan(90);
});
