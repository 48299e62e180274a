import { importWidget } from '#cli/run.ts';
import { expect, expectAccessible, ready, test } from './book.ts';
import { layoutFaults } from './layout-faults.ts';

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

test('a debrief from a version 1 link can be reached after another shift has begun', async ({ page }) => {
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

test('on a phone, with reduced motion, the clock moves only by steps and every phase is sound', async ({ page }) => {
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

test('on a projector the whole console is on screen, and the clock runs out by itself', async ({ page }) => {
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
