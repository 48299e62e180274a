// A figure's setting has one owner, and nothing leaves a figure while a field is refused.
import { readFileSync } from 'node:fs';
import { readMdx } from '#book/read-mdx.ts';
import { runLink } from '#cli/run.ts';
import {
  button,
  CHAPTERS,
  copiedLink,
  expect,
  expectAccessible,
  isFirstOfTemplate,
  ready,
  sweepUnless,
  test,
  typeInto,
} from './book.ts';

const PHONE = { width: 360, height: 740 };
const figureOf = (page) => page.locator('figure[data-widget]').first();
const field = (scope, name) => scope.locator(`input[name="${name}"]`);
const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
const fingerprintOf = async (link) => (await runLink(link)).fingerprint;

async function awake(locator) {
  await locator.scrollIntoViewIfNeeded();
  await expect(locator.locator('xpath=ancestor::astro-island')).not.toHaveAttribute('ssr');
  return locator;
}

const islandOf = (page, component, figureName) =>
  page
    .locator(`astro-island[component-url*="${component}"], astro-island[opts*="${component}"]`)
    .and(page.locator(`[props*='"figureName":[0,"${figureName}"]']`));

/** After each load no figure can hydrate, however near it is, until `showFigures`. */
const hideFigures = (page) =>
  page.addInitScript(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('figure[data-widget] { display: none }');
    document.adoptedStyleSheets = [sheet];
  });
const showFigures = (page) => page.evaluate(() => void (document.adoptedStyleSheets = []));

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

for (const path of CHAPTERS) {
  const { tags } = readMdx(readFileSync(`content/${path.slice(0, -1)}.mdx`, 'utf8'));
  const names = tags.filter(({ component }) => component === 'Stack').map(({ attributes }) => attributes.of);
  if (names.length === 0) continue;
  const sample = sweepUnless(isFirstOfTemplate(path));
  test(`every listing on /${path} follows its figure after a reload at the listing`, sample, async ({ page }) => {
    await hideFigures(page);
    await page.goto(path);
    for (const name of names) {
      const figure = page.locator(`#${name}`);
      const listing = islandOf(page, 'LiveListings', name).locator('.listings');
      const code = listing.locator('code');
      const built = await (await awake(listing)).locator('code').textContent();
      await showFigures(page);
      await ready(figure);
      const kinds = ['.controls [type=range]', 'svg [aria-pressed]', 'svg [role=slider]'];
      for (const control of (await Promise.all(kinds.map((kind) => figure.locator(kind).all()))).flat()) {
        const key = await control.evaluate(({ role, type, value }) =>
          role === 'slider' ? 'ArrowUp' : type !== 'range' ? 'Space' : +value ? 'ArrowLeft' : 'ArrowRight',
        );
        await control.press(key);
        await ready(figure);
        if ((await code.textContent()) !== built) break;
      }
      const changed = await code.textContent();
      expect(changed, name).not.toBe(built);

      await listing.evaluate((element) => element.scrollIntoView({ block: 'end' }));
      await page.reload();
      await awake(listing);
      await button(listing, 'Copy').click();
      await expect(button(listing, 'Copied')).toBeVisible();
      expect(await clipboardOf(page), name).toBe(changed);
      expect(await code.textContent(), name).toBe(changed);
      await expect(figure).toHaveAttribute('data-state', 'static');
    }
  });
}

test('a sentence reaches a listing, and lasts through a reload, while its figure has never been seen', async ({
  page,
}) => {
  await hideFigures(page);
  await page.goto('chapters/asking-again/#in-your-stack');
  const number = islandOf(page, 'DragNumber', 'retry-budget-compared').locator('input').first();
  const code = islandOf(page, 'LiveListings', 'retry-budget-compared').locator('code');
  await typeInto(await awake(number), '137 ms');
  await awake(code);
  await expect(code).toContainText('137');
  await page.reload();
  await expect(await awake(number)).toHaveValue('137 ms');
  await expect(await awake(code)).toContainText('137');
  await expect(page.locator('#retry-budget-compared')).toHaveAttribute('data-state', 'static');

  await typeInto(number, 'lots');
  await expect(code).toBeHidden();
  await expect(page.getByText('There is nothing to copy until')).toBeVisible();
});

test('a message at a field clears when a sentence sets its value', async ({ page }) => {
  await page.goto('chapters/asking-again/');
  const figure = page.locator('#retry-budget-count');
  await ready(figure);
  await typeInto(field(figure, 'failure'), 'lots');
  await expect(figure.getByRole('alert')).toContainText('is not a number');
  await typeInto(await awake(islandOf(page, 'DragNumber', 'retry-budget-count').locator('input')), '35');
  await expect(field(figure, 'failure')).toHaveValue('35%');
  await expect(figure.getByRole('alert')).toHaveCount(0);
});

for (const [id, name, typed, words] of [
  ['alert-rules', 'slo', 'lots', 'is not a number'],
  ['alert-rules', 'labels', 'job=shop"', /label/i],
  ['overload', 'load', '1e9', 'limit is 20 million'],
]) {
  test(`with ${name} refused on ${id}, the message is at the field and nothing is copied or saved`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE);
    await page.goto(`w/${id}/`);
    await ready(figureOf(page));
    await page.evaluate(() => navigator.clipboard.writeText('as it was'));
    const downloads = [];
    page.on('download', (download) => downloads.push(download));
    const before = await field(page, name).inputValue();
    await typeInto(field(page, name), typed);
    const message = page.locator('.field', { has: field(page, name) }).getByRole('alert');
    await expect(message).toContainText(words);
    await expect(message).toBeInViewport();

    const listingWays = id === 'alert-rules' ? ['Copy', 'Download'] : [];
    for (const way of [...listingWays, 'Copy for a postmortem', 'Copy link', 'PNG', 'SVG', 'CSV', 'JSON', 'Embed']) {
      await button(page, way).click();
      await expect(field(page, name), way).toBeFocused();
      await expect(message).toBeInViewport();
    }
    expect([await clipboardOf(page), downloads]).toEqual(['as it was', []]);
    await expect(page.locator('.listings code:visible')).toHaveCount(0);

    await typeInto(field(page, name), before);
    expect(await copiedLink(page)).toContain(`w/${id}/#v=`);
    await expect(message).toHaveCount(0);
  });
}

test('a challenge judges nothing, and stores nothing, while a field is refused', async ({ page }) => {
  await page.goto('chapters/slow-is-worse-than-dead/');
  const id = await page.locator('.ask', { hasText: 'Start the challenge' }).getAttribute('data-question');
  const box = page.locator(`[data-question="${id}"]`);
  await button(box, 'Start the challenge').click();
  await ready(box.locator('figure'));
  const typed = box.locator('figure input[type=text]').first();
  await typed.fill('soon');
  await button(box, 'Judge my settings').dispatchEvent('click');
  await expect(box.getByText('Nothing can be judged until')).toBeVisible();
  await button(box, 'Judge my settings').click();
  await expect(typed).toBeFocused();
  await expect(box.locator('.verdict table')).toHaveCount(0);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('progress')))).toEqual([]);
});

test('Reset on a shared link returns to the sender’s run, after a reload too, and can be undone', async ({ page }) => {
  await page.goto('w/overload/#retries=1&title=Checkout');
  const figure = figureOf(page);
  const sent = await ready(figure);
  await button(page, 'Change the numbers').click();
  await typeInto(field(page, 'duration'), '4:00');
  await expect(field(page, 'duration')).toHaveValue('4 min');
  const changed = await fingerprintOf('overload#retries=1&duration=4min');
  await expect(figure).toHaveAttribute('data-fingerprint', changed);
  await expect(page).toHaveURL(/duration=4min/);
  await page.reload();
  await ready(figure);
  await button(figure, 'Reset').dblclick();
  await expect(figure).toHaveAttribute('data-fingerprint', sent);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Checkout');
  await expect(page).toHaveURL(/&retries=1&title=Checkout/);
  await button(figure, 'Undo reset').click();
  await expect(figure).toHaveAttribute('data-fingerprint', changed);
});

test('a chapter marks a control that has no effect', async ({ page }) => {
  await page.goto('chapters/busy-and-serving-nobody/');
  const queue = page.locator('#overload-bounded');
  await ready(queue);
  await expect(queue.getByText('Not used with these settings')).toBeHidden();
  await queue.getByRole('radio', { name: 'Oldest first' }).check();
  await expect(queue.locator('.control', { hasText: 'Queue limit' }).getByText('Not used with these')).toBeVisible();

  await page.goto('chapters/slow-is-worse-than-dead/');
  const figure = page.locator('#timeout-picker-sample');
  await ready(figure);
  await expect(figure.getByText('Not used with these settings')).toBeHidden();
  await figure.getByLabel('Paste your data').fill('84 ms, 66 ms, 32 ms');
  await figure.getByLabel('Paste your data').blur();
  await expect(figure.locator('.control', { hasText: 'Sale day' }).getByText('Not used with these')).toBeVisible();
});

for (const viewport of [PHONE, { width: 1280, height: 720 }]) {
  test(`at ${viewport.width} px the picture stays in view, and live, while the last control is used`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto('w/overload/');
    await ready(figureOf(page));
    const pinned = page.locator('.pinned');
    const slider = figureOf(page).locator('.control:not(.idle) [type=range]').last();
    await slider.focus();
    await expect(pinned).toBeInViewport({ ratio: 0.95 });
    const look = async () => page.screenshot({ clip: await pinned.locator('svg').boundingBox() });
    const [before, box] = [await look(), await slider.boundingBox()];
    await slider.press('Home');
    await expect.poll(async () => before.equals(await look())).toBe(false);
    const copy = await pinned.boundingBox();
    expect(box.y).toBeGreaterThan(copy.y + copy.height);
    expect(Math.abs((await slider.boundingBox()).y - box.y)).toBeLessThan(2);
    await expectAccessible(page);
    await page.evaluate(() => scrollTo(0, 0));
    await expect(pinned).toHaveCount(0);
  });
}

test('an offer stands by the finding, and moves no control as it comes or goes', async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('w/overload/#retries=0');
  const figure = figureOf(page);
  await ready(figure);
  const length = field(page, 'duration');
  await length.fill('2:00');
  const { y } = await length.boundingBox();
  await length.press('Enter');
  const offer = button(figure.locator('.finding'), 'Run on to 4:00');
  await expect(offer).toBeVisible();
  expect(Math.abs((await length.boundingBox()).y - y)).toBeLessThan(2);

  await offer.scrollIntoViewIfNeeded();
  const picture = await figure.locator('.picture').boundingBox();
  await offer.click();
  await expect(figure).toHaveAttribute('data-fingerprint', await fingerprintOf('overload#retries=0&duration=4min'));
  await expect(offer).toHaveCount(0);
  expect((await figure.locator('.picture').boundingBox()).y).toBeCloseTo(picture.y, 0);
});
