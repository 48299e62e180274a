// The lab's diagram and timeline: on its own page, in an embed and on a slide.
import { lessonKeys } from '#teach/lesson/lesson.ts';
import { button, expect, expectAccessible, ready, sweepUnless, test, typeInto } from './book.ts';
import { layoutFaults } from './layout-faults.ts';
import { figureOf, tab } from './workbench.ts';

const rows = (count, rowAt) => Array.from({ length: count }, (_, at) => rowAt(at)).join(';');
const nameOf = (at) => (at % 7 === 3 ? `recommendation-engine-europe-${at}` : `service-${at}`);
/** Thirty services, 119 calls and forty events. */
const CROWDED = [
  'runs=1&load=20&duration=1min&clock=23:59:30',
  `services=${rows(30, (at) => `${nameOf(at)}:64:5ms:copies=${at % 4 ? 1 : 9 * at + 2}`)}`,
  `calls=callers:service-0:2s:1;batch:service-2:load=5;${rows(29, (at) => `${nameOf(Math.floor(at / 4))}:${nameOf(at + 1)}:1s`)};${rows(88, (at) => `${nameOf(8 + (at % 8))}:${nameOf(29 - Math.floor(at / 8))}:share=2`)}`,
  `events=${rows(40, (at) => (at % 2 ? `slow:${nameOf(at % 30)}:${at}s:${2 + (at % 7)}s:3` : `block::${at}s:1s:share=10`))}`,
].join('&');
const SYSTEMS = {
  'the shop': 'preset=shop&runs=2',
  '30 services': CROWDED,
  'a crash loop': 'preset=crash-loop&runs=1',
};

async function open(page, keys, path = 'w') {
  await page.goto(`${path}/lab/#${keys}`);
  await ready(figureOf(page));
}

for (const [width, height] of [
  [1440, 900],
  [390, 740],
]) {
  for (const [name, keys] of Object.entries(SYSTEMS)) {
    const sample = sweepUnless(name === 'the shop' && width < 1000);
    test(`no label of ${name} overlaps or is under 11 px, at ${width} by ${height}`, sample, async ({ page }) => {
      await page.setViewportSize({ width, height });
      for (const path of ['embed', 'w']) {
        await open(page, keys, path);
        expect(await figureOf(page).locator('svg.chart text').count()).toBeGreaterThan(25);
        expect(await page.evaluate(layoutFaults)).toEqual([]);
        for (let step = 0; step < 3; step++) {
          await page.getByRole('slider', { name: 'Playhead' }).press('PageUp');
          expect(await page.evaluate(layoutFaults)).toEqual([]);
        }
        await expectAccessible(page);
      }
    });
  }
}

test('the keyboard reaches every box, wire and event, and keeps it in view @sweep', async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 700 });
  await open(page, CROWDED);
  const focused = page.locator(':focus');
  await button(page, 'Edit callers').focus();
  await page.keyboard.press('ArrowRight');
  await expect(focused).toHaveAccessibleName('Edit the call from callers to service-0');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Edit the call from callers to service-0')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Edit callers').press('End');
  await expect(focused).toBeInViewport({ ratio: 0.9 });

  const more = page.getByRole('button', { name: /^Show the next of \d+ more in Trouble/ });
  const starts = page.getByRole('slider', { name: /^Start of event/ });
  const seen = new Set();
  for (let press = 0; press < 40 && seen.size < 20; press++) {
    await more.press('Enter');
    const labels = await starts.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
    for (const label of labels) if (Number(label.split(' ').at(-1)) % 2 === 0) seen.add(label);
  }
  expect(seen.size).toBe(20);
});

test('the timeline and the playhead tell the time of day, and a click on an event does not move it', async ({
  page,
}) => {
  for (const path of ['embed', 'w']) {
    await open(page, 'runs=1&load=20&clock=08:58:20&duration=10min&events=slow:api:61s:2min&t=100s', path);
    await expect(figureOf(page).locator('svg text', { hasText: /^09:04$/ })).toBeVisible();
    await expect(page.getByRole('slider', { name: 'Playhead' })).toHaveAttribute('aria-valuetext', /^09:00/);
    const start = page.getByRole('slider', { name: 'Start of event 1' });
    await start.click();
    await expect(start).toHaveAttribute('aria-valuetext', /^08:59:21/);
  }
});

test('an embed fits its frame in any column @sweep', async ({ page, baseURL }) => {
  await open(page, SYSTEMS['the shop']);
  await tab(page, 'Share').click();
  await button(page, 'Embed').click();
  const snippet = await page.getByLabel('What was copied').inputValue();
  const body = `<link rel="icon" href="data:,"><div id="column">${snippet}</div>`;
  await page.route('**/host', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${baseURL}host`);
  const figure = page.frameLocator('iframe').locator('figure');
  await ready(figure);
  for (const width of [300, 320, 480, 600, 660, 900]) {
    await page.locator('#column').evaluate(({ style }, px) => (style.width = `${px}px`), width);
    await expect(figure.locator('svg.chart')).toHaveAttribute('width', String(width - 26));
    const sparePx = await figure.evaluate((own) => innerHeight - own.getBoundingClientRect().bottom);
    expect(sparePx, `at ${width} px`).toBeGreaterThanOrEqual(0);
    expect(sparePx, `at ${width} px`).toBeLessThan(110);
  }
});

test('on a slide the shop can be read from the back, and its retries changed @sweep', async ({ page }) => {
  const slides = [{ kind: 'link', link: 'lab#preset=shop', title: '', notes: '' }];
  const lesson = { title: '', titleSlide: false, slides };
  await page.goto(`teach/slides/own/#${await lessonKeys(lesson)}`);
  const before = await ready(figureOf(page));
  const labelPx = (svg) => parseFloat(getComputedStyle(svg).fontSize) * svg.getScreenCTM().a;
  await expect.poll(() => page.locator('.slide svg.chart').evaluate(labelPx)).toBeGreaterThan(14.9);
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  await expect(page.getByRole('slider', { name: 'Requests a second' })).toBeVisible();
  await typeInto(page.getByRole('textbox', { name: 'Retries: callers' }), '0');
  await expect(figureOf(page).locator('svg text', { hasText: /^sent$/ })).toBeVisible();
  expect(await ready(figureOf(page))).not.toBe(before);
});
