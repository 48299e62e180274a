import { expect, test } from 'vitest';
import { acrossRange, stepsAcross } from './paths.ts';
import { linearScale, pixelTimeMs } from './scale.ts';

test('buckets stand at their middles, reach both edges and keep their gaps', () => {
  expect(acrossRange([4, null, 6], [0, 30]).join(' ')).toBe('0,4 5,4 15, 25,6 30,6');
  expect(acrossRange([], [0, 30])).toEqual([]);
});

test('a stair has corners only where its level changes', () => {
  expect(stepsAcross([1, 1, 1, 5], [0, 40]).join(' ')).toBe('0,1 30,1 30,5 40,5');
});

test('a slow mover steps a pixel at a time, never behind the readout, and is exact when paused', () => {
  const x = linearScale([0, 1000], [0, 10]);
  expect([120, 180, 230, 290].map((timeMs) => pixelTimeMs(x, timeMs, 110))).toEqual([110, 110, 200, 200]);
  expect(pixelTimeMs(x, 234, 234)).toBe(234);
});
