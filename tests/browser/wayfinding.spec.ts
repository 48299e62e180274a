import { BOOKMARK_KEY } from '#progress/keys.ts';
import { expect, expectAccessible, test } from './book.ts';

const CHAPTER = 'chapters/asking-again/';
const PHONE = { width: 360, height: 740 };

const mapOf = (page) => page.getByRole('navigation', { name: 'Sections' });
const placeOn = (page) => mapOf(page).locator('[aria-current]');
const carryOn = (page) => page.getByRole('link', { name: 'Carry on where you left off' });
const scrollToHeading = (page, id) => page.locator(`#${id}`).evaluate((heading) => heading.scrollIntoView());

test('the map follows the reader, clear of the text at every width @firefox', async ({ page }) => {
  await page.goto(`${CHAPTER}#jitter`);
  await expect(placeOn(page)).toHaveText('Jitter');
  await scrollToHeading(page, 'the-herd');
  await expect(placeOn(page)).toHaveText('The herd');
  await mapOf(page).getByRole('link', { name: 'Sources' }).click();
  await expect(placeOn(page)).toHaveText('Sources');
  await page.getByRole('heading', { name: 'Retries multiply', exact: true }).getByRole('link').press('Enter');
  await expect(page).toHaveURL(/#retries-multiply$/);
  await expect(placeOn(page)).toHaveText('Retries multiply');

  for (const width of [1920, 1280, 1200, 1199, 320]) {
    await page.setViewportSize({ width, height: 740 });
    await scrollToHeading(page, 'jitter');
    const [map, heading] = [await mapOf(page).boundingBox(), await page.locator('#jitter').boundingBox()];
    expect(map.x).toBeGreaterThanOrEqual(0);
    if (width >= 1200) expect(map.x + map.width).toBeLessThan(heading.x);
    else expect(map.y + map.height).toBeLessThan(heading.y);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
  }
});

test('on a phone it is folded, names the section, folds again and does not print', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(`${CHAPTER}#jitter`);
  const [fold, link] = [mapOf(page).locator('summary'), mapOf(page).getByRole('link', { name: 'The herd' })];
  await expect(fold).toHaveText('Sections Jitter');
  await expect(link).toBeHidden();
  await fold.press('Enter');
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(link).toBeHidden();
  await expect(fold).toBeFocused();
  await expect(page.locator('#jitter')).toBeInViewport();
  await fold.click();
  await link.click();
  await expect(link).toBeHidden();
  await expect(fold).toHaveText('Sections The herd');
  await page.emulateMedia({ media: 'print' });
  await expect(fold).toBeHidden();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: PHONE });

  test('the map is plain links, and stays out of the way', async ({ page }) => {
    await page.goto(CHAPTER);
    await mapOf(page).locator('summary').click();
    await mapOf(page).getByRole('link', { name: 'The herd' }).click();
    await expect(page.locator('#the-herd')).toBeInViewport();
    await expect(mapOf(page)).not.toBeInViewport();
  });
});

test('the front page leads back to the section, then to the next chapter, until progress is cleared @sweep', async ({
  page,
  context,
}) => {
  const front = await context.newPage();
  await front.goto('');
  await expect(front.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(carryOn(front)).toBeHidden();

  await page.goto(`${CHAPTER}#jitter`);
  await expect(carryOn(front)).toContainText('Chapter 5: Asking again Jitter');
  // Going up for the menu does not lose the place.
  await page.evaluate(() => scrollTo(0, 0));
  await expect(placeOn(page)).toHaveCount(0);
  await page.getByRole('link', { name: 'Past the Knee' }).click();
  await carryOn(page).click();
  await expect(placeOn(page)).toHaveText('Jitter');

  // Nor does looking up a source.
  await page.locator('#jitter ~ p .cite').first().click();
  await expect(placeOn(page)).toHaveText('Sources');
  await page.goto('');
  await carryOn(page).click();
  await expect(page).toHaveURL(/#jitter$/);

  await page.waitForLoadState();
  await page.keyboard.press('End');
  await expect(placeOn(page)).toHaveText('Sources');
  await page.goBack();
  await expect(carryOn(page)).toContainText('Chapter 6: Knowing when to stop');
  await expect(carryOn(page)).toHaveAttribute('href', /chapters\/knowing-when-to-stop\/$/);

  await page.goto('progress/');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await page.getByRole('button', { name: 'Clear my progress' }).click();
  await page.getByRole('button', { name: 'Clear it for good' }).click();
  await expect(carryOn(front)).toBeHidden();
});

test('a bookmark is shown before any script loads, and a stale or damaged one does no harm', async ({ page }) => {
  await page.route('**/*.js', () => {});
  await page.goto('', { waitUntil: 'commit' });
  for (const [stored, href] of [
    ['{"chapter":"asking-again","section":"jitter"}', /asking-again\/#jitter$/],
    ['{"chapter":"asking-again","section":"gone"}', /asking-again\/$/],
    ['{"chapter":"stuck-socket","finished":true}', /outages\/canva-2024\/$/],
    ['{"chapter":"slack-2022","finished":true}', /drill\/$/],
    ['{"chapter":"gone","section":"jitter"}', null],
    ['{"chapter"', null],
    ['{}', null],
  ]) {
    await page.evaluate((item) => localStorage.setItem(...item), [BOOKMARK_KEY, stored]);
    await page.reload({ waitUntil: 'commit' });
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await (href ? expect(carryOn(page)).toHaveAttribute('href', href) : expect(carryOn(page)).toBeHidden());
  }
});

test('with storage blocked, the map still works and the front page offers nothing', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  await page.goto(`${CHAPTER}#jitter`);
  await expect(placeOn(page)).toHaveText('Jitter');
  await page.goto('');
  await expect(carryOn(page)).toBeHidden();
});
