import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { button, expect, expectAccessible, ready, sweepUnless, test } from './book.ts';
import { drop, figureOf, tab, textFile } from './workbench.ts';

const HOSTILE = '</script><!--<script><img src=x onerror=alert(1)>';
const NAME = '</script><b>api';
const [title, name] = [HOSTILE, NAME].map(encodeURIComponent);
const SERVICES = `${name}:12:100ms:measured=workers`;
const INCIDENT = `runs=1&clock=09:00&services=${SERVICES}&calls=callers:${name}:2s:3&events=slow:${name}:1min:30s:5&b.services=${SERVICES}:limit=50&pins=70s:${title};4min:Still%20down&title=${title}&note=${title}`;

async function save(page, testInfo, ...buttons) {
  const saving = page.waitForEvent('download', { timeout: 120_000 });
  for (const name of buttons) await button(page, name).click();
  const download = await saving;
  const path = testInfo.outputPath(download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

async function openFromDisk(browser, path) {
  const context = await browser.newContext({ offline: true, viewport: { width: 390, height: 740 } });
  const page = await context.newPage();
  const faults = [];
  page.on('request', (request) => /^(file|data):/.test(request.url()) || faults.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (error) => faults.push(error.message));
  await page.goto(pathToFileURL(path).href);
  return { page, faults };
}

test('the HTML file opens from disk with no network, plays, and keeps a reader’s words as text', async ({
  page: sender,
  browser,
}, testInfo) => {
  await sender.goto(`w/lab/#${INCIDENT}`);
  const fingerprint = await ready(figureOf(sender));
  await button(sender, 'Open the editor').click();
  await tab(sender, 'Share').click();
  const { page, faults } = await openFromDisk(browser, await save(sender, testInfo, 'HTML file'));

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(HOSTILE);
  await expect(page).toHaveTitle(HOSTILE);
  await expect(page.getByText('retries into a queue of work that nobody waits for')).toBeVisible();
  await expect(page.getByText(`${NAME} has 12 workers`)).toContainText('(measured)');
  await expect(page.getByRole('row', { name: 'Back to normal still down at 09:05' })).toBeVisible();
  await expect(page.locator('img, b')).toHaveCount(0);
  const fonts = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  expect(fonts.join()).toMatch(/Source Serif 4.*Inter/);

  const playhead = page.locator('input[aria-label=Playhead]');
  const steps = page.getByRole('group', { name: 'Pinned moments' });
  for (const [press, says, atMs] of [
    ['First moment', HOSTILE, '70000'],
    ['Next moment', 'Still down', '240000'],
  ]) {
    await button(page, press).click();
    await expect(steps.getByText(says)).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.run').first()).toBeInViewport({ ratio: 0.99 });
    await expect(playhead).toHaveValue(atMs);
  }
  await button(page, 'Play').click();
  await expect(playhead).toHaveValue('300000');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  expect(faults).toEqual([]);
  await expectAccessible(page);

  const address = await page.getByRole('link', { name: 'Open this run online' }).getAttribute('href');
  await sender.goto('about:blank');
  await sender.goto(address);
  expect(await ready(figureOf(sender))).toBe(fingerprint);
});

test('the HTML file asks before it takes a reader’s data, and leaves out what a link would', async ({
  page: sender,
  browser,
}, testInfo) => {
  const rows = Array.from({ length: 10 }, (_, minute) => `2026-03-14T09:0${minute}:00Z,3000,30,hush-hush`);
  const file = textFile('march.csv', ['time,requests,errors,secret_column', ...rows].join('\n'));
  await sender.goto('w/lab/#runs=1');
  await ready(figureOf(sender));
  await drop(sender, file);
  await expect(sender.getByText('in your file').first()).toBeVisible();
  await tab(sender, 'Share').click();
  const path = await save(sender, testInfo, 'HTML file', 'Put my data in the file');

  expect(readFileSync(path, 'utf8')).not.toMatch(/secret_column|hush-hush/);
  const { page, faults } = await openFromDisk(browser, path);
  await expect(page.getByText('the measured goodput: on average')).toBeVisible();
  expect(faults).toEqual([]);
});

/** A sum of each frame's pixels, as the browser's own decoder composes them. */
async function framesOf(page, path) {
  return page.evaluate(
    async (base64) => {
      const data = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: 'image/gif' });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const sums = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const pixels = new Uint32Array(image.allocationSize() / 4);
        await image.copyTo(pixels);
        image.close();
        sums.push({ corner: pixels[0], sum: pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0) });
      }
      return sums;
    },
    readFileSync(path, 'base64'),
  );
}

for (const link of ['lab/#runs=1', 'overload/']) {
  test(
    `the animation of ${link} is a small GIF whose frames differ`,
    sweepUnless(link.startsWith('lab')),
    async ({ page }, testInfo) => {
      await page.goto(`w/${link}`);
      await ready(figureOf(page));
      if (link.startsWith('lab')) await tab(page, 'Share').click();
      await button(page, 'Animation').click();
      await expect(page.getByRole('progressbar', { name: 'Drawing the animation' })).toBeVisible();
      await button(page, 'Stop').click();
      await expect(page.getByText('Nothing was saved.')).toBeVisible();

      const path = await save(page, testInfo, 'Animation');
      expect(readFileSync(path).length).toBeLessThan(4.5e6);
      const frames = await framesOf(page, path);
      expect(frames.length).toBeGreaterThan(40);
      expect(new Set(frames.map(({ sum }) => sum)).size).toBe(frames.length);
      expect(new Set(frames.map(({ corner }) => corner))).toEqual(new Set([0xffffffff]));
    },
  );
}
