import { expect, test } from 'vitest';
import { play, rowOf } from '#tests/play.ts';

const SHOP = { auth: 99.99, cart: 99.95, inventory: 99.9, payments: 99.95, orders: 99.99 };

async function spentWith(...fallbacks) {
  const rows = Object.entries(SHOP).map(([name, level]) => `${name}:${level}:${fallbacks.includes(name)}`);
  return (await play(`dependency-budget#dependencies=${rows.join(';')}`)).metrics.spent;
}

test('the ceiling is the product, and three dependencies lack the extra nine', async () => {
  const run = await play('dependency-budget');
  expect(run.metrics.ceiling).toBeCloseTo(99.9 * 0.9999 ** 2 * 0.9995 ** 2, 9);
  expect(run.table.map((row) => row.extraNine)).toEqual(['yes', 'no', 'no', 'no', 'yes']);
  expect(rowOf(run, 'inventory')).toMatchObject({ minutes: 43.2, spent: 100 });
});

test('no single fallback is enough, and inventory with cart or payments is', async () => {
  for (const name of Object.keys(SHOP)) expect(await spentWith(name)).toBeGreaterThan(100);
  expect(await spentWith('inventory', 'cart')).toBeLessThan(100);
  expect(await spentWith('inventory', 'payments')).toBeLessThan(100);
  expect(await spentWith('cart', 'payments')).toBeGreaterThan(100);
});

test('a fallback that saves nine requests in ten is worth one nine', async () => {
  const run = await play('dependency-budget#preset=fallbacks');
  expect(rowOf(run, 'inventory')).toMatchObject({ minutes: 4.32, extraNine: 'yes' });
});

test('five dependencies with the extra nine leave half, as in the published example', async () => {
  const { metrics } = await play(`dependency-budget#slo=99.99&dependencies=${Array(5).fill('a:99.999').join(';')}`);
  expect(metrics.spent).toBeCloseTo(50, 2);
  expect(metrics.lacking).toBe(0);
});

test('a target of 100 has no budget', async () => {
  const { finding, metrics } = await play('dependency-budget#slo=100');
  expect(finding).toContain('no budget');
  expect(metrics.spent).toBeNull();
});

test.each([
  ['coverage=50', 'A new fallback would win back at most 21 min 34 s.'],
  ['coverage=0', 'A new fallback would win back nothing.'],
  ['preset=fallbacks', 'at best, counting 0.13% on a fallback.'],
  ['dependencies=a:99.8999', 'allow 99.8999% at best. They break an SLO of 99.9%'],
])('the finding for %s says “%s”', async (keys, words) => {
  expect((await play(`dependency-budget#${keys}`)).finding).toContain(words);
});

test('a fallback that saves nothing is not counted', async () => {
  expect((await play('dependency-budget#preset=fallbacks&coverage=0')).finding).not.toContain('counting');
});
