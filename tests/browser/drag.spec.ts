import { expect, ready, test } from './book.ts';

test('a scale keeps still while its handle is dragged, and fits the new value on release', async ({ page }) => {
  await page.goto('w/littles-law/');
  const figure = page.locator('figure[data-widget]').first();
  const opening = await ready(figure);
  const corner = figure.getByRole('slider', { name: /^Corner/ }).first();
  const topMs = await corner.getAttribute('aria-valuemax');

  await corner.hover();
  await page.mouse.down();
  await page.mouse.move(page.viewportSize().width - 1, (await corner.boundingBox()).y + 16);
  await expect(figure).not.toHaveAttribute('data-fingerprint', opening);
  await expect(corner).toHaveAttribute('aria-valuenow', topMs);
  await expect(corner).toHaveAttribute('aria-valuemax', topMs);

  await page.mouse.up();
  await expect(corner).toHaveAttribute('aria-valuemax', String(2 * topMs));
});
