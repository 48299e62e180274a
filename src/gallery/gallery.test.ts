import { expect, test } from 'vitest';
import { rankerOf } from './rank.ts';
import { EXAMPLES, readAnswers } from './symptoms.ts';

const answers = await readAnswers();
const rank = rankerOf(answers);
const idsFor = (query) => rank(query).map(({ id }) => id);

// Model-labelled: each query, and the figures or outages that explain it.
test.each([
  ['containers restart over and over under load', 'health-checks'],
  ['average latency looks ok but some users say it is slow', 'percentiles response-time fan-out hedging'],
  ['all threads are blocked waiting on the database', 'thread-pool stuck-socket'],
  ['customer was billed two times', 'idempotency'],
  ['kafka consumer lag is increasing', 'backlog'],
  ['db melted after we flushed redis', 'cold-cache stampede slack-2022 roblox-2021'],
  ['too many requests errors', 'rate-limit throttle shedding'],
  ['we reverted the deploy and it did not come back', 'overload tipping-point recovery-test restore'],
  ['pager goes off at night for nothing', 'burn-alerts backtest alert-rules'],
  ['one big customer slows everyone else', 'shuffle-shard rate-limit'],
  ['HPA adds instances too late', 'autoscaler'],
  ['load test passed but prod fell over', 'load-test recovery-test'],
  ['traffic to the backend tripled during the incident', 'amplification retry-budget overload'],
  ['one host gets more traffic than the others', 'balancer outlier-ejection'],
  ['lost an AZ and the other two fell over', 'zones'],
  ['spike on the database every five minutes', 'stampede'],
  ['504 gateway timeout', 'deadline thread-pool timeout-picker overload order-api canva-2024'],
  ['circuit breaker never trips', 'breaker'],
  ['added more servers and throughput went down', 'roblox-2021 autoscaler'],
  ['OOM killed', 'order-api canva-2024'],
])('“%s” has a right answer in its top three', (query, right) => {
  expect(idsFor(query).slice(0, 3)).toEqual(expect.arrayContaining([expect.toBeOneOf(right.split(' '))]));
});

test('each example leads first to its figure, set up to show it', () => {
  expect(EXAMPLES.map((query) => rank(query)[0]).map(({ id, symptom }) => `${id}#${symptom.keys}`)).toEqual([
    'health-checks#preset=loop',
    'percentiles#preset=canary',
    'thread-pool#preset=slow',
    'backlog#preset=hour',
    'rate-limit#preset=each',
    'overload#preset=storm',
  ]);
});

test('a title, half a word and a slip of the finger are found', () => {
  expect(['shuffle sharding', 'roblox', 'crashloop', 'stampeed cache'].map((query) => idsFor(query)[0])).toEqual([
    'shuffle-shard',
    'roblox-2021',
    'health-checks',
    'stampede',
  ]);
});

test.each(['', 'why is it', 'certificate', '418', '<(*', 'constructor __proto__'])('“%s” matches nothing', (query) => {
  expect(rank(query)).toEqual([]);
});

test('every outage and every figure but the tools has a symptom', () => {
  expect(answers.flatMap(({ id, symptoms }) => (symptoms.length > 0 ? [] : id)).sort()).toEqual([
    'drill',
    'lab',
    'symptoms',
  ]);
});
