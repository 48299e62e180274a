import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { eachAtOnce } from './at-once.ts';

test('each item is worked once, and no more than the limit at a time', async () => {
  const [seen, inFlight] = [[], []];
  let now = 0;
  await eachAtOnce([...'abcde'], 2, async (item, index) => {
    inFlight.push(++now);
    await setImmediate();
    seen[index] = item;
    now--;
  });
  expect([seen.join(''), inFlight.length, Math.max(...inFlight)]).toEqual(['abcde', 5, 2]);
});

test('a failure starts no more, and is reported once the rest have ended', async () => {
  const ended = [];
  const all = eachAtOnce([1, 2, 3, 4], 2, async (item) => {
    if (item === 1) throw new Error('first');
    await setImmediate();
    ended.push(item);
  });
  await expect(all).rejects.toThrow('first');
  expect(ended).toEqual([2]);
});
