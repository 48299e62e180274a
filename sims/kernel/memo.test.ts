import { expect, test } from 'vitest';
import { memo } from './memo.ts';

test('computes once for equal keys, and forgets the least recently used', () => {
  const kept = memo(2);
  const computed = [];
  for (const name of 'abacab') expect(kept({ name }, () => (computed.push(name), name))).toBe(name);
  expect(computed).toEqual(['a', 'b', 'c', 'b']);
});
