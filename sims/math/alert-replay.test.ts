import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayAlerts, windowRatios } from './alert-replay.ts';
import { standardPairs } from './burn-rate.ts';
import { profileOf, watchPair } from './error-profile.ts';
import { HOUR_MS, MINUTE_MS } from './time.ts';

const byMinute = (total, bad, history) => ({ total, bad, stepMs: MINUTE_MS, history });
const [fast] = standardPairs();

test('15% for ten minutes fires the fast pair from minute 6 until minute 15, as in Prometheus', () => {
  const bad = Array.from({ length: 30 }, (_, minute) => (minute < 10 ? 150 : 0));
  const counts = byMinute(Array(30).fill(1000), bad, { total: 1000, bad: 0 });
  expect(replayAlerts(counts, 99.9, [fast])).toEqual([[{ fromMs: 6 * MINUTE_MS, untilMs: 15 * MINUTE_MS }]]);
});

test('with no history a window holds only the data, and a interval may outlast it', () => {
  expect(replayAlerts(byMinute([1000], [150]), 99.9, [fast])).toEqual([[{ fromMs: MINUTE_MS, untilMs: null }]]);
});

test('ratios are weighted by traffic, and quiet or missing steps do not spoil them', () => {
  expect(windowRatios(byMinute([10, 9990], [5, 0]))(1, HOUR_MS)).toBe(0.0005);
  expect(windowRatios(byMinute([1000, 0, NaN, 1000], [1, 0, NaN, 1]))(3, HOUR_MS)).toBe(0.001);
  expect(replayAlerts(byMinute([0, 0], [0, 0]), 99.9, [fast])).toEqual([[]]);
});

test('a step that the window cuts counts in proportion, and a window is at least one step', () => {
  const ratioAt = windowRatios(byMinute([100, 100], [30, 0]));
  expect([ratioAt(1, 1.5 * MINUTE_MS), ratioAt(0, 1000)]).toEqual([0.1, 0.3]);
});

test('the replay and the continuous model agree at every evaluation', async () => {
  const burst = fc.record({ from: fc.nat(200), minutes: fc.integer({ min: 1, max: 90 }), bad: fc.nat(250) });
  const property = fc.property(fc.array(burst, { maxLength: 3 }), fc.nat(2), (bursts, everyday) => {
    const minutes = Array.from({ length: 400 }, (_, minute) => minute);
    const badIn = (minute) =>
      bursts.reduce((sum, b) => sum + (b.from <= minute && minute < b.from + b.minutes ? b.bad : 0), everyday);
    const counts = byMinute(Array(400).fill(1000), minutes.map(badIn), { total: 1000, bad: everyday });
    const profile = profileOf(
      everyday / 1000,
      bursts.map((b) => ({
        fromMs: b.from * MINUTE_MS,
        untilMs: (b.from + b.minutes) * MINUTE_MS,
        ratio: b.bad / 1000,
      })),
    );
    const ends = minutes.map((minute) => (minute + 1) * MINUTE_MS);
    for (const pair of standardPairs()) {
      const [intervals] = replayAlerts(counts, 99.9, [pair]);
      const { firing } = watchPair(profile, pair, 99.9);
      expect(ends.filter((ms) => intervals.some((s) => s.fromMs <= ms && ms < (s.untilMs ?? Infinity)))).toEqual(
        ends.filter((ms) => firing.some((s) => s.fromMs + 0.01 < ms && ms < s.untilMs - 0.01)),
      );
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
