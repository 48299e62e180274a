import { expect, test } from 'vitest';
import { DAY_MS } from '../../math/time.ts';
import { KeyStore } from './key-store.ts';

test('a key is in use, then replays its status, errors included, until it is a day old', () => {
  const store = new KeyStore();
  expect(store.begin('a', '40', 0)).toBe('run');
  expect(store.begin('a', '40', 1)).toBe('in-use');
  store.finish('a', 500);
  expect(store.begin('a', '45', 2)).toBe('mismatch');
  expect(store.begin('b', '40', 3)).toBe('run');
  expect(store.begin('a', '40', DAY_MS - 1)).toBe(500);
  expect(store.begin('a', '40', DAY_MS)).toBe('run');
});
