import { expect, expectAccessible, test } from './book.ts';
import { layoutFaults } from './layout-faults.ts';

const fieldOf = (page) => page.getByLabel('What do you see?');
const matchesOf = (page) => page.getByRole('list', { name: 'What may explain it' }).getByRole('listitem');

test('a symptom leads to its figure, and Back retraces each search', async ({ page }) => {
  await page.goto('w/');
  await fieldOf(page).pressSequentially('charged twice');
  await expect(page).toHaveURL(/#q=charged\+twice$/);
  await expect(matchesOf(page).first()).toContainText('A customer was charged twice');

  await page.getByRole('link', { name: 'still down after rollback' }).click();
  await expect(matchesOf(page).filter({ hasText: 'A real outage' }).first()).toBeVisible();
  await page.setViewportSize({ width: 360, height: 740 });
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  await expectAccessible(page);
  await matchesOf(page).getByRole('link').first().click();
  await expect(page).toHaveURL(/w\/overload\/#/);

  await page.goBack();
  await expect(fieldOf(page)).toHaveValue('still down after rollback');
  await page.goBack();
  await expect(matchesOf(page).first()).toContainText('A customer was charged twice');
  await page.goBack();
  await expect(fieldOf(page)).toHaveValue('');
  await expect(page.getByRole('link', { name: 'Nines and downtime' })).toBeVisible();
});

test('with no match, the words stay text and the whole gallery is offered', async ({ page }) => {
  await page.goto('w/#q=<b>certificate');
  await expect(page.getByRole('status')).toContainText('Nothing here matches “<b>certificate”');
  await expect(page.getByRole('link', { name: 'search the whole book' })).toHaveAttribute('href', /search\/#q=%3Cb%3E/);
  await expect(page.getByRole('link', { name: 'Nines and downtime' })).toBeVisible();
});

test('each reader’s start is on the first screen of a phone', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const path of ['', 'contents/']) {
    await page.goto(path);
    await expect(page.getByRole('navigation', { name: 'Where to start' })).toBeInViewport({ ratio: 1 });
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the gallery is whole, and offers no search', async ({ page }) => {
    await page.goto('w/#q=429');
    await expect(fieldOf(page)).toBeHidden();
    for (const name of ['Nines and downtime', 'The lab', 'Canva, after the rush'])
      await expect(page.getByRole('link', { name, exact: true })).toBeVisible();
  });
});
