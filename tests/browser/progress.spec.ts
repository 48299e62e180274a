import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, test, typeInto } from './book.ts';
import { NINES, predict, question } from './questions.ts';

const KEY = 'past-the-knee:progress:1:';
const SAVED = 'tests/stored/progress-every-kind.json';

test('two tabs share their progress, and the contents show it', async ({ page, context }) => {
  const [other, contents] = [await context.newPage(), await context.newPage()];
  await Promise.all([page.goto(NINES), other.goto(NINES), contents.goto('contents/')]);
  await predict(page, 'five-in-a-row', 'About 9 hours a year');
  await predict(other, 'two-copies', '99.99%');
  await expect(question(page, 'two-copies').getByRole('status')).toContainText('Right.');
  await expect(question(other, 'five-in-a-row').getByRole('status')).toContainText('Not quite.');
  await expect(contents.locator('[data-chapter=counting-nines] .done')).toHaveText(/^2 of \d+ done$/);
});

test('progress is imported, exported and cleared, beside damaged and newer records', async ({ page }) => {
  await page.goto(NINES);
  await page.evaluate((key) => {
    localStorage.setItem(`${key}third-copy`, '{"first":{"at');
    localStorage.setItem('past-the-knee:progress:2:all', 'future');
  }, KEY);
  await page.reload();
  await predict(page, 'third-copy', 'Almost nothing');

  await page.goto('progress/');
  await expect(page.getByText('Damage was found in 1 stored record')).toBeVisible();
  await expect(page.getByText('A newer edition')).toBeVisible();
  const picker = page.locator('input[type=file]');
  await picker.setInputFiles({ name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{}') });
  await expect(page.getByText('This is not a progress file')).toBeVisible();
  await picker.setInputFiles(SAVED);
  await expect(page.getByLabel('Your name')).toHaveValue('Zoë Ng');
  await expect(page.getByRole('link', { name: 'Exercise 1.1: wrong, then right' })).toBeVisible();
  await expectAccessible(page);

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export my progress').click()]);
  const { answers } = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(answers).toMatchObject({ ...JSON.parse(readFileSync(SAVED, 'utf8')).answers, 'third-copy': { solved: true } });

  await button(page, 'Clear my progress').click();
  await button(page, 'Clear it for good').click();
  await expect(page.getByText('There are no answers to send yet.')).toBeVisible();
  expect(await page.evaluate(() => ({ ...localStorage }))).toEqual({ 'past-the-knee:progress:2:all': 'future' });
});

test('with storage full, answers last for the tab', async ({ page }) => {
  await page.goto(NINES);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
      try {
        localStorage.setItem(`filler${count++}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await predict(page, 'two-copies', '99.99%');
  await expect(question(page, 'two-copies')).toContainText('until you close this tab');
  await page.goto('progress/');
  await expect(page.getByRole('link', { name: 'Prediction 1.2: right first time' })).toBeVisible();
});

test('with storage blocked, a learner can still answer and hand in a code', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
  });
  await page.goto(NINES);
  await predict(page, 'two-copies', '99.99%');
  await expect(question(page, 'two-copies')).toContainText('until you leave this page');
  await button(page, 'Get my result code').click();
  await page.getByLabel('Your name').fill('Ada');
  await expect(page.getByLabel('Your result code', { exact: true })).toHaveValue(/^PTK1-Ada-/);
});

test('help shows, whether it came from the worked answer or from a look at the figure', async ({ page }) => {
  await page.goto('chapters/counting-nines/');
  const month = page.locator('#question-month-at-three-and-a-half');
  await typeInto(month.locator('input'), '5 min');
  await expect(month.locator('.standing')).toHaveText('Tried');
  // As the browser's Find does, with no click.
  await month.locator('details').evaluateAll((aids) => aids.forEach((aid) => (aid.open = true)));
  await typeInto(month.locator('input'), '21 min 36 s');
  await expect(month.locator('.standing')).toHaveText('✓ Solved, with help');

  await page.getByRole('button', { name: 'About 9 hours a year' }).click();
  await expect(page.locator('#question-five-in-a-row .standing')).toHaveText('Predicted');
  await page.getByRole('button', { name: 'About 44 hours a year' }).click();
  await page.locator('#question-two-copies').getByRole('button', { name: 'Skip' }).click();
  await page.locator('#question-two-copies').getByRole('button', { name: '99.99%', exact: true }).click();
  await page.getByRole('button', { name: 'Almost nothing' }).click();
  await expect(page.locator('#question-third-copy .standing')).toHaveText('✓ Predicted');

  await page.goto('progress/');
  for (const name of [
    'Exercise 1.1: wrong, then right, with help',
    'Prediction 1.1: wrong, then right, with help',
    'Prediction 1.2: right first time, with help',
    'Prediction 1.3: right first time',
  ])
    await expect(page.getByRole('link', { name, exact: true })).toBeVisible();
});
