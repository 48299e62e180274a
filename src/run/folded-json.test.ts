import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toJson } from '#contract/json.ts';
import { fold, unfold } from './folded-json.ts';

test('whatever is folded unfolds as it was, and a large piece is written once', () => {
  const filler = `\t1\n${'x'.repeat(400)}`;
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), (a, b) => {
      const piece = { a, filler, none: Infinity, left: undefined };
      const outer = [piece, b, piece];
      const data = { outer, b, piece, again: { outer } };
      expect(toJson(unfold(fold(data)))).toBe(toJson(data));
      expect(fold(data).split('x'.repeat(400))).toHaveLength(2);
    }),
    { seed: 1 },
  );
});
