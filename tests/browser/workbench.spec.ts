import { coldCacheExport, coldCacheTraces } from '#tests/cold-cache.ts';
import { exportOf } from '#tests/exports.ts';
import { button, expect, expectAccessible, ready, sweepUnless, test, typeInto } from './book.ts';
import { layoutFaults } from './layout-faults.ts';
import { choose, drop, field, figureOf, openLab, row, tab, textFile } from './workbench.ts';

const LAPTOP = { width: 1440, height: 900 };
const PHONE = { width: 390, height: 740 };
const traces = textFile('checkout.json', coldCacheTraces());

test.use({ viewport: LAPTOP });

async function fill(scope, values) {
  for (const [name, text] of Object.entries(values)) await typeInto(field(scope, name), text);
}

test('traces and an export become an exhibit, whose pinned moments a phone steps through', async ({
  page,
  browser,
}) => {
  const finding = figureOf(page).locator('.finding');
  await openLab(page, '#runs=1');
  await drop(page, textFile('morning.csv', coldCacheExport()), traces);
  await expect(page.getByText('20 requests, 3 services')).toBeVisible();
  await expect(figureOf(page).locator('svg text', { hasText: 'measured' }).first()).toBeVisible();
  await fill(page.getByRole('group', { name: 'api', exact: true }), { Copies: '4' });
  await expectAccessible(page);

  await button(page, 'Next: what went wrong?').click();
  await button(page, 'Restarts').click();
  await expect(page.getByRole('heading', { name: 'cache: restarts' })).toBeFocused();
  await fill(page, { 'Starts at': '09:08' });
  await row(page, 'It empties the cache in front of database').click();
  await expect(field(page, 'Normal hit rate')).toHaveValue('90%');
  await expect(page.getByLabel('Source of “Normal hit rate”')).toHaveValue('derived');
  for (const [response, values] of Object.entries({
    'Add copies': { 'Starts at': '09:17' },
    'Block traffic': { 'Starts at': '09:29' },
    'Let traffic back in': { Over: '9 min' },
  })) {
    await button(page, 'Done').click();
    await choose(page, 'response', response);
    await fill(page, values);
  }
  await expect(field(page, 'Starts at')).toHaveValue('09:34');
  await ready(figureOf(page));
  await button(page, 'Fit the guesses').click();
  await expect(page.getByText('The run follows your export if')).toBeVisible();
  await ready(figureOf(page));
  await expect(finding).toContainText(/until traffic is blocked at 09:29/);
  await expect(figureOf(page).getByText('stays down', { exact: true })).toBeVisible();
  expect(await page.evaluate(layoutFaults)).toEqual([]);

  await tab(page, 'Fixes').click();
  await page.getByRole('checkbox', { name: 'Drop requests past their deadline' }).check();
  await ready(figureOf(page));
  const nobody = page.getByRole('tabpanel').getByText('Nobody responds');
  const responds = page.getByRole('checkbox', { name: 'People still respond' });
  await expect(nobody).toBeVisible();
  await responds.check();
  await expect(nobody).toHaveCount(0);
  await responds.uncheck();
  await expect(nobody).toBeVisible();
  await page.getByRole('checkbox', { name: 'Drop requests past their deadline' }).uncheck();
  await expect(button(page, 'Compare')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Drop requests past their deadline' }).check();
  await ready(figureOf(page));
  await expect(figureOf(page).getByText('Against your data')).toHaveCount(0);
  const sli = page.getByRole('tabpanel').getByRole('row', { name: 'SLI during the run' }).getByRole('cell');
  const [asItWas, fixed] = (await sli.allTextContents()).map((text) => parseFloat(text.replace('better', '')));
  expect(asItWas).toBeLessThan(50);
  expect(fixed).toBeGreaterThan(asItWas + 20);

  await field(page, 'Title of the incident').fill('Checkout outage, 14 March');
  await tab(page, 'Share').click();
  const pins = { '09:09': 'The cache is back, and empty.', '09:20': 'Twice the pods wait on the same database.' };
  for (const [time, says] of Object.entries(pins)) {
    await fill(page, { 'Go to': time });
    await button(page, `Pin this moment, ${time}`).click();
    await field(page, `What to see at ${time}`).fill(says);
  }
  await expectAccessible(page);
  await button(page, 'Copy link').click();
  await button(page, 'Put my data in the link').click();
  const link = await page.getByLabel('What was copied').inputValue();
  const fingerprint = await ready(figureOf(page));
  await button(page, 'Preview the page').click();
  await expect(page.getByRole('heading', { name: 'What the model was told' })).toBeVisible();

  const phone = await (await browser.newContext({ viewport: PHONE, hasTouch: true })).newPage();
  await phone.goto(link);
  expect(await ready(figureOf(phone))).toBe(fingerprint);
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Checkout outage, 14 March');
  await expect(phone.getByText(/It does not help that .* 09:17: .*database, which is already full/)).toBeVisible();
  await expect(button(phone, 'Copy for a postmortem')).toBeVisible();
  for (const [at, [press, minutes]] of [
    ['First moment', 9],
    ['Next moment', 20],
  ].entries()) {
    await button(phone, press).tap();
    await expect(phone.getByRole('group', { name: 'Pinned moments' })).toContainText(Object.values(pins)[at]);
    await expect(figureOf(phone)).toHaveAttribute('data-time', String(minutes * 60_000));
  }
  expect(await phone.evaluate(layoutFaults)).toEqual([]);
  await expectAccessible(phone);
  await button(phone, 'Change the numbers').tap();
  await expect(row(phone, 'cache: restarts')).toContainText('at 09:08');
  await phone.context().close();
});

test('a broken or unknown file gets its message, and the scenario stays @sweep', async ({ page }) => {
  const before = await openLab(page, '#runs=1');
  for (const [file, words] of [
    [textFile('cut.json', coldCacheTraces().slice(0, 200)), 'cut.json'],
    [textFile('empty.json', '{"data":[],"total":0}'), 'empty.json has no spans'],
    [textFile('notes.txt', 'The cache restarted.\nWe added pods.'), 'notes.txt'],
  ]) {
    await drop(page, file);
    await expect(page.getByRole('alert')).toContainText(words);
  }
  expect(await ready(figureOf(page))).toBe(before);
  await expect(button(page, 'Undo')).toBeDisabled();
});

test('traces alone are asked for their traffic, make a cache in one press, and undo in one @sweep', async ({
  page,
}) => {
  const before = await openLab(page, '#runs=1');
  await drop(page, traces);
  await expect(page.getByLabel('Source of “Traffic”')).toHaveValue('assumed');
  await button(page, 'Undo').click();
  await expect(figureOf(page)).toHaveAttribute('data-fingerprint', before);
  await button(page, 'Redo').click();
  await button(page, 'Yes, make it a cache for database').click();
  await expect(page).toHaveURL(/cache=on.*store=cache/);
});

test('a fit to an export writes ordinary values, marked as fitted @sweep', async ({ page }) => {
  const system = 'runs=1&load=50&duration=10min&services=api:12:100ms:limit=50&calls=callers:api:1s';
  await openLab(page, `#${system}`);
  await drop(page, textFile('slow.csv', exportOf(`${system}&events=slow:api:4min:2min:4`)));
  await button(page, 'Fit the first event').click();
  await expect(page.getByText('in your file').filter({ hasText: 'event 1' })).toBeVisible();
  await tab(page, 'Scenario').click();
  await row(page, 'api: gets slower').click();
  await expect(field(page, 'Starts at')).toHaveValue(/^09:0(3:5\d|4(:0\d)?)$/);
  await expect(page.getByLabel('Source of “Starts at”')).toHaveValue('fitted');
  await typeInto(field(page, 'Starts at'), '08:55');
  await expect(page.getByRole('alert')).toContainText('before the run, which starts at 09:00');
});

const THIRTY = (() => {
  const names = Array.from({ length: 30 }, (_, at) => `service${at}`);
  const calls = names.slice(1).map((name, at) => `service${Math.floor(at / 3)}:${name}`);
  return `load=5&services=${names.join(';')}&calls=callers:service0:2s;${calls.join(';')}&events=slow:service7`;
})();

for (const viewport of [LAPTOP, PHONE]) {
  test(
    `at ${viewport.width} px the timeline is on screen while any field is edited`,
    sweepUnless(viewport.width < 1000),
    async ({ page }) => {
      await page.setViewportSize(viewport);
      const timeline = figureOf(page).locator('.timeline > svg');
      for (const keys of ['preset=shop', THIRTY]) {
        await page.goto('about:blank');
        await openLab(page, `#${keys}&runs=1`);
        expect(await page.evaluate(layoutFaults)).toEqual([]);
        for (const show of [() => page.locator('.lab-row').last().click(), () => tab(page, 'Run').click()]) {
          await show();
          await figureOf(page).evaluate((figure) => (figure.scrollTop = figure.scrollHeight));
          for (const input of await page.getByRole('tabpanel').getByRole('textbox').all()) {
            await input.focus();
            await expect(input).toBeInViewport({ ratio: 0.99 });
            await expect(timeline).toBeInViewport({ ratio: 0.99 });
          }
        }
      }
      await expectAccessible(page);
    },
  );

  test(`at ${viewport.width} px it opens on five numbers, and nothing moves as it comes to life`, async ({ page }) => {
    await page.setViewportSize(viewport);
    // As on bad wifi, the fonts come last.
    const opened = Promise.withResolvers();
    await page.route('**/*.woff2', (route) => opened.promise.then(() => route.continue()));
    await page.goto('w/lab/', { waitUntil: 'domcontentloaded' });
    await ready(figureOf(page)).finally(opened.resolve);
    await expect(page.getByRole('tabpanel').getByRole('textbox')).toHaveCount(5);
    const shift = await page.evaluate(async () => {
      await document.fonts.ready;
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: 'layout-shift', buffered: true });
      return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
    });
    expect(shift).toBeLessThan(0.01);
  });
}

test('with JavaScript off it has its finding, its picture and its numbers', async ({ browser, baseURL }) => {
  const context = await browser.newContext({ javaScriptEnabled: false, viewport: LAPTOP, baseURL });
  const page = await context.newPage();
  await page.goto('w/lab/');
  await expect(figureOf(page).locator('.finding')).toContainText('nobody is served');
  await expect(figureOf(page).locator('.timeline > svg:visible')).toBeInViewport({ ratio: 0.99 });
  await expect(field(page, 'Workers')).toHaveValue('12');
  await context.close();
});
