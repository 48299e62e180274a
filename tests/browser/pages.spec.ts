import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import {
  CHAPTERS,
  expect,
  expectAccessible,
  isFirstOfTemplate,
  PAGES,
  ready,
  SAMPLE_WIDGETS,
  sweepUnless,
  test,
  hydrateAll,
  WIDGETS,
} from './book.ts';
import { layoutFaults } from './layout-faults.ts';

const MAX_CHAPTER_BYTES = 160_000;
/** An outage's figures are the whole lab, whose model is sent only once the reader changes something. */
const MAX_OUTAGE_BYTES = { toRead: 230_000, inAll: 340_000 };
const PHONE = { width: 360, height: 740 };

for (const path of PAGES) {
  test(
    `/${path} fits a desktop and a phone, and axe finds nothing in either theme`,
    // The printed book is every chapter again.
    sweepUnless(isFirstOfTemplate(path) && path !== 'print/'),
    async ({ page }) => {
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto(path);
      await hydrateAll(page);
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      await expectAccessible(page);
      await page.setViewportSize(PHONE);
      await page.emulateMedia({ colorScheme: 'dark' });
      await expect.poll(() => page.evaluate(layoutFaults), { timeout: 10_000 }).toEqual([]);
      // Anywhere else, a control may happen to be passing under the pinned bar of sections.
      await page.evaluate(() => scrollTo(0, 0));
      await expectAccessible(page);
    },
  );
}

for (const path of CHAPTERS) {
  const sample = sweepUnless(isFirstOfTemplate(path));
  const isOutage = path.startsWith('outages/');
  const mostBytes = isOutage ? MAX_OUTAGE_BYTES.inAll : MAX_CHAPTER_BYTES;
  test(
    `/${path} sends at most ${mostBytes / 1000} kB gzipped, fonts aside, by its end`,
    sample,
    async ({ page, context, baseURL }) => {
      const files = new Set();
      context.on('request', (request) =>
        files.add(request.url().replace(baseURL, 'dist/').replace(/\/$/, '/index.html')),
      );
      const bytesSoFar = () =>
        [...files]
          .filter((file) => !file.startsWith('data:') && !file.endsWith('.woff2'))
          .reduce((total, file) => total + gzipSync(readFileSync(file)).length, 0);
      const hasWorker = () => [...files].some((file) => file.includes('worker'));
      await page.goto(path);
      // A reader comes upon each figure from above. A jump would fetch its still too, if the machine were slow.
      for (const figure of await page.locator('figure[data-widget]:visible').all()) {
        await figure.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - innerHeight - 100));
        await expect(figure).toHaveAttribute('data-state', 'ready');
      }
      await hydrateAll(page);
      if (isOutage) {
        console.log(`${path} ${bytesSoFar()} bytes to read`);
        expect(bytesSoFar()).toBeLessThanOrEqual(MAX_OUTAGE_BYTES.toRead);
      }
      // A page whose results are all built ahead starts its worker only now.
      if (!hasWorker()) {
        const random = page.locator('figure[data-widget]', { hasText: 'Another run' }).first();
        await random.getByRole('button', { name: 'Another run' }).click();
        await ready(random);
      }
      await page.waitForLoadState('networkidle');
      expect(hasWorker()).toBe(true);
      const bytes = bytesSoFar();
      console.log(`${path} ${bytes} bytes`);
      expect(bytes).toBeLessThanOrEqual(mostBytes);
    },
  );

  test(`/${path} has its prose and every opening picture with JavaScript off`, sample, async ({ browser, baseURL }) => {
    const context = await browser.newContext({ javaScriptEnabled: false, viewport: PHONE, baseURL });
    const page = await context.newPage();
    await page.goto(path);
    await expect(page.getByRole('heading', { name: 'What to remember' })).toBeVisible();
    const figures = await page.locator('figure[data-widget]').count();
    expect(figures).toBeGreaterThan(1);
    for (const viewport of [PHONE, { width: 768, height: 1024 }, { width: 1280, height: 800 }]) {
      await page.setViewportSize(viewport);
      const pictures = page.locator('figure[data-state=static] .picture img:visible');
      await expect(pictures).toHaveCount(figures);
      // A picture that failed to load has no natural width, and one that is shrunk has tiny text.
      const scales = await pictures.evaluateAll((images) => images.map((image) => image.width / image.naturalWidth));
      expect(scales.filter((scale) => !(scale > 11 / 12 && scale <= 1))).toEqual([]);
      expect(await page.evaluate(layoutFaults)).toEqual([]);
    }
    await context.close();
  });
}

test('on a slow link a figure on the screen shows its still until it is live', async ({ page }) => {
  const { promise: allowed, resolve: allow } = Promise.withResolvers();
  await page.route('**/*.js', (route) => allowed.then(() => route.continue()));
  await page.goto(CHAPTERS[0], { waitUntil: 'commit' });
  const figure = page.locator('figure[data-widget]').first();
  const still = figure.locator('.picture img:visible');
  await figure.scrollIntoViewIfNeeded();
  await expect.poll(() => still.evaluateAll(([image]) => image?.naturalWidth)).toBeGreaterThan(0);
  await expect(page.locator('figure[data-widget]').last().locator('img:visible')).toHaveCount(0);
  const box = await figure.boundingBox();
  allow();
  await ready(figure);
  await expect(still).toHaveCount(0);
  expect((await figure.boundingBox()).height).toBe(box.height);
});

for (const id of WIDGETS) {
  test(
    `${id} works by keyboard and by touch, at 200% zoom in forced colours`,
    sweepUnless(SAMPLE_WIDGETS.includes(id)),
    async ({ browser, baseURL }) => {
      const context = await browser.newContext({
        baseURL,
        hasTouch: true,
        forcedColors: 'active',
        viewport: { width: 640, height: 400 },
        deviceScaleFactor: 2,
      });
      const page = await context.newPage();
      await page.goto(`w/${id}/`);
      const figure = page.locator('figure[data-widget]');
      await ready(figure);
      expect(await page.evaluate(layoutFaults)).toEqual([]);

      const inputs = page
        .locator('.control :is(input[type=range], input[type=radio]:checked, select), :is(.panel, .lab) select')
        .filter({ visible: true });
      const control = ((await inputs.count()) > 0 ? inputs : figure.locator('svg [aria-pressed=false]')).first();
      const key = await control.evaluate((input) => {
        if (input.role === 'button') return 'Enter';
        if (input.type === 'range') return input.value === input.max ? 'ArrowLeft' : 'ArrowRight';
        return input.selectedIndex > 0 ? 'ArrowUp' : 'ArrowDown';
      });
      await control.press(key);
      await expect(page).toHaveURL(/#v=\d+&.+=.+&sum=/);

      await figure.getByRole('button', { name: 'Reset', exact: true }).tap();
      await ready(figure);
      for (const part of (await figure.locator('svg [role=slider]').all()).slice(0, 2)) {
        const before = await part.getAttribute('aria-valuetext');
        const isAtMost = await part.evaluate(({ ariaValueNow, ariaValueMax }) => ariaValueNow === ariaValueMax);
        await part.press(isAtMost ? 'ArrowLeft' : 'ArrowRight');
        await expect(part).not.toHaveAttribute('aria-valuetext', before);
        await expect(page).toHaveURL(/#v=/);
      }
      await figure.getByRole('button', { name: 'Data', exact: true }).tap();
      await expect(figure.locator('.drawer tbody tr').first()).toBeVisible();
      await context.close();
    },
  );
}

for (const path of CHAPTERS) {
  const sample = sweepUnless(isFirstOfTemplate(path));
  test(`punctuation on /${path} stays with its term or number, at every phone width`, sample, async ({ page }) => {
    await page.goto(path);
    const gapsPx = await page.locator('p :is(.term, .drag)').evaluateAll((boxes) =>
      boxes.flatMap((box) => {
        const paragraph = box.closest('p');
        const texts = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
        texts.currentNode = box;
        let after = texts.nextNode();
        while (after && (!after.data || after.parentElement.closest('.term, .drag, .definition')))
          after = texts.nextNode();
        if (!/^[,.:;]/.test(after?.data)) return [];
        const mark = new Range();
        mark.setStart(after, 0);
        mark.setEnd(after, 1);
        return Array.from({ length: 70 }, (_, step) => {
          paragraph.style.width = `${280 + 2 * step}px`;
          return mark.getBoundingClientRect().left - box.getBoundingClientRect().right;
        });
      }),
    );
    if (path.startsWith('chapters/')) expect(gapsPx).not.toEqual([]);
    expect(gapsPx.filter((gapPx) => Math.abs(gapPx) > 2)).toEqual([]);
  });
}
