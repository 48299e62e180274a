import { expect, test } from 'vitest';
import { rulesOf, WaitQueue } from './queue.ts';

/** Each waiter is named by when it arrives. */
function scripted(name, limit = 50) {
  const queue = new WaitQueue(rulesOf(name, limit));
  const dropped = [];
  return {
    dropped,
    offer: (arrivedMs, deadlineMs = Infinity) =>
      queue.offer({ arrivedMs, deadlineMs, shedAfterMs: 0, drop: (why) => dropped.push([arrivedMs, why]) }),
    take: (nowMs) => queue.take(nowMs)?.arrivedMs,
  };
}

test('fifo serves everything in order, expired or not', () => {
  const { offer, take } = scripted('fifo', 1);
  expect([offer(0, 5), offer(1, 5), offer(2)]).toEqual([true, true, true]);
  expect([take(500), take(500), take(500), take(500)]).toEqual([0, 1, 2, undefined]);
});

test('deadline drops an expired request when its turn comes, and not before', () => {
  const { offer, take, dropped } = scripted('deadline');
  offer(0, 100);
  offer(1, 5);
  offer(2, 100);
  expect([take(10), dropped.length]).toEqual([0, 0]);
  expect([take(10), dropped]).toEqual([2, [[1, 'expired']]]);
});

test('bounded refuses at its limit, takes more once there is room, and drops the expired', () => {
  const { offer, take, dropped } = scripted('bounded', 2);
  expect([offer(0, 5), offer(1), offer(2)]).toEqual([true, true, false]);
  expect([take(10), dropped, offer(11)]).toEqual([1, [[0, 'expired']], true]);
});

test('adaptive LIFO is first in, first out until the queue has stood for 100 ms, and again once it has emptied', () => {
  const { offer, take } = scripted('lifo');
  for (const atMs of [0, 1, 2, 3]) offer(atMs);
  expect([take(100), take(101), take(102), take(103)]).toEqual([0, 3, 2, 1]);
  for (const atMs of [200, 201]) offer(atMs);
  expect(take(250)).toBe(200);
});

test('CoDel allows 100 ms in a fresh queue, and 5 ms to whoever joins a standing one', () => {
  const { offer, take, dropped } = scripted('codel');
  for (const atMs of [0, 90, 110, 118]) offer(atMs);
  expect([take(120), take(120)]).toEqual([90, 118]);
  expect(dropped).toEqual([
    [0, 'refused'],
    [110, 'refused'],
  ]);
});
