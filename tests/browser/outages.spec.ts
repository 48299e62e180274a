import { button, copiedLink, expect, PAGES, ready, test } from './book.ts';

const OUTAGES = PAGES.filter((path) => /^outages\/./.test(path));

test('without JavaScript, the index leads to an outage that opens on its picture', async ({ browser, baseURL }) => {
  const context = await browser.newContext({ javaScriptEnabled: false, baseURL });
  const page = await context.newPage();
  await page.goto('outages/');
  await expect(page.getByRole('img', { name: 'Requests answered in time' })).toHaveCount(OUTAGES.length);
  await page.getByRole('link', { name: 'Canva' }).click();
  const figure = page.locator('figure[data-widget]').first();
  const picture = figure.locator('.picture img:visible');
  await picture.scrollIntoViewIfNeeded();
  await expect.poll(() => picture.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expect(figure.locator('.finding')).toContainText('It is 09:15');
  const drawn = await (await context.request.get(await picture.evaluate((image) => image.src))).text();
  expect(drawn).toContain('Answered in time');
  expect(drawn.split('</style>')[1]).not.toMatch(/crash|Trouble|Reported|block/);
  await context.close();
});

test('an outage runs nothing until an action item is tried, which a reload keeps', async ({ page }) => {
  await page.goto('outages/canva-2024/#canva-did');
  const whole = page.locator('#canva-did');
  await ready(whole);
  await whole.getByRole('button', { name: /^Go to D/ }).click();
  await expect(whole.locator('.clock')).toHaveText('10:00:00');
  await expect(whole.locator('svg')).toContainText('Reported D, about 10:00');

  await page.goto('outages/canva-2024/#canva-items');
  const items = page.locator('#canva-items');
  await ready(items);
  expect(page.workers()).toEqual([]);
  await expect(items.locator('.finding')).toContainText('a crash loop keeps the system down');
  await items.getByLabel('Shed load').check();
  await expect(items.locator('.finding')).toContainText('served normally');
  await page.reload();
  await ready(items);
  await expect(items.getByLabel('Shed load')).toBeChecked();
  await expect(items.locator('.finding')).toContainText('served normally');
});

test('the workbench opens an outage with its report, and its link opens for someone else @sweep', async ({ page }) => {
  await page.goto('w/lab/#preset=canva-2024&runs=1&try=shed&without=responses');
  const figure = page.locator('figure[data-widget]');
  await ready(figure);
  await expect(figure.locator('.finding')).toContainText('served normally');

  const menu = page.getByLabel('Start from a preset');
  await expect(menu.locator('optgroup[label="Real outages"] option')).toHaveCount(OUTAGES.length);
  await menu.selectOption('canva-2024');
  await expect(figure.getByRole('button', { name: /^Go to C, reported for 09:29/ })).toBeVisible();
  const fingerprint = await ready(figure);
  await expect(page.getByLabel('Source of “Traffic”').first()).toContainText('reported');
  await page.getByRole('tab', { name: 'Share' }).click();
  const link = await copiedLink(page);
  await button(page, 'Undo').click();
  await expect(page).toHaveURL(/shedAt=4000/);
  await page.goto('about:blank');
  await page.goto(link);
  expect(await ready(figure)).toBe(fingerprint);
});
