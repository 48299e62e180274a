import { readFileSync } from 'node:fs';
import { runLink } from '#cli/run.ts';
import { button, copiedLink, expect, expectAccessible, ready, test, typeInto } from './book.ts';
import { choose, drop, field, figureOf, openLab, row, scenarioFile, tab } from './workbench.ts';

const outcome = (page, name) => page.getByRole('tabpanel').getByRole('row', { name }).getByRole('cell');

test.describe('on a phone', () => {
  test.use({
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  test('an incident is rebuilt, compared with its action items, and copied for a postmortem @sweep', async ({
    page,
    browser,
  }) => {
    await openLab(page);
    const facts = { Traffic: '320', Workers: '48', Timeout: '3 s', Retries: '2' };
    for (const [name, text] of Object.entries(facts)) await typeInto(field(page, name), text);
    await page.getByText('Don’t know the work time?').tap();
    await field(page, 'Queue depth').fill('4,000');
    await field(page, 'Queue wait').fill('10 s');
    await button(page, 'Derive the work time').tap();
    await expect(field(page, 'Work time')).toHaveValue('120 ms');
    await expect(page.getByLabel('Source of “Work time”')).toHaveValue('derived');
    await row(page, 'api: gets slower').tap();
    await typeInto(field(page, 'Times slower'), '10');
    await typeInto(field(page, 'Lasts'), '90 s');
    await tab(page, 'Evidence').tap();
    await expect(field(page, 'Queue depth')).toHaveValue('4,000');
    await tab(page, 'Run').tap();
    await typeInto(field(page, 'Length of the run'), '23 min');
    await expect(figureOf(page).locator('.finding')).toContainText(/ends at 2:30.*at 23:00 nobody is served in time/);

    await tab(page, 'Fixes').tap();
    await page.getByRole('checkbox', { name: 'Bound the queues' }).tap();
    await page.getByRole('checkbox', { name: 'Add a retry budget' }).tap();
    await expect(outcome(page, 'Runs that recover')).toHaveText([/0 of 5/, /5 of 5/], { timeout: 180_000 });
    await field(page, 'Title of the incident').fill('Checkout outage');
    await button(page.getByRole('banner'), 'Copy for a postmortem').tap();
    await expect(page.getByText('A document gets the picture')).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    for (const words of ['Checkout outage', '600', '120 ms', '4,000']) expect(copied).toContain(words);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    const other = await (await browser.newContext()).newPage();
    await other.goto(/http\S+sum=\w+/.exec(copied)[0]);
    await expect(figureOf(other)).toHaveAttribute('data-fingerprint', await ready(figureOf(page)), {
      timeout: 180_000,
    });
    await expect(other.getByRole('heading', { level: 1 })).toHaveText('Checkout outage');
    await other.context().close();
  });
});

test('an event moves by pointer and by key, undoes, and survives a reload @firefox', async ({ page }) => {
  const opening = await openLab(page);
  await row(page, 'api: gets slower').click();
  const grip = page.getByRole('slider', { name: 'Start of event 1' });
  await grip.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await grip.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 150, y + height / 2);
  await page.mouse.up();
  await expect(field(page, 'Starts at')).not.toHaveValue('1 min');
  await button(page, 'Undo').click();
  await expect(figureOf(page)).toHaveAttribute('data-fingerprint', opening);

  await page.getByRole('slider', { name: 'Length of event 1' }).press('ArrowRight');
  await expect(field(page, 'Lasts')).toHaveValue('32 s');
  await expect(page).toHaveURL(/32s/);
  await page.reload();
  await ready(figureOf(page));
  await row(page, 'api: gets slower').click();
  await expect(field(page, 'Lasts')).toHaveValue('32 s');
});

test('the fixes are ranked, and a tick compares the chosen one', async ({ page }) => {
  await openLab(page, '#runs=1');
  await tab(page, 'Fixes').click();
  await button(page, 'Which fix matters?').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Back off with jitter' })).toContainText('stays down');
  await ready(figureOf(page));
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Bound the queues' }).check();
  await expect(outcome(page, 'Runs that recover')).toHaveText([/0 of 1/, /1 of 1/]);
  await expect(page.getByRole('listitem').filter({ hasText: 'Back off with jitter' })).toContainText('served');

  await tab(page, 'Scenario').click();
  await expect(page.getByRole('radio', { name: 'With the change' })).toBeChecked();
  await expect(row(page, 'api 12 workers')).toContainText('bounded queue');
  await page.getByRole('radio', { name: 'As it was' }).check();
  await expect(row(page, 'api 12 workers')).not.toContainText('bounded queue');
});

test('parts are added by name, calls are reordered and marks are set, all by keyboard and with undo @sweep', async ({
  page,
}) => {
  const opening = await openLab(page, '#runs=1&services=api:24:20ms;db:8;log:8&calls=callers:api:2s;api:db;api:log');
  await row(page, 'api 24 workers').press('Enter');
  await expect(page.getByRole('heading', { name: 'api' })).toBeFocused();
  await button(page, 'Call log sooner').press('Enter');
  await expect(button(page, 'Call log later')).toBeFocused();
  await expect(page).toHaveURL(/api:log;api:db/);

  await button(page, 'Add defence').press('Enter');
  const offer = page.getByRole('listitem').filter({ hasText: 'Bounded queue' });
  await expect(offer.getByRole('link', { name: 'Chapter 7' })).toHaveAttribute('href', /nobody\/#a-queue-that/);
  await expectAccessible(page);
  await button(page, 'Add behaviour').press('Enter');
  await button(page, 'Crashes').press('Enter');
  await expect(page.getByRole('group', { name: 'Crashes' })).toBeFocused();
  await expect(page).toHaveURL(/crashAt=/);

  const mark = page.getByLabel('Source of “Workers”');
  await mark.selectOption('measured');
  await expect(page).toHaveURL(/measured=workers/);
  await typeInto(field(page, 'Workers'), '30');
  await expect(mark).toHaveValue('assumed');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);

  await mark.focus();
  while (await button(page, 'Undo').isEnabled()) await page.keyboard.press('Control+z');
  await expect(figureOf(page)).toHaveAttribute('data-fingerprint', opening);
});

test('a cycle or a bad file is named, and the scenario stays', async ({ page }) => {
  const before = await openLab(page, '#preset=three-tiers&runs=1');
  await row(page, 'database 4 workers').click();
  await choose(page, 'dependency', 'web');
  await expect(page.getByRole('alert')).toContainText('web → api → database → web');
  await drop(page, scenarioFile({ services: [{ name: 'api', workers: 'many' }] }));
  await expect(page.getByText('theirs.json was not opened')).toContainText('services[0].workers');
  await drop(page, scenarioFile({ load: 1e6, scale: 1, services: [{ name: 'api', workers: 120_000, work: '100ms' }] }));
  await expect(page.getByText('theirs.json was not opened')).toContainText('limit is 200 million');
  await expect(page.getByRole('button', { name: 'Open the first minute' })).toBeVisible();
  expect(await ready(figureOf(page))).toBe(before);
});

test('a system too large at any safe scale is offered a shorter run, marked as scaled @sweep', async ({ page }) => {
  await page.goto('w/lab/#load=1e5&duration=7h&scale=2&services=api:20000:100ms&events=&runs=1');
  await page.getByRole('button', { name: 'Run the first 60 minutes' }).click();
  await expect(figureOf(page).getByText('Simulated at 1 to 2')).toBeVisible();
  await expect(field(page, 'Workers')).toHaveValue('20,000');
});

test('a saved scenario opens again, runs in sim, and keeps an odd name as text @sweep', async ({ page }, {
  outputDir,
}) => {
  const name = '<script>"](=1+1 订单';
  await openLab(page, '#runs=1');
  await row(page, 'api 12 workers').click();
  await typeInto(field(page, 'Name'), name);
  await expect(page.getByRole('heading', { name })).toBeVisible();
  const fingerprint = await ready(figureOf(page));
  const path = await saveScenario(page, outputDir);
  expect(JSON.parse(readFileSync(path, 'utf8')).services[0].name).toBe(name);
  expect(await runLink(path)).toMatchObject({ fingerprint, notices: [] });

  await openLab(page, '#preset=shop&runs=1');
  await pickFile(page, path);
  await expect(figureOf(page)).toHaveAttribute('data-fingerprint', fingerprint);
  await tab(page, 'Share').click();
  expect((await runLink(await copiedLink(page))).fingerprint).toBe(fingerprint);
});

test('a reader’s export is laid over the run, and outlasts an undo @sweep', async ({ page }) => {
  await openLab(page, '#runs=1');
  await tab(page, 'Evidence').click();
  await page
    .getByLabel('Paste your data')
    .fill('time,requests,errors\n2026-03-14T06:00Z,3000,0\n2026-03-14T06:01Z,3000,2000');
  await page.getByLabel('Paste your data').blur();
  const measured = figureOf(page).locator('svg text', { hasText: 'measured' });
  await expect(measured).toBeVisible();
  const before = await ready(figureOf(page));
  await tab(page, 'Scenario').click();
  await typeInto(field(page, 'Retries'), '0');
  await expect(figureOf(page)).not.toHaveAttribute('data-fingerprint', before);
  await button(page, 'Undo').click();
  await expect(figureOf(page)).toHaveAttribute('data-fingerprint', before);
});

async function pickFile(page, file) {
  await tab(page, 'Evidence').click();
  await page.locator('.drop input[type=file]').setInputFiles(file);
}

async function saveScenario(page, outputDir) {
  await tab(page, 'Share').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Save the scenario').click()]);
  await download.saveAs(`${outputDir}/scenario.json`);
  return `${outputDir}/scenario.json`;
}

async function dropTraffic(page, minutes) {
  const counts = (minute) => `${3000 + Math.floor(1500 * Math.sin(minute ** 2) ** 2)},${(minute * 7919) % 97}`;
  const rows = Array.from({ length: minutes }, (_, minute) => `${1.8e9 + 60 * minute},${counts(minute)}`);
  const buffer = Buffer.from(['time,requests,errors', ...rows].join('\n'));
  await pickFile(page, { name: 'monday.csv', mimeType: 'text/csv', buffer });
  await expect(figureOf(page).locator('svg text', { hasText: 'measured' }).first()).toBeVisible();
  return ready(figureOf(page));
}

test('a saved scenario holds the traffic that was dropped @sweep', async ({ page }, { outputDir }) => {
  const without = await openLab(page, '#runs=1');
  const fingerprint = await dropTraffic(page, 600);
  expect(fingerprint).not.toBe(without);
  const path = await saveScenario(page, outputDir);
  expect((await runLink(path)).fingerprint).toBe(fingerprint);

  await openLab(page, '#preset=shop&runs=1');
  await pickFile(page, path);
  await expect(figureOf(page)).toHaveAttribute('data-fingerprint', fingerprint);
});

test('a scenario names traffic that it cannot hold, and has no result without it @sweep', async ({ page }, {
  outputDir,
}) => {
  await openLab(page, '#runs=1');
  await dropTraffic(page, 90_000);
  const path = await saveScenario(page, outputDir);
  await expect(page.getByText('Your export is too large for a scenario')).toBeVisible();
  await expect(runLink(path)).rejects.toThrow('“monday.csv”');
});

test('no scenario is saved while a field is refused', async ({ page }) => {
  await openLab(page, '#runs=1');
  await typeInto(field(page, 'Retries'), 'lots');
  await tab(page, 'Share').click();
  await expect(field(page, 'Retries')).toBeFocused();
  await expect(field(page, 'Retries')).toHaveValue('lots');
  await expect(button(page, 'Save the scenario')).toHaveCount(0);
});

test('a run that stops while catching up can be run on to its recovery', async ({ page }) => {
  await openLab(page, '#runs=1&calls=callers:api:2s&duration=150s');
  await expect(figureOf(page)).toContainText('not by 2:30');
  await button(page, 'Run on to 5:00').click();
  await expect(figureOf(page).locator('.finding')).toContainText('served normally after');
});

test('a figure opens in the lab with its settings', async ({ page }) => {
  await page.goto('w/overload/#retries=1');
  await ready(figureOf(page));
  await button(page, 'Open in the lab').click();
  await expect(figureOf(page)).toHaveAttribute('data-widget', 'lab');
  await expect(field(page, 'Traffic')).toHaveValue('80/s');
  await expect(field(page, 'Retries')).toHaveValue('1');
});
