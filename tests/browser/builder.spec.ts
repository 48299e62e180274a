import { readFileSync } from 'node:fs';
import { button, copiedLink, expect, expectAccessible, ready, test } from './book.ts';

const rows = (page) => page.getByRole('list', { name: 'Slides' }).getByRole('listitem');

test('Undo takes back one step and Redo returns it, by button and by key, even after a reload', async ({ page }) => {
  await page.goto('teach/lesson/');
  await button(page, 'Add a slide of words').click();
  const [heading, notes] = [page.getByLabel('Heading'), page.getByLabel('Notes, for')];
  await heading.pressSequentially('March');
  await notes.pressSequentially('Ask Sam');
  await button(page, 'Undo').click();
  await expect(notes).toHaveValue('');
  await expect(heading).toHaveValue('March');
  await heading.press('Control+z');
  await expect(heading).toHaveValue('');
  await heading.press('Control+Shift+z');
  await button(page, 'Redo').click();
  await expect(notes).toHaveValue('Ask Sam');
  await expect(button(page, 'Redo')).toBeDisabled();

  await notes.fill('x'.repeat(2001));
  await expect(page.locator('.problem')).toContainText('2,001 characters, and the limit is 2,000');
  await expect(notes).toHaveValue('Ask Sam');

  await page.getByLabel('Links to figures').fill('overload#retr');
  await button(page, 'Start again').click();
  await page.reload();
  await expect(page.getByLabel('Links to figures')).toHaveValue('overload#retr');
  await button(page, 'Undo').click();
  await expect(heading).toHaveValue('March');
  await expect(notes).toHaveValue('Ask Sam');
});

test('an adapted plan has every slide and address, and a phone sees what the builder refuses @sweep', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('teach/');
  await page.getByRole('link', { name: 'Adapt: Ninety minutes' }).click();
  await expect(page.getByText('40 slides in all')).toBeVisible();
  await button(page, 'Open a file').scrollIntoViewIfNeeded();
  const picker = page.getByLabel('Lesson file');
  await picker.setInputFiles('tests/stored/progress.json');
  await expect(page.locator('.refusal')).toBeInViewport({ ratio: 1 });
  await picker.setInputFiles('tests/stored/lesson.json');
  await expect(button(page, 'Keep mine')).toBeInViewport({ ratio: 1 });
  await button(page, 'Keep mine').click();
  await expectAccessible(page);

  await page.reload();
  await page.goto((await copiedLink(page)).replace(/slide=1$/, 'slide=33'));
  await expect(page.locator('.place')).toHaveText(/^33 of 40/);
  await expect(page.locator('.slide').getByRole('link')).toHaveText(/some\/path\/drill\/$/);
});

test('a stored lesson that cannot be read outlasts the next one', async ({ page }) => {
  await page.goto('teach/');
  await page.evaluate(() => localStorage.setItem('past-the-knee:lesson', '{"format":"past-the'));
  await page.getByRole('link', { name: 'Adapt: Asking again' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('Asking again');
  await page.reload();
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Save it as it is').click()]);
  expect(readFileSync(await file.path(), 'utf8')).toBe('{"format":"past-the');
  await button(page, 'Discard it').click();
  await expect(page.locator('.refusal')).toHaveCount(0);
});

test('what the first release kept in the browser, and its lesson link, open whole', async ({ page }) => {
  await page.goto(readFileSync('tests/stored/lesson-link.txt', 'utf8').trim().slice(1));
  await expect(page.locator('.place')).toHaveText(/^1 of 6/);
  for (const widget of ['lab', 'drill']) {
    await page.keyboard.press('PageDown');
    await ready(page.locator(`.slide [data-widget=${widget}]`));
    await expect(page.locator('.slide')).not.toContainText(/ignored|cut short|cannot be shown/);
  }
  const stored = JSON.parse(readFileSync('tests/stored/local-storage.json', 'utf8'));
  await page.evaluate((items) => Object.assign(localStorage, items), stored);
  await page.goto('teach/lesson/');
  await expect(rows(page)).toContainText(['Three tiers', 'drill', 'Prediction 7.2', 'Figure 7.3']);
  await expect(page.getByLabel('Notes, for').first()).toHaveValue('Pause at 1:30.');
  await expect(page.locator('.refusal')).toHaveCount(0);
  await page.goto('progress/');
  await expect(page.getByLabel('Your result code')).toHaveValue(
    readFileSync('tests/stored/result-codes.txt', 'utf8').split('\n')[0],
  );
});
