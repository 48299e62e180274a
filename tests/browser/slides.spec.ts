import { readFileSync } from 'node:fs';
import { copiedLink, expect, expectAccessible, PAGES, ready, sweepUnless, test, typeInto } from './book.ts';
import { layoutFaults } from './layout-faults.ts';

const SAMPLE = 'tests/stored/lesson-every-kind.json';
const DECKS = PAGES.filter((path) => /^teach\/slides\/(?!own\/)/.test(path));
const CHAPTER_DECKS = DECKS.filter((path) => !PAGES.includes(path.replace('slides', 'plans')));

const place = (page) => page.locator('.place');
const figureOn = (page) => page.locator('.slide figure');
const titles = (page) => page.getByRole('list', { name: 'Slides' }).locator('strong');

async function openSlides(page, path, title?) {
  await page.goto(path);
  await page.locator('.presenter[data-ready]').waitFor();
  if (!title) return 0;
  const index = (await page.locator('nav option').allTextContents()).findIndex((text) => text.includes(title));
  await page.getByLabel('Go to a slide').selectOption({ index });
  if (await page.locator('.vote').count()) await page.getByRole('button', { name: 'Show the figure' }).click();
  return index + 1;
}

/** Runs in the page. */
function screenFaults({ leastLabelPx, leastTextPx }) {
  const screen = document.querySelector('.screen').getBoundingClientRect();
  const faults = [...document.querySelectorAll('.slide, .slide :is(svg.chart, button, input, select)')]
    .filter((part) => part.checkVisibility())
    .filter((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return left < -1 || right > screen.right + 1 || top < -1 || bottom > screen.bottom + 1;
    })
    .map((part) => `off the screen: ${part.outerHTML.slice(0, 60)}`);
  const labelPx = 12 * (document.querySelector('.slide svg.chart')?.getScreenCTM().a ?? Infinity);
  if (labelPx < leastLabelPx) faults.push(`labels are ${labelPx} px`);
  const slide = document.querySelector('.slide');
  const scale = slide.getBoundingClientRect().width / slide.offsetWidth;
  for (const part of slide.querySelectorAll('*')) {
    const words = [...part.childNodes].find((node) => node instanceof Text && node.data.trim());
    const px = parseFloat(getComputedStyle(part).fontSize) * scale;
    if (words && part.checkVisibility() && px < leastTextPx - 0.05) faults.push(`"${words.textContent}" is ${px} px`);
  }
  if (document.documentElement.scrollHeight > innerHeight) faults.push('the page scrolls');
  return faults;
}

/** With the enlargement off, because the check's margins are in the picture's own pixels. */
async function labelFaults(page) {
  await page.locator('.slide').evaluate(({ style }) => (style.transform = 'none'));
  const faults = await page.evaluate(layoutFaults);
  await page.locator('.slide').evaluate(({ style }) => style.removeProperty('transform'));
  return faults;
}

async function judgeChallenge(page) {
  await page.getByRole('button', { name: 'Start the challenge' }).click();
  await page.getByRole('button', { name: 'Judge my settings' }).click();
  await expect(page.locator('.slide .verdict')).toContainText('Not yet');
}

for (const path of CHAPTER_DECKS) {
  test(
    `every slide of /${path} fits a projector, with no text under 15 px in 720`,
    sweepUnless(path.includes('stuck-socket')),
    async ({ page }) => {
      await openSlides(page, path);
      const count = await page.locator('nav option').count();
      for (let number = 1; number <= count; number++) {
        await expect(place(page)).toContainText(`${number} of ${count}`);
        if (await page.locator('.vote').count()) await page.keyboard.press('PageDown');
        if (await page.locator('.slide .terms').count()) await judgeChallenge(page);
        const hasFigure = (await figureOn(page).count()) > 0;
        if (hasFigure) await expect(figureOn(page)).toHaveAttribute('data-state', 'ready');
        for (const [width, height] of hasFigure
          ? [
              [1920, 1080],
              [1280, 720],
            ]
          : [[1280, 720]]) {
          await page.setViewportSize({ width, height });
          const least = { leastLabelPx: height / 60, leastTextPx: height / 48 };
          const faults = async () => [...(await page.evaluate(screenFaults, least)), ...(await labelFaults(page))];
          await expect.poll(faults, { message: `slide ${number} at ${width}`, timeout: 10_000 }).toEqual([]);
        }
        await page.keyboard.press('PageDown');
      }
    },
  );
}

test('the tallest challenge keeps its text readable once it is solved', async ({ page }) => {
  await openSlides(page, 'teach/slides/knowing-when-to-stop/', 'Exercise 6.4');
  await page.getByRole('button', { name: 'Start the challenge' }).click();
  await typeInto(page.getByRole('textbox', { name: 'Timeout' }), '1 s');
  await typeInto(page.getByRole('textbox', { name: 'Wait while open' }), '5 s');
  await page.getByRole('button', { name: 'Judge my settings' }).click();
  await expect(page.locator('.slide .verdict')).toContainText('Passed');
  await expect.poll(() => page.evaluate(screenFaults, { leastLabelPx: 12, leastTextPx: 15 })).toEqual([]);
});

test('a slide shows the same run as its chapter, and is accessible', async ({ page }) => {
  await page.goto('chapters/asking-again/');
  const inBook = await ready(page.locator('#amplification-thrice'));
  await openSlides(page, 'teach/slides/asking-again/', 'Figure 5.3');
  expect(await ready(figureOn(page))).toBe(inBook);
  await expectAccessible(page);
  await page.keyboard.press('PageUp');
  await page.locator('.slide').getByRole('textbox').fill('64');
  await page.keyboard.press('Enter');
  await expect(page.locator('.slide .feedback .right')).toBeVisible();
  await expectAccessible(page);
});

test('a clicker turns the slide after a slider was touched, and settings survive a reload', async ({ page }) => {
  const number = await openSlides(page, 'teach/slides/90-minutes/', 'Figure 5.3');
  const before = await ready(figureOn(page));
  const slider = figureOn(page).locator('.control input[type=range]').first();
  for (const [forward, back] of [
    ['ArrowRight', 'ArrowLeft'],
    ['PageDown', 'PageUp'],
    ['Space', 'ArrowUp'],
  ]) {
    await slider.click({ position: { x: 3, y: 10 } });
    await page.keyboard.press(forward);
    await expect(place(page)).toHaveText(new RegExp(`^${number + 1} of`));
    await page.keyboard.press(back);
    await expect(place(page)).toHaveText(new RegExp(`^${number} of`));
  }
  const changed = await ready(figureOn(page));
  expect(changed).not.toBe(before);
  await expect(page).toHaveURL(new RegExp(`slide=${number}&set=`));
  await page.reload();
  expect(await ready(figureOn(page))).toBe(changed);

  await slider.focus();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.press('ArrowRight');
  await expect(figureOn(page)).not.toHaveAttribute('data-fingerprint', changed);
  await expect(place(page)).toHaveText(new RegExp(`^${number} of`));
});

test('the QR code and short address open the slide as it stands, and warn of loopback', async ({ page }) => {
  await openSlides(page, 'teach/slides/asking-again/', 'Figure 5.3');
  await ready(figureOn(page));
  await figureOn(page).locator('.control input[type=text]').first().fill('2');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/retries%3D2/);
  const fingerprint = await ready(figureOn(page));
  await page.getByRole('button', { name: 'QR code' }).click();
  await expect(page.getByRole('alert')).toContainText('Phones cannot reach this address');
  await expectAccessible(page);
  const coded = (await page.getByRole('img', { name: /^QR code/ }).getAttribute('aria-label')).split(' ').at(-1);
  for (const address of [`http://${await page.locator('.address').textContent()}`, coded]) {
    await page.goto(address);
    expect(await ready(page.locator('figure[data-widget]'))).toBe(fingerprint);
  }
});

test('a figure stays covered for the vote, until the clicker or P shows it', async ({ page }) => {
  await openSlides(page, 'teach/slides/90-minutes/#slide=28');
  await expect(figureOn(page)).toHaveAttribute('data-state', 'ready');
  await expect(page.locator('.vote')).toContainText('How long until they are served again?');
  await expect(page.locator('.slide :visible')).toHaveCount(0);
  await expect(page.locator('nav option:checked')).toHaveText('Figure 7.3');
  await expectAccessible(page);
  await page.keyboard.press('PageDown');
  await expect(page.locator('.finding')).toBeVisible();
  await expect(place(page)).toHaveText(/^28 of/);

  await page.getByLabel('Go to a slide').selectOption({ index: 13 });
  await expect(figureOn(page)).toBeHidden();
  await page.keyboard.press('p');
  await expect(figureOn(page).getByRole('button', { name: 'Pause' })).toBeVisible();
});

test('the class is asked for its codes after the last question, and is shown where to go', async ({ page }) => {
  const number = await openSlides(page, 'teach/slides/90-minutes/', 'Hand in');
  const later = (await page.locator('nav option').allTextContents()).slice(number);
  expect(later).toEqual(['Talk it over']);
  await expect(page.locator('.slide').getByRole('link')).toHaveText(
    new RegExp(`^${new URL(page.url()).host}/.*progress/$`),
  );
});

test('the notes window follows the slides, turns them, and outlasts their reload', async ({ page }) => {
  await openSlides(page, 'teach/slides/asking-again/');
  const [notes] = await Promise.all([page.waitForEvent('popup'), page.keyboard.press('n')]);
  await expect(notes.locator('.notes')).toContainText('Aim: Decide whether');
  await notes.keyboard.press('PageDown');
  await expect(place(page)).toHaveText(/^2 of/);
  await expect(notes.getByRole('heading')).toContainText('Figure 5.1');
  await expect(page).toHaveURL(/slide=2/);
  await page.keyboard.press('b');
  await expect(notes.getByRole('status')).toContainText('The screen is black');
  await notes.getByRole('button', { name: 'Black screen', pressed: true }).click();
  await expect(page.locator('.blackout')).toHaveCount(0);
  await expect(notes.getByRole('status')).toHaveText('');
  await page.reload();
  await ready(figureOn(page));
  await page.keyboard.press('PageDown');
  await expect(notes.getByRole('heading')).toContainText('Figure 5.2');
  await expectAccessible(notes);
});

test('a teacher builds a lesson, reorders it by keyboard, and shares it as a link and a file @sweep', async ({
  page,
  browser,
}) => {
  const words = '<img src=x onerror=alert(1)> & "us"';
  await page.goto('teach/lesson/');
  await page.getByLabel('Title').fill(words);
  await page.getByRole('button', { name: /^Add Figure 1\.1/ }).click();
  const box = page.getByLabel('Links to figures');
  await box.fill(
    `https://wiki.example/w/overload/#b.queue=lifo&title=${encodeURIComponent(words)}\nhttps://wiki.example/march\nlab#title=Ours`,
  );
  await page.getByRole('button', { name: 'Add the links' }).click();
  await expect(page.locator('.problem')).toContainText('wiki.example/march');
  await expect(box).toHaveValue('https://wiki.example/march');
  await page.getByRole('button', { name: 'Move slide 1 down' }).press('Enter');
  await page.keyboard.press('Enter');
  const order = [words, 'Ours', /^Figure 1\.1/];
  await expect(titles(page)).toHaveText(order);
  await page.getByRole('button', { name: 'Remove slide 2' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.reload();
  await expect(titles(page)).toHaveText(order);
  await expectAccessible(page);

  const link = await copiedLink(page);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save a file' }).click(),
  ]);
  const colleague = await (await browser.newContext()).newPage();
  await openSlides(colleague, link);
  await expect(colleague.getByRole('heading', { level: 2 })).toHaveText(words);
  await colleague.keyboard.press('PageDown');
  await expect(colleague.locator('.slide .pair svg.chart')).toHaveCount(2);
  await expect(colleague.getByRole('heading', { level: 2 })).toHaveText(words);
  await colleague.keyboard.press('PageDown');
  await expect(colleague).toHaveURL(/slide=3/);
  await colleague.reload();
  await expect(figureOn(colleague)).toHaveAttribute('data-widget', 'lab');
  await ready(figureOn(colleague));
  await colleague.goto(page.url());
  await colleague.getByLabel('Lesson file').setInputFiles(await file.path());
  await expect(titles(colleague)).toHaveText(order);
  await colleague.context().close();
});

test('a lesson that arrives never replaces one being built without asking, and a damaged one is named', async ({
  page,
}) => {
  await page.goto('teach/');
  await page.getByRole('link', { name: 'Adapt: Asking again' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('Asking again');
  const picker = page.getByLabel('Lesson file');
  await picker.setInputFiles({
    name: 'cut.json',
    mimeType: 'application/json',
    buffer: readFileSync(SAMPLE).subarray(0, 99),
  });
  await expect(page.locator('.refusal')).toContainText('cut.json was not opened');
  await picker.setInputFiles(SAMPLE);
  await expect(page.getByLabel('Title')).toHaveValue('Asking again');
  await page.getByRole('button', { name: 'Replace mine' }).click();
  await expect(titles(page)).toHaveCount(5);
  await expect(page.locator('.notice')).toHaveCount(0);
  await page.getByRole('button', { name: 'Present' }).click();
  await expect(place(page)).toHaveText(/^1 of 7/);
});

test('a worksheet holds no answers, and its key holds them all', async ({ page }) => {
  await page.goto('teach/worksheets/90-minutes/');
  const count = await page.locator('.ask').count();
  expect(count).toBeGreaterThan(5);
  await expect(page.locator('.worked')).toHaveCount(0);
  await page.goto('teach/answers/90-minutes/');
  await expect(page.locator('.worked > p:visible')).toHaveCount(count);
});

test('the printed book is static, with a picture in every figure and no id used twice', async ({ page }) => {
  await page.goto('print/');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('article')).toHaveCount(CHAPTER_DECKS.length);
  await expect(page.locator('astro-island')).toHaveCount(0);
  await expect(page.locator('.sources')).toHaveCount(1);
  await expect(page.locator('figure:has(svg.chart:visible)')).toHaveCount(await page.locator('figure').count());
  await expect(page.locator('.still:visible')).toHaveCount(await page.locator('figure:has(.still)').count());
  const ids = await page.locator('[id]').evaluateAll((parts) => parts.map(({ id }) => id));
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});
