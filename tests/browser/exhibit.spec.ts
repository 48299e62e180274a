import { copiedLink, expect, ready, test, typeInto } from './book.ts';
import { field, figureOf, row, tab } from './workbench.ts';

for (const place of ['w', 'embed']) {
  test(`a link to /${place}/ shows progress, and no picture of other settings, until its run ends`, async ({
    page,
  }) => {
    const { promise: released, resolve: release } = Promise.withResolvers();
    await page.route(/\/worker[^/]*\.js/, (route) => released.then(() => route.continue()));
    await page.goto(`${place}/overload/#retries=0`, { waitUntil: 'commit' });
    await expect(page.getByText('Working out this link’s result')).toBeVisible();
    await expect(page.getByRole('progressbar')).toBeVisible();
    await expect(page.getByRole('button', { name: 'Assumptions' })).toBeVisible();
    await expect(page.locator('.finding')).toBeHidden();
    await expect(page.locator('.picture svg:visible')).toHaveCount(0);

    release(null);
    await ready(figureOf(page));
    await expect(page.locator('.finding')).toBeVisible();
    await expect(page.getByText('Working out this link’s result')).toHaveCount(0);
  });
}

test('a link to the lab shows no picture of other settings until its run begins @sweep', async ({ page }) => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await page.route(/\/worker[^/]*\.js/, (route) => released.then(() => route.continue()));
  await page.goto('w/lab/#load=50&runs=1', { waitUntil: 'commit' });
  await expect(field(page, 'Traffic')).toHaveValue('50/s');
  await expect(page.getByText('Working out this link’s result')).toBeVisible();
  await expect(page.locator('.finding:visible, .picture svg:visible')).toHaveCount(0);
  release(null);
  await ready(figureOf(page));
});

test('a correction to the first run reaches the second, and takes the old link off the page @sweep', async ({
  page,
}) => {
  await page.goto('w/lab/#runs=1&b.services=api:12:100ms:::120');
  await ready(figureOf(page));
  await typeInto(field(page, 'Workers'), '20');
  await tab(page, 'Share').click();
  await copiedLink(page);
  await field(page, 'Title').fill('Checkout');
  await expect(page.getByLabel('What was copied')).toHaveCount(0);
  await tab(page, 'Scenario').click();
  await row(page, 'api 20 workers').click();
  await typeInto(field(page, 'Name'), 'checkout');
  await tab(page, 'Fixes').click();
  await expect(page.locator('.changes')).toHaveText('checkout: Queue limit none → 120');
  await tab(page, 'Share').click();
  expect(await copiedLink(page)).toContain('b.services=checkout:20:100ms:limit=120:id=api&');
});

test('an embedded comparison fits a narrow column of a wide page', async ({ page, baseURL }) => {
  await page.goto('w/overload/#b.retries=0');
  await ready(figureOf(page));
  await page.getByRole('button', { name: 'Embed' }).click();
  const snippet = await page.getByLabel('What was copied').inputValue();
  const body = `<link rel="icon" href="data:,"><div style="width: 340px">${snippet}</div>`;
  await page.route('**/host', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${baseURL}host`);
  const frame = page.frameLocator('iframe');
  await ready(frame.locator('figure'));
  await expect.poll(() => frame.locator('html').evaluate((html) => html.scrollHeight - html.clientHeight)).toBe(0);
});

test('the policy chosen for the close-up is in the link', async ({ page }) => {
  await page.goto('w/contention/');
  await ready(figureOf(page));
  await page.getByRole('button', { name: 'Look closely at: Equal jitter' }).click();
  await expect(page).toHaveURL(/closeUp=equal/);
  await page.reload();
  await expect(figureOf(page).getByText('Equal jitter, close up')).toBeVisible();
});
