// Each test serves its own copy of the site, so that it can change the book or stop the server.
import { test as plainTest } from '@playwright/test';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeServiceWorker } from '../../scripts/build/offline.ts';
import { exportSite } from '#cli/export.ts';
import { serve } from '#cli/serve.ts';
import { expect, ready, hydrateAll } from './book.ts';

const BASE = '/class/book/';
const CHAPTER = 'chapters/asking-again/';

const test = plainTest.extend({
  site: async ({ context }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'past-the-knee-'));
    let [server, port] = [null, 0];
    const site = {
      folder,
      root: '',
      async stop() {
        server?.closeAllConnections();
        await new Promise((resolve) => (server ? server.close(resolve) : resolve(null)));
        server = null;
      },
      async start() {
        await site.stop();
        server = await serve(folder, { host: '127.0.0.1', port, base: BASE });
        port = server.address().port;
        site.root = `http://127.0.0.1:${port}${BASE}`;
      },
      async release(title) {
        const file = join(folder, CHAPTER, 'index.html');
        writeFileSync(file, readFileSync(file, 'utf8').replace(/(<h1[^>]*>)[^<]*/, `$1${title}`));
        await writeServiceWorker(folder);
      },
    };
    exportSite('dist', folder, { base: BASE });
    await site.start();
    await use(site);
    await context.close();
    await site.stop();
    rmSync(folder, { recursive: true });
  },
});

const press = (page, name) => page.getByRole('button', { name }).click();
const saver = (page) => page.locator('.saver');

async function save(page, site) {
  await page.goto(`${site.root}offline/`);
  await press(page, 'Save for offline');
  await expect(saver(page)).toContainText('The whole book is saved', { timeout: 120_000 });
}

test('a saved book works with no network: a new chapter, a shared link, search and the slides', async ({
  page,
  context,
  site,
}) => {
  // As built, with relative addresses. The other tests use an exported copy.
  cpSync('dist', site.folder, { recursive: true });
  await site.start();
  await page.goto(`${site.root}teach/`);
  await expect(saver(page)).toContainText('not saved');
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  await save(page, site);

  await site.stop();
  await context.setOffline(true);
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('requestfailed', (request) => /ABORTED/.test(request.failure().errorText) || faults.push(request.url()));

  await page.goto(site.root + CHAPTER.slice(0, -1));
  await hydrateAll(page);
  const fonts = await page.evaluate(async () =>
    [...(await document.fonts.ready)].filter(({ family }) => !family.includes('stand-in')).map(({ status }) => status),
  );
  expect(fonts).toEqual(['loaded', 'loaded', 'loaded']);
  await page.goto(`${site.root}w/overload/?retries=0#b.queue=lifo`);
  await ready(page.locator('figure[data-widget]'));
  await expect(page.locator('.pair svg.chart')).toHaveCount(2);
  await page.goto(`${site.root}w/lab/#runs=1`);
  await ready(page.locator('figure[data-widget]'));
  await page.getByRole('tab', { name: 'Share' }).click();
  await page.getByRole('button', { name: 'HTML file' }).click();
  await expect(page.getByText('Saved as lab.html')).toBeVisible();
  await page.goto(`${site.root}search/#q=jitter`);
  await expect(page.getByRole('heading', { name: 'Asking again' })).toBeVisible();
  await page.goto(`${site.root}teach/slides/slow-is-worse-than-dead/#slide=2`);
  await ready(page.locator('.slide figure'));
  await page.goto(`${site.root}teach/lesson/`);
  await expect(page.getByRole('button', { name: /^Add Figure 1\.1/ })).toBeVisible();
  expect(faults).toEqual([]);
  await page.goto(`${site.root}no-such-page/`);
  await expect(page.getByRole('link', { name: 'Go to the contents' })).toBeVisible();
});

test('an update waits for the class to end, and then replaces the whole book @sweep', async ({
  page,
  context,
  site,
}) => {
  await save(page, site);
  const slides = await context.newPage();
  await slides.goto(`${site.root}teach/slides/asking-again/#slide=2`);
  await ready(slides.locator('.slide figure'));
  await slides.evaluate(() => (window.wasNotReloaded = true));

  await site.release('Second edition');
  await site.start();
  await press(page, 'Check for an update');
  await expect(saver(page)).toContainText('A newer version is ready', { timeout: 120_000 });
  await press(page, 'Use the newer version');
  await expect(saver(page)).toContainText('open in another tab');
  expect(await slides.evaluate(() => window.wasNotReloaded)).toBe(true);
  await slides.goto(site.root + CHAPTER);
  await expect(slides.locator('h1')).toHaveText('Asking again');

  await slides.close();
  await site.stop();
  await Promise.all([page.waitForEvent('load'), press(page, 'Use the newer version')]);
  await page.goto(site.root + CHAPTER);
  await expect(page.locator('h1')).toHaveText('Second edition');
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);

  await page.goto(`${site.root}offline/`);
  await press(page, 'Remove the saved copy');
  await expect(saver(page)).toContainText('not saved');
  expect(await page.evaluate(() => caches.keys())).toEqual([]);
});

test('a missing or foreign file stops the save and is named, and a later try finishes it @sweep', async ({
  page,
  site,
}) => {
  const script = `_astro/${readdirSync('dist/_astro').find((name) => name.endsWith('.js') && name.startsWith('worker'))}`;
  await page.goto(`${site.root}offline/`);
  for (const [name, damage, cause] of [
    [script, (file) => rmSync(file), `404 for /${script}`],
    [script, (file) => writeFileSync(file, '// another build'), `/${script} is not from this version`],
    [
      `${CHAPTER}index.html`,
      (file) => writeFileSync(file, '<h1>Sign in to the wifi</h1>'),
      `/${CHAPTER} is not from this version`,
    ],
  ]) {
    // An earlier try may already hold the good file.
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    const file = join(site.folder, name);
    const whole = readFileSync(file);
    damage(file);
    await site.start();
    await press(page, 'Save for offline');
    await expect(page.getByRole('alert')).toContainText(cause, { timeout: 120_000 });
    await expect(saver(page)).toContainText('not saved');
    writeFileSync(file, whole);
  }
  await site.start();
  await save(page, site);

  await page.evaluate(
    async (address) => (await caches.open((await caches.keys())[0])).delete(address),
    site.root + script,
  );
  await page.reload();
  await expect(saver(page)).toContainText('not saved');
  await save(page, site);
});

test('a full device is told how much space the book needs', async ({ page, context, site }) => {
  await page.goto(`${site.root}offline/`);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.root).origin, quotaSize: 1_000_000 });
  await press(page, 'Save for offline');
  await expect(page.getByRole('alert')).toContainText(/not enough space: the book needs \d+ MB/);
  await expect(saver(page)).toContainText('not saved');
});

test('plain HTTP says why it cannot save, and its slides give no loopback warning', async ({ page, site }) => {
  const lan = 'http://classroom.test';
  await page.route(`${lan}/**`, async (route) => {
    const url = route.request().url().replace(lan, new URL(site.root).origin);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto(`${lan}${BASE}offline/`);
  await expect(page.getByRole('alert')).toContainText('this is plain HTTP');
  await page.goto(`${lan}${BASE}teach/slides/90-minutes/`);
  await page.locator('.presenter[data-ready]').waitFor();
  await page.keyboard.press('q');
  await expect(page.locator('.address')).toHaveText(`classroom.test${BASE}`);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});
