import { expect, test } from 'vitest';
import { frameIndexer, UNCHANGED } from './frame-indexer.ts';

const [WHITE, NEARLY_WHITE, BLACK] = [0xffffffff, 0xfff8fcf8, 0xff000000];

test('paper that a mark has left is as white as before, and what stayed is not sent again', () => {
  const indexesOf = frameIndexer([
    [255, 255, 255],
    [248, 252, 248],
    [0, 0, 0],
  ]);
  expect([...indexesOf(Uint32Array.of(WHITE, WHITE, BLACK))]).toEqual([0, 0, 2]);
  expect([...indexesOf(Uint32Array.of(WHITE, NEARLY_WHITE, WHITE))]).toEqual([UNCHANGED, 1, 0]);
});
