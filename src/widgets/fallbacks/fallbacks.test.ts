import { expect, test } from 'vitest';
import { play } from '#tests/play.ts';

const met = ({ result }) => result.steps.map((step) => step.met);

test('with no fallbacks, five dependencies multiply, and the first open breaker ends the checkout', async () => {
  const run = await play('fallbacks');
  expect(run.metrics.availability).toBeCloseTo(100 * 0.999 ** 5, 10);
  expect(met(run)).toEqual(['normal', 'normal', 'fail', 'skipped', 'skipped']);
});

test('a fallback removes its dependency as often as it works', async () => {
  const run = await play('fallbacks#inventory=fallback&works=90');
  expect(run.metrics.availability).toBeCloseTo(100 * 0.999 ** 4 * 0.9999, 10);
  expect(run.metrics.atRisk).toBeCloseTo(0.999 ** 4 * 0.0009 * 10 * 2_592_000, 4);
  expect(run.result.verdict).toBe('fallback');
});

test('two dependencies with no fallback keep the shop under 99.9%', async () => {
  expect((await play('fallbacks#preset=planned&works=100')).metrics.availability).toBeCloseTo(99.8001, 10);
});

test('pretending raises the apparent availability and not the real one', async () => {
  const [honest, pretending] = [await play('fallbacks'), await play('fallbacks#preset=pretending')];
  expect(pretending.metrics.availability).toBeCloseTo(honest.metrics.availability, 10);
  expect(pretending.metrics.apparent).toBeCloseTo(99.8001, 10);
});

test('an empty cart ends the checkout with no error, so later outages are never met', async () => {
  const run = await play('fallbacks#cart=pretend&cartOpen=on&availability=50');
  expect(met(run)).toEqual(['normal', 'pretend', 'skipped', 'skipped', 'skipped']);
  expect(run.metrics.apparent).toBeCloseTo(100 * (0.5 ** 2 + 0.5 ** 5), 10);
});

test('a fallback that never works fails the checkout, in the finding and on the page', async () => {
  const run = await play('fallbacks#inventory=fallback&works=0');
  expect(run.finding).toBe(
    'With inventory down and a fallback that never works, this checkout fails. Over a year, 99.5% succeed.',
  );
  expect(met(run)).toEqual(['normal', 'normal', 'fail', 'skipped', 'skipped']);
});

test.each([
  ['inventory=fallback&works=5', 'goes through 5% of the time'],
  ['preset=planned&works=90', 'With inventory and orders down, this checkout goes through 81% of the time'],
  ['preset=planned', '99.79% succeed, counting 0.28% on a fallback.'],
  ['works=80', 'this checkout fails; a fallback would save it 80% of the time'],
  ['cart=pretend&cartOpen=on', 'With cart down, the page is untrue.'],
  ['inventory=fallback&payments=pretend&paymentsOpen=on&works=0', 'this checkout fails'],
])('the finding for %s says “%s”', async (keys, words) => {
  expect((await play(`fallbacks#${keys}`)).finding).toContain(words);
});
