import { readFileSync } from 'node:fs';
import { readScenario } from '#lab/scenario/file.ts';
import { button, expect, expectAccessible, test, typeInto } from './book.ts';
import { layoutFaults } from './layout-faults.ts';
import { startLms } from './lms.ts';

const SCENARIO = 'tests/browser/slow-release.json';
const CHAPTERS = ['Counting nines', 'Making a promise', 'Spending the budget', 'Asking again'];
const WHO = 'Whom do you page when <checkout> & the database both fail?';
const HOW_LONG = 'How long may checkout be down in 30 days?';

const lastRow = (page) => page.getByRole('list', { name: 'Slides' }).getByRole('listitem').last();
const courseIn = (page) => page.frameLocator('iframe').frameLocator('iframe');

async function saved(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

async function addChapter(page, title) {
  const menu = page.getByRole('combobox', { name: 'Chapter' });
  await menu.selectOption(await menu.locator('option', { hasText: title }).getAttribute('value'));
  await page.getByRole('button', { name: /^Add The whole text/ }).click();
}

async function addPlainQuestions(page) {
  const row = lastRow(page);
  await button(page, 'Add a choice').click();
  await row.getByLabel('The question').fill(WHO);
  await row.getByRole('textbox', { name: 'Option 1' }).fill('Payments');
  await row.getByLabel('What to tell').first().fill('They cannot mend the database.');
  await row.getByRole('textbox', { name: 'Option 2' }).fill('Storage');
  await expect(row).toContainText('Mark one option');
  await row.getByLabel('This is right').nth(1).check();
  await row.getByLabel('Notes, for').fill('Sam knows the story.');

  await button(page, 'Add a number').click();
  await row.getByLabel('The question').fill(HOW_LONG);
  await row.getByLabel('Learners give').selectOption('duration');
  await row.getByLabel('The answer', { exact: true }).fill('43 min 12 s');
}

async function buildCourse(page) {
  const row = lastRow(page);
  await page.goto(`w/lab/#${readScenario(readFileSync(SCENARIO, 'utf8'))}`);
  // A link with a title opens to be read, and a reload is its author's.
  await page.reload();
  await page.getByRole('tab', { name: 'Share' }).click();
  const drillLink = await page.getByRole('link', { name: 'Play it' }).getAttribute('href');

  await page.goto('teach/lesson/');
  await page.getByLabel('Title', { exact: true }).fill('On call for <checkout> & friends');
  for (const title of CHAPTERS) await addChapter(page, title);
  await typeInto(page.getByLabel('Link to a drill'), drillLink.slice(0, -40));
  await expect(page.locator('.problem')).toContainText('cut short');
  await typeInto(page.getByLabel('Link to a drill'), drillLink);
  await expect(row).toContainText('The release that slowed the API');
  await typeInto(page.getByLabel('Link to a drill'), 'drill#incident=sunday&actions=84s:workers&t=6min');
  await expect(row).toContainText('Sunday night');
  await addPlainQuestions(page);

  await button(page, 'Add a challenge').click();
  await row.getByLabel('The question').fill('Keep the API up through the slow release.');
  await row.getByLabel('Scenario file').setInputFiles(SCENARIO);
  await row.getByLabel('A measure that').selectOption('sli');
  await button(row, 'Add the goal').click();
  await row.getByLabel('A control that').selectOption('services.0.workers');
  await button(row, 'Add the control').click();
  await row.getByLabel('At most', { exact: true }).fill('30');
  await row.getByLabel('Target', { exact: true }).fill('99%');
  await row.getByLabel('Your answer', { exact: true }).fill('9');
  await button(row, 'Check the challenge').click();
  await expect(row).toContainText('but also fails');
  await button(page, 'Save a SCORM package').click();
  await expect(page.getByText('Slide 9 is not ready for learners')).toBeVisible();
  await row.getByLabel('Your answer', { exact: true }).fill('20');
  await button(row, 'Check the challenge').click();
  await expect(row).toContainText('and passes with your answer');
}

async function playDrill(course) {
  await button(course, 'Take the pager').click();
  await course.getByRole('button', { name: 'Acknowledge' }).click();
  await course.getByRole('button', { name: /Bound the queue/ }).click();
  await course.getByRole('button', { name: 'Finish' }).click();
  await expect(course.getByText(/Your first shift spent \d/)).toBeVisible();
  await button(course, 'Next').click();
}

test('a team builds a course, and a learner finishes it in a SCORM runtime, on two computers', async ({
  page,
  browser,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await buildCourse(page);
  const lms = await startLms(await saved(page, 'Save a SCORM package'));
  const listed = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, 'application/xml');
    const files = [...manifest.querySelectorAll('file')].map((file) => decodeURI(file.getAttribute('href')));
    return { title: manifest.querySelector('title').textContent, files: ['imsmanifest.xml', ...files].sort() };
  }, lms.manifest);
  expect(listed).toEqual({ title: 'On call for <checkout> & friends', files: Object.keys(lms.files).sort() });
  expect(new TextDecoder().decode(lms.files['teach/lesson.json'])).not.toContain('Sam knows');

  await page.goto(`${lms.origin}/play/Ada`);
  let course = courseIn(page);
  await button(course, 'Begin').click();
  let prediction = course.frameLocator('iframe').locator('#question-five-in-a-row');
  await button(prediction, 'About 9 hours a year').click();
  await expect(prediction.locator('.standing')).toHaveText('Predicted');
  for (const title of CHAPTERS) {
    await expect(course.frameLocator('iframe').getByRole('heading', { level: 1 })).toHaveText(title);
    await button(course, 'I have read it').click();
  }
  await playDrill(course);
  await button(course, 'Skip for now').click();
  await expect(course.getByText('The worked answer')).toBeHidden();
  lms.isDown = true;
  await button(course, 'Payments').click();
  await expect(course.locator('.feedback')).toContainText('They cannot mend the database.');
  await expect(course.getByRole('alert').first()).toContainText('not saved in the learning system');
  lms.isDown = false;
  await button(course, 'Try again').click();
  await expect(course.getByText('not saved in')).toHaveCount(0);
  await button(course, 'Save and leave').click();
  await expect(course.getByRole('heading', { name: 'Saved' })).toBeVisible();
  await expect.poll(() => lms.records.Ada.core.session_time).toMatch(/^00:0\d:(?!00)\d\d/);
  expect(lms.records.Ada.core).toMatchObject({
    lesson_status: 'incomplete',
    lesson_location: 'step=7',
    exit: 'suspend',
    score: { raw: '' },
  });
  expect(await page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)])).toEqual([]);

  await test.step('the next learner at that computer starts afresh', async () => {
    await page.goto(`${lms.origin}/play/Bo?popup`);
    const [popup] = await Promise.all([page.waitForEvent('popup'), button(page, 'Launch').click()]);
    await expect(popup.getByText('0 of 9 done')).toBeVisible();
    await button(popup, 'Begin').click();
    await expect(popup.frameLocator('iframe').locator('#question-five-in-a-row')).toHaveAttribute('data-blurred');
    expect(lms.records.Bo.core).toMatchObject({ lesson_status: 'incomplete', lesson_location: 'step=1' });
    await popup.reload();
    await expect(popup.getByRole('status')).toContainText('launch the course again');
    await popup.close();
  });

  const phone = await browser.newPage({ viewport: { width: 360, height: 680 }, reducedMotion: 'reduce' });
  await phone.goto(`${lms.origin}/play/Ada`);
  course = courseIn(phone);
  await expect(course.getByText('5 of 9 done')).toBeVisible();
  await expect(button(course, 'Payments')).toHaveAttribute('aria-pressed', 'true');
  await button(course, 'Storage').click();
  await button(course, 'Next').click();
  await typeInto(course.getByRole('textbox'), 'about 43 minutes');
  await button(course, 'Next').click();
  await button(course, 'Start the challenge').click();
  await typeInto(course.getByRole('textbox', { name: 'Workers: api' }), '24');
  await button(course, 'Judge my settings').click();
  await expect(course.getByText('Passed: 3 of 3')).toBeVisible();
  await button(course, 'Next').click();
  expect(lms.records.Ada.core.lesson_status).toBe('incomplete');
  await course
    .getByRole('list', { name: 'Still to do' })
    .getByRole('button', { name: /Sunday night/ })
    .click();
  await playDrill(course);
  const FINISHED = { lesson_status: 'completed', exit: '', score: { raw: '66', min: '0', max: '100' } };
  expect(lms.records.Ada.core).toMatchObject(FINISHED);

  await phone.reload();
  await button(course, 'All steps').click();
  await course.getByRole('button', { name: /Counting nines/ }).click();
  prediction = course.frameLocator('iframe').locator('#question-five-in-a-row');
  await expect(button(prediction, 'About 9 hours a year')).toHaveAttribute('aria-pressed', 'true');
  await button(course, 'All steps').click();
  await button(course, 'See your result').click();
  await expect(course.getByText('Your score is 66%: 2 of 3')).toBeVisible();
  const code = await course.getByLabel('Your result code').inputValue();
  expect(lms.records.Ada.core).toMatchObject(FINISHED);
  await phone.close();

  await page.goto(lms.origin + lms.launch);
  await expect(page.getByRole('alert')).toContainText('No learning system was found');
  await button(page, 'Begin').click();
  await button(page, 'I have read it').click();
  await page.reload();
  await expect(page.getByText('1 of 9 done')).toBeVisible();
  expect(lms.missing).toEqual([]);

  await page.goto('teach/results/');
  lms.stop();
  await page.getByLabel('The chat log').fill(code);
  await expect(page.getByRole('columnheader')).toContainText([
    /Learner/,
    /Right/,
    ...CHAPTERS,
    'Incident 1',
    'Sunday night',
    WHO,
    HOW_LONG,
    'Keep the API up',
  ]);
  await expect(page.getByRole('row', { name: /^Ada/ }).getByRole('cell')).toHaveText([
    '2 of 3',
    ...CHAPTERS.map(() => 'read'),
    /^played.* of the budget/,
    /^played/,
    '✗✓',
    '✓',
    '✓',
  ]);
});

test('a lesson is presented, and worked alone on a phone by its link, and its code is read with and without it', async ({
  page,
}) => {
  await page.goto('teach/lesson/');
  await addChapter(page, 'Counting nines');
  await addPlainQuestions(page);
  await expectAccessible(page);
  await button(page, 'Copy the learners’ link').click();
  const link = await page.getByLabel('What was copied').inputValue();
  const file = await saved(page, 'Save a file');
  await button(page, 'Present').click();
  await button(page, 'Next slide').click();
  await expect(page.locator('.slide').getByRole('link')).toHaveText(/chapters\/counting-nines\/$/);
  await button(page, 'Next slide').click();
  await button(page.locator('.slide'), 'Payments').click();
  await expect(page.locator('.slide')).toContainText('They cannot mend');
  await button(page, 'Next slide').click();
  await expect(page.locator('.slide h2')).toHaveText('Storage');

  await page.evaluate(() => localStorage.clear());
  await page.setViewportSize({ width: 360, height: 680 });
  await page.goto(link);
  await button(page, 'Begin').click();
  await page
    .frameLocator('iframe')
    .locator('#exercises-counting-nines')
    .evaluate((heading) => heading.scrollIntoView());
  await expect(page).toHaveURL(/at=exercises/);
  await page.reload();
  await expect(page.frameLocator('iframe').locator('#exercises-counting-nines')).toBeInViewport();
  await button(page, 'I have read it').click();
  await button(page, 'Payments').click();
  await page.reload();
  await expect(page.locator('.feedback')).toContainText('Not quite.');
  await expect(page.locator('body')).not.toContainText('Sam knows');
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  await expectAccessible(page);
  await button(page, 'Skip for now').click();
  await page.goBack();
  await button(page, 'Storage').click();

  await page.goto('teach/alone/own/');
  await page.getByLabel('Lesson file').setInputFiles({ name: 'ours.json', mimeType: 'application/json', buffer: file });
  await button(page, 'Carry on at step 3').click();
  await page.reload();
  await typeInto(page.getByRole('textbox'), '43:12');
  await button(page, 'Next').click();
  await expect(page.getByText('Your score is 50%')).toBeVisible();
  await page.getByLabel('Your name').fill('Cy');
  await expectAccessible(page);
  const code = await page.getByLabel('Your result code').inputValue();

  await page.goto('teach/results/');
  await page.getByLabel('The chat log').fill(code);
  await expect(page.getByText('2 columns belong to another lesson')).toBeVisible();
  await expect(page.getByRole('columnheader')).toContainText(['Counting nines', 'Another lesson’s question']);
  await typeInto(page.getByLabel('its link'), link);
  await expect(page.locator('.missed')).toContainText(/Whom do you page.*Payments.*cannot mend/s);
  await page.reload();
  await expect(page.getByRole('columnheader')).toContainText([WHO, HOW_LONG]);
});

test('a plan worked alone keeps a figure covered until its prediction is made', async ({ page }) => {
  await page.goto('teach/');
  await page.getByRole('link', { name: 'Work alone: Ninety minutes' }).click();
  await page
    .getByRole('button', { name: /Prediction/ })
    .first()
    .click();
  await button(page, 'Skip for now').click();
  await expect(page.locator('figure')).toHaveCount(0);
  await button(page, 'Make the prediction').click();
  await page.locator('.options button').first().click();
  await expect(page.locator('.standing')).toHaveText(/Predicted$/);
  await button(page, 'Next').click();
  await expect(page.locator('figure')).toHaveAttribute('data-state', 'ready');
});
