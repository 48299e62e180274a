import { importWidget } from '#cli/run.ts';
import { expect, expectAccessible, ready, test, typeInto } from './book.ts';
import { layoutFaults } from './layout-faults.ts';
import { drop, field, figureOf as labOf, openLab, tab, textFile } from './workbench.ts';

const button = (page, name) => page.getByRole('button', { name });
const figureOf = (page) => page.locator('figure[data-widget="drill"]');
const timeOf = async (page) => Number(await figureOf(page).getAttribute('data-time'));

async function takePage(page, shift) {
  await page.goto('drill/');
  await button(page, shift).click();
  await expect(page.getByRole('alert')).toContainText('above 14.4×');
}

async function expectSound(page) {
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  await expectAccessible(page);
}

test('a learner is paged, acts, reloads, and gets a debrief whose replay is the same run', async ({ page }) => {
  await takePage(page, 'Tuesday morning');
  await button(page, 'Acknowledge').click();
  const pagedAtMs = await timeOf(page);
  await expect.poll(() => timeOf(page)).toBeGreaterThan(pagedAtMs + 1000);
  await button(page, 'Pause').click();

  await button(page, 'Roll back the release').click();
  await button(page, 'Bound the queue').click();
  await expect(button(page, 'Bound the queue')).toContainText('waits its turn');
  await expect(page.locator('main')).not.toContainText(/metastable|good response|doing nothing/i);

  const pausedAtMs = await timeOf(page);
  await expect(page).toHaveURL(/bound/);
  await page.reload();
  await expect(button(page, 'Bound the queue')).toContainText('waits its turn');
  expect(await timeOf(page)).toBe(pausedAtMs);

  await button(page, 'Finish').click();
  const decisions = page.getByRole('list', { name: 'Decisions' }).getByRole('listitem');
  await expect(decisions).toContainText([/Roll back the release\s+▲ cost \d/, /Bound the queue\s+● saved \d/]);
  const fingerprint = await ready(figureOf(page));

  await page.getByRole('link', { name: 'Open the replay' }).click();
  await expect(page).toHaveURL(new RegExp(`/w/drill/#v=${(await importWidget('drill')).version}&`));
  expect(await ready(figureOf(page))).toBe(fingerprint);
  await decisions.last().getByRole('link').click();
  await expect(page.locator(':target')).toHaveText('A queue that can say no');
});

test('a debrief from a version 1 link can be reached after another shift has begun @sweep', async ({ page }) => {
  const debrief = page.getByRole('list', { name: 'Decisions' }).getByRole('listitem');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('drill/#v=1&incident=sunday&actions=84s:workers;92s:fallback;140s:bound&t=6min&sum=moo4x');
  await expect(debrief).toHaveCount(3);
  await expect(page.locator('main')).not.toContainText(/ignored|cut short/);
  await button(page, 'Friday evening').click();
  await button(page, 'Acknowledge').click();
  await expect(page.locator('.notice')).toHaveCount(0);
  await button(page, 'Bound the queue').click();
  await expect(page).toHaveURL(/friday.*bound/);
  await page.goBack();
  await expect(debrief).toHaveCount(3);
  await page.goForward();
  await page.reload();

  await page.getByRole('link', { name: 'Debrief: Sunday night, 3 decisions' }).click();
  await expect(debrief).toHaveCount(3);
  await page.getByRole('link', { name: /^Carry on .* Friday evening, 1 decision/ }).click();
  await button(page, 'Finish').click();
  await expect(debrief).toHaveCount(1);
  await expect(page.getByRole('link', { name: /^Debrief|^Carry on/ })).toHaveText([/Sunday/]);
});

test('on a phone, with reduced motion, the clock moves only by steps and every phase is sound @sweep', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 680 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await takePage(page, 'Sunday night');
  await expectSound(page);
  await button(page, 'Acknowledge').click();
  await expect(button(page, 'Play')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Roll back the release')).toBeInViewport({ ratio: 1 });

  const pagedAtMs = await timeOf(page);
  await button(page, 'Fall back on inventory').click();
  await button(page, 'Bound the queue').click();
  await ready(figureOf(page));
  await expectSound(page);
  for (let step = 0; step < 6; step++) await button(page, 'Wait 10 s').click();
  expect(await timeOf(page)).toBe(pagedAtMs + 60_000);
  await expect(figureOf(page).getByRole('status')).toContainText(/: [3-5]\d served in time/);

  await button(page, 'Finish').click();
  await expect(page.getByRole('heading', { name: 'The debrief' })).toBeVisible();
  await expectSound(page);
  await button(page, 'Friday evening').click();
  await expect(page.getByRole('alert')).toContainText('Friday evening');
});

test('on a projector the whole console is on screen, and the clock runs out by itself @sweep', async ({ page }) => {
  for (const [width, height] of [
    [1280, 720],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await takePage(page, 'Friday evening');
    await button(page, 'Acknowledge').click();
    await expect(figureOf(page)).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(layoutFaults)).toEqual([]);
  }
  await page.goto('contents/');
  await page.goto('drill/#preset=blind&t=358s&incident=monday');
  await expect(page.getByText("The link's incident was ignored")).toBeVisible();
  await button(page, 'Play').click();
  await expect(figureOf(page)).toContainText('Doing nothing spent');
});

async function makeDrill(page) {
  await tab(page, 'Share').click();
  await button(page, 'Make this a drill').click();
  await expect(page.getByRole('link', { name: 'Play it' })).toBeVisible({ timeout: 120_000 });
  return page.getByRole('group', { name: 'The drill' });
}
const linkIn = (maker) => maker.getByRole('link', { name: 'Play it' }).getAttribute('href');

test('a postmortem is made into a drill, and a new colleague plays it to the debrief', async ({ page, browser }) => {
  const SECRETS = /Poisoned|certificate|slower|Open in the lab/;
  const system = 'load=30&runs=1&clock=09:00&services=web:12:20ms;ledger:3:70ms&calls=callers:web:2s:2;web:ledger';
  await openLab(page, `#${system}&events=slow:ledger:30s:30s:8&pins=1min:Poisoned&note=A%20certificate%20expired`);
  await field(page, 'Title of the incident').fill('Poisoned ledger');
  const maker = await makeDrill(page);
  await expect(maker).toContainText(/Doing nothing spends .* A good response spends/);
  await expect(maker).not.toContainText('does not beat');

  await labOf(page).evaluate((figure) => {
    new MutationObserver(() => (window.wasRunAgain = true)).observe(figure, { attributeFilter: ['data-state'] });
  });
  await maker.getByText('Briefing and news').click();
  await field(maker, 'Briefing').clear();
  await field(maker, 'Briefing').pressSequentially('Payday, and <b>you</b> are on.');
  await maker.getByText('Dashboards', { exact: true }).click();
  await maker.getByRole('group', { name: 'web' }).getByLabel('Latency').uncheck();
  await maker.getByText('Reference and cause').click();
  const cure = (await maker.getByRole('group', { name: 'Decision 1' }).locator(':checked').textContent()).trim();
  await maker.getByText('Actions', { exact: true }).click();
  const takes = field(maker.getByRole('group', { name: cure, exact: true }), 'Takes');
  await typeInto(takes, '10 min');
  await expect(maker).toContainText('does not beat doing nothing');
  await typeInto(takes, '7 s');
  await expect(maker).not.toContainText('does not beat');
  expect(await page.evaluate(() => window.wasRunAgain)).toBeUndefined();
  await expectAccessible(page);
  const link = await linkIn(maker);
  expect(decodeURIComponent(link)).not.toMatch(/Poisoned|certificate|slow|ledger/);

  const profile = await browser.newContext({ viewport: { width: 360, height: 680 }, reducedMotion: 'reduce' });
  const other = await profile.newPage();
  await other.goto(link);
  await expect(other.getByText('Payday, and <b>you</b> are on.')).toBeVisible();
  await button(other, 'Take the pager').click();
  await expect(other.getByRole('alert')).toContainText(/09:0\d/);
  await button(other, 'Acknowledge').click();
  await button(other, cure).click();
  await expect(button(other, cure)).toContainText('7 s to go');
  await button(other, 'Wait 10 s').click();
  await ready(figureOf(other));
  await expect(figureOf(other)).not.toContainText('web: Latency');
  await expect(figureOf(other)).toContainText('ledger: Latency');
  await expectSound(other);
  expect(`${await other.content()} ${other.url()}`).not.toMatch(SECRETS);

  await button(other, 'Finish').click();
  await expect(other.getByRole('list', { name: 'Decisions' })).toContainText(/● saved \d/);
  await expect(other.locator('main')).toContainText(
    /At 09:00:30, ledger gets 8× slower.*Poisoned ledger.*certificate/s,
  );
  await other.getByRole('link', { name: 'Open in the lab' }).click();
  await expect(other.getByRole('heading', { name: 'Poisoned ledger' })).toBeVisible();

  await other.goto(link.slice(0, -40));
  await expect(other.getByRole('alert')).toContainText('damaged or was cut short');
  await profile.close();
});

test('a drill made with an export plays on that traffic, without the file @sweep', async ({ page, browser }) => {
  await openLab(page, '#runs=1&services=api:6:100ms&calls=callers:api:1s:2&events=slow:api:1min:30s:5;purge:api:3min');
  const rows = [0, 1, 2, 3, 4, 5].map((minute) => `2026-03-14T09:0${minute}:00Z,2700`);
  await drop(page, textFile('gateway.csv', ['time,requests', ...rows].join('\n')));
  await expect(page).toHaveURL(/gateway/);
  await ready(labOf(page));
  const link = await linkIn(await makeDrill(page));
  const other = await (await browser.newContext()).newPage();
  await other.goto(link);
  await expect(other.getByText(/about 45 requests a second/)).toBeVisible();
  await other.context().close();
});

test('a drill in an outage’s page loads when it is wanted, outlasts a reload, and prints as its briefing @sweep', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('outages/canva-2024/');
  const drill = page.locator('[data-drill]');
  await drill.scrollIntoViewIfNeeded();
  await expect(drill.locator('[data-phase]')).toHaveCount(0);
  await button(drill, 'Take command').click();
  await button(drill, 'Acknowledge').click({ timeout: 60_000 });
  const first = drill.getByRole('group', { name: 'Actions' }).getByRole('button').first();
  await first.click();
  await drill.getByRole('button', { name: /^Wait/ }).click();
  await ready(figureOf(page));
  const timeMs = await timeOf(page);

  await page.reload();
  await drill.scrollIntoViewIfNeeded();
  await expect(first).toContainText('No. 1', { timeout: 60_000 });
  expect(await timeOf(page)).toBe(timeMs);
  await button(drill, 'Finish').click();
  await expect(drill.getByRole('link', { name: 'Open in the lab' })).toHaveAttribute('href', /#preset=canva-2024$/, {
    timeout: 60_000,
  });
  await page.emulateMedia({ media: 'print' });
  await expect(drill.getByRole('columnheader', { name: 'Takes' })).toBeVisible();
  await expect(figureOf(page)).toBeHidden();
});
