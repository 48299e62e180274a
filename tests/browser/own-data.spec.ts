// A reader's data is never swapped for a sample.
import { readFileSync } from 'node:fs';
import { Random } from '#sims/kernel/random.ts';
import { lessonKeys } from '#teach/lesson/lesson.ts';
import { runLink } from '#cli/run.ts';
import { button, expect, expectAccessible, ready, test, typeInto } from './book.ts';
import { drop } from './workbench.ts';

const DAY_MINUTES = 1440;
const figureOf = (page) => page.locator('figure[data-widget="backtest"]');

/** Minutes of daily waves with noise, and an outage on the third day. Only a correction picks `gave_up` as the errors. */
function minutes(name, days) {
  const random = new Random(7, 'minutes');
  const noisy = (mean) => Math.max(0, Math.round(mean + Math.sqrt(12 * mean) * (random.next() - 0.5)));
  const rows = Array.from({ length: days * DAY_MINUTES }, (_, minute) => {
    const requests = noisy(60_000 + 30_000 * Math.sin((2 * Math.PI * minute) / DAY_MINUTES));
    const share = Math.abs(minute - 2.5 * DAY_MINUTES) < 20 ? 0.08 : 0.0002;
    const time = new Date(Date.UTC(2026, 2, 7) + 60_000 * minute).toISOString();
    return [time, requests, noisy(requests * share), noisy(requests * share * 2)].join();
  });
  return { name, mimeType: 'text/csv', buffer: Buffer.from(['time,requests,errors,gave_up', ...rows].join('\n')) };
}

const choose = (figure, file) => figure.locator('.drop input[type=file]').setInputFiles(file);

async function give(figure, file) {
  await choose(figure, file);
  await expect(figure.getByRole('region', { name: 'How your data was read' })).toContainText(file.name);
  return ready(figure);
}

async function correct(figure) {
  const before = await ready(figure);
  const errors = figure.locator('input[name=errors]');
  if (!(await errors.isVisible())) await figure.getByText('Change how it is read').click();
  await typeInto(errors, '#3');
  await expect.poll(() => ready(figure)).not.toBe(before);
  return ready(figure);
}

async function share(page, ...presses) {
  for (const name of ['Copy link', ...presses]) await button(page, name).click();
  return page.getByLabel('What was copied').inputValue();
}

async function expectAsked(page, name) {
  await expect(page.getByRole('alert')).toContainText(`made with “${name}”`);
  await expect(figureOf(page)).toHaveAttribute('data-state', 'refused');
  await expect(figureOf(page).locator('.finding, svg.chart, .transport')).toHaveCount(0);
}

async function inNewProfile(browser, address) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(address);
  return page;
}

test('a week of minutes is backtested and shared, and a new profile sees the same result', async ({
  page,
  browser,
}) => {
  await page.goto('w/backtest/');
  await give(figureOf(page), minutes('checkout-week.csv', 7));
  const fingerprint = await ready(figureOf(page));
  const link = await share(page, 'Put my data in the link');
  expect(link.length).toBeLessThanOrEqual(8000);

  const other = await inNewProfile(browser, link);
  expect(await ready(figureOf(other))).toBe(fingerprint);
  await expect(other.locator('.finding')).toHaveText(await page.locator('.finding').innerText());
  expect((await runLink(link)).fingerprint).toBe(fingerprint);
  await other.context().close();
});

test('a file too large for any link is asked for by name, and opens with its corrections @sweep', async ({
  page,
  browser,
}) => {
  const random = new Random(3, 'calls');
  const calls = Array.from(
    { length: 30_000 },
    () => `${(900 * random.next()).toFixed(4)},${(2 * random.next()).toFixed(6)}`,
  );
  const original = {
    name: 'calls.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(`latency_ms,other\n${calls.join('\n')}`),
  };
  const pickerOf = (scope) => scope.locator('figure[data-widget]');
  await page.goto('w/timeout-picker/');
  const uncorrected = await give(pickerOf(page), original);
  if (!(await page.locator('input[name=column]').isVisible())) await page.getByText('Change how it is read').click();
  await typeInto(page.locator('input[name=column]'), 'other');
  await page.getByLabel('Unit of latency').last().selectOption('s');
  await expect.poll(() => ready(pickerOf(page))).not.toBe(uncorrected);
  const fingerprint = await ready(pickerOf(page));
  await page.getByLabel('Title').fill('Checkout timeouts');
  const downloading = page.waitForEvent('download');
  const link = await share(page, 'Put my data in the link', 'Save the data and copy the link');
  const download = await downloading;
  const saved = {
    name: download.suggestedFilename(),
    mimeType: 'text/csv',
    buffer: readFileSync(await download.path()),
  };

  await expect(runLink(link)).rejects.toThrow('“calls.csv”');
  expect((await runLink(link, [{ name: saved.name, bytes: saved.buffer }])).fingerprint).toBe(fingerprint);
  for (const [address, file] of [
    [link, saved],
    [link.replace('/w/', '/embed/'), original],
  ]) {
    const other = await inNewProfile(browser, address);
    await expect(other.getByRole('alert')).toContainText('made with “calls.csv”');
    await expect(other.locator('.finding, svg.chart')).toHaveCount(0);
    await expectAccessible(other);
    await choose(pickerOf(other), file);
    expect(await ready(pickerOf(other))).toBe(fingerprint);
    await expect(other.getByText('This result is from')).toHaveCount(0);
    await other.reload();
    expect(await ready(pickerOf(other))).toBe(fingerprint);
    await other.context().close();
  }
});

test('a link that names a file shows no still before its script, and a slide asks for the file too', async ({
  page,
}) => {
  const { promise: allowed, resolve: allow } = Promise.withResolvers();
  await page.route('**/client.svelte.*.js', (route) => allowed.then(() => route.continue()));
  await page.goto('w/backtest/#file=march.csv', { waitUntil: 'commit' });
  await expect(page.locator('figcaption')).toBeAttached();
  // As when the page has given up waiting for its script.
  await page.evaluate(() => delete document.documentElement.dataset.linked);
  await expect(page.locator('figcaption')).toBeVisible();
  await expect(page.locator('.finding:visible, .picture svg:visible')).toHaveCount(0);
  allow();
  await expectAsked(page, 'march.csv');

  const slides = [{ kind: 'link', link: 'backtest#file=march.csv', title: '', notes: '' }];
  await page.goto(`teach/slides/own/#${await lessonKeys({ title: 'March', slides })}`);
  await expect(page.getByRole('heading', { name: 'March' }).first()).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await expectAsked(page, 'march.csv');
  await choose(figureOf(page), minutes('april.csv', 3));
  await ready(figureOf(page));
  await expect(page.getByText('This result is from “april.csv”')).toBeVisible();
});

test('a file and its corrections outlast a preset, Reset, a reload and Back, and no other link gets them @sweep', async ({
  page,
}) => {
  await page.goto('w/backtest/');
  const figure = figureOf(page);
  const sample = await ready(figure);
  await give(figure, minutes('march.csv', 3));
  const own = await correct(figure);
  await page.getByLabel('Start from a preset').selectOption('strict');
  await expect(page).toHaveURL(/file=march.csv&slo=99.99&errors=%233/);
  await button(figure, 'Reset').click();
  await expect(page).toHaveURL(/file=march.csv&errors=%233/);
  expect(await ready(figure)).toBe(own);
  await page.reload();
  expect(await ready(figure)).toBe(own);

  await page.goto('w/backtest/#file=march.csv&title=Another');
  await expectAsked(page, 'march.csv');
  await page.goBack();
  await expect(figure).toHaveAttribute('data-fingerprint', own);
  await page.goto('contents/');
  await page.goto('w/backtest/');
  expect(await ready(figure)).toBe(sample);
  await page.goBack();
  await page.goBack();
  await expect(figure).toHaveAttribute('data-fingerprint', own);

  await button(figure, 'Remove the file').click();
  await expect(figure).toHaveAttribute('data-fingerprint', sample);
  await expect.poll(() => storedKeys(page)).toEqual([]);
});

/** The keys in the browser's store of files, after adding any that are given. */
function storedKeys(page, added = []) {
  return page.evaluate(async (keys) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('past-the-knee:files'));
    const store = database.transaction('uploads', 'readwrite').objectStore('uploads');
    for (const key of keys) store.put({ key, files: [new File(['1'], 'old.csv')] });
    return done(store.getAllKeys());
  }, added);
}

test('pasted data in a chapter lasts through a reload and follows to the widget’s page, and old files go @firefox', async ({
  page,
}) => {
  await page.goto('chapters/slow-is-worse-than-dead/');
  const figure = page.locator('figure[data-widget="timeout-picker"]').first();
  await ready(figure);
  await figure.getByLabel('Paste your data').fill('84 ms, 66 ms, 32 ms, 1.2 s');
  await figure.getByLabel('Paste your data').dispatchEvent('change');
  await expect(figure.locator('.finding')).toContainText('cuts off 25%');
  const own = await ready(figure);
  const kept = await storedKeys(page);
  expect(await storedKeys(page, [Date.now() - 8 * 86_400_000])).toHaveLength(2);
  await page.reload();
  expect(await ready(figure)).toBe(own);
  await expect.poll(() => storedKeys(page)).toEqual(kept);

  await button(figure, 'Share').click();
  await figure.getByRole('link', { name: 'All controls' }).click();
  await expect(page).toHaveURL(/w\/timeout-picker/);
  expect(await ready(figure)).toBe(own);
  await page.reload();
  expect(await ready(figure)).toBe(own);
});

test('exports name the file and its columns, and say nothing of the samples @sweep', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('w/backtest/');
  await give(figureOf(page), minutes('march.csv', 3));
  await correct(figureOf(page));
  const texts = [];
  for (const format of ['SVG', 'JSON']) {
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, format).click()]);
    texts.push(
      readFileSync(await download.path(), 'utf8').replace(/<style>.*?<\/style>|<(?!text)[^>]*>|<text[^>]*>/g, ' '),
    );
  }
  for (const name of ['Copy for a postmortem', 'Share the settings only']) await button(page, name).click();
  await expect(page.getByText('Whoever opens it is asked for “march.csv”')).toBeVisible();
  texts.push((await page.evaluate(() => navigator.clipboard.readText())).replaceAll('\\', ''));
  for (const text of texts) {
    for (const name of ['march.csv', 'gave_up']) expect(text).toContain(name);
    expect(text).not.toMatch(/invented|#3|Sample:/);
  }
});

test('a comparison on data that was made coarser to fit keeps both results @sweep', async ({ page }) => {
  await page.goto('w/backtest/#b.slo=99.97');
  const fingerprint = await give(figureOf(page), minutes('week.csv', 7));
  expect((await runLink(await share(page, 'Put my data in the link'))).fingerprint).toBe(fingerprint);
});

test('in the lab, Undo takes dropped traffic away and Redo brings it back @sweep', async ({ page }) => {
  await page.goto('w/lab/#runs=1');
  const figure = page.locator('figure[data-widget]');
  const plain = await ready(figure);
  const rows = [90, 110, 70, 100].map((perS, minute) => `2026-03-14 06:0${minute},${60 * perS},0`);
  const buffer = Buffer.from(['time,requests,errors', ...rows].join('\n'));
  await drop(page, { name: 'traffic.csv', buffer });
  await expect(page.getByRole('region', { name: 'How your data was read' })).toContainText('traffic.csv');
  const own = await ready(figure);
  expect(own).not.toBe(plain);
  for (const [name, fingerprint] of [
    ['Undo', plain],
    ['Redo', own],
  ]) {
    await button(page, name).click();
    await expect(figure).toHaveAttribute('data-fingerprint', fingerprint);
  }
});
