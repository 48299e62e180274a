import { expect, test } from 'vitest';
import { profileOf, watchPair, watchThreshold } from '#sims/math/error-profile.ts';
import { gaugesOf } from './gauges.ts';

const MINUTE = 60_000;
const profile = profileOf(0, [{ fromMs: 0, untilMs: 10 * MINUTE, ratio: 0.15 }]);
const minutesAtLimit = ({ corners }) =>
  corners.filter(([, level]) => level === 1).map(([ms]) => Number((ms / MINUTE).toFixed(2)));

test('each window’s strip meets its line when its average crosses the threshold', () => {
  const pair = { longMs: 60 * MINUTE, shortMs: 5 * MINUTE, factor: 14.4 };
  const { long, short } = watchPair(profile, pair, 99.9);
  const gauges = gaugesOf({ pair, threshold: 0.0144, conditions: [long, short] }, profile, MINUTE, 80 * MINUTE);
  expect(gauges.map(minutesAtLimit)).toEqual([
    [5.76, 64.24],
    [0.48, 14.52],
  ]);
  expect(gauges.map(({ read }) => read(10 * MINUTE))).toEqual(['2.5%', '15%']);
});

test('the old rule’s clock reaches its line after the wait, and drops when the errors stop', () => {
  const { above, firing } = watchThreshold(profile, 0.01, 5 * MINUTE);
  const rule = { pair: null, threshold: 0.01, conditions: [above], firing };
  expect(minutesAtLimit(gaugesOf(rule, profile, 5 * MINUTE, 20 * MINUTE)[1])).toEqual([5, 10]);
});
