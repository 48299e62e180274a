// Prometheus itself says which patterns are sound, and what they match.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from '#tests/play.ts';
import { PASSED, queryTest, withPromtool } from '#tests/promtool.ts';
import { LabelValues } from './example-value.ts';
import { BadPattern, compile } from './re2.ts';

const PIECES =
  String.raw`a b Z 5 é - . . * + ? *? | | ( ( ) ) (?: (?i) (?i: (?= (?P<n> [ ] [^ [a-c] [^a] [c-a] [[:upper:]]
  [[:no:]] { } {2} {1,3} {2,} {3,1} {1001} ^ $ \d \W \s \b \B \A \z \Z \. \- \1 \101 \x41 \x{e9} \pL \p{Greek} \PN \p{No_such}
  \Q.*\E \y`.split(/\s+/);
const pattern = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(''));
const patterns = await fc.sample(pattern, { seed: 1, numRuns: 1500 });
const valuesOf = (value, operator = '=~') => new LabelValues([{ name: 'v', operator, value }]);

function isSound(pattern) {
  try {
    return Boolean(compile(pattern));
  } catch (error) {
    if (error instanceof BadPattern) return false;
    throw error;
  }
}

test('a pattern that would take long to solve is refused', () => {
  expect(() => valuesOf('.*a.{40}').shortest()).toThrow(/too intricate/);
  expect(valuesOf('(a*)*b').has('a'.repeat(200))).toBe(false);
  expect(valuesOf('[0-9a-f]{8}-[0-9a-f]{4}').shortest()).toBe('00000000-0000');
});

withPromtool(({ major, check, lint }) => {
  // Version 2 wraps a pattern in brackets first, and so lets a)(b through.
  test.runIf(major === 3)('the same patterns are refused', async () => {
    const rules = patterns.map((pattern, at) => ({ record: `r${at}`, expr: `m{v=~${JSON.stringify(pattern)}}` }));
    const { output } = await lint(JSON.stringify({ groups: [{ name: 'all', rules }] }));
    const refused = new Set([...output.matchAll(/"r(\d+)"/g)].map(([, at]) => Number(at)));
    expect(refused.size).toBeGreaterThan(100);
    expect(patterns.filter((pattern, at) => isSound(pattern) === refused.has(at))).toEqual([]);
  });

  test('a pattern matches the value that was found for it', async () => {
    const found = patterns
      .filter(isSound)
      .map((pattern) => [pattern, valuesOf(pattern).shortest()])
      .filter(([, value]) => /^[ -~é]+$/.test(value ?? ''));
    const series = found.map(([, value], at) => ({ series: `m${at}{v=${JSON.stringify(value)}}`, values: '1' }));
    const queries = found.map(([pattern], at) => [0, `count(m${at}{v=~${JSON.stringify(pattern)}})`, 1]);
    const run = await play('alert-rules');
    expect(found.length).toBeGreaterThan(100);
    expect(await check(run, queryTest(run, JSON.stringify(series), queries))).toEqual(PASSED);
  });
});
