import { readFileSync } from 'node:fs';
import { runLink } from '#cli/run.ts';
import { copiedLink, expect, expectAccessible, ready, sweepUnless, test, typeInto } from './book.ts';

const CHAPTER = 'chapters/busy-and-serving-nobody/';
const figureOf = (page) => page.locator('figure[data-widget]').first();
const field = (scope, name) => scope.locator(`input[name="${name}"]`);

test('a link copied mid-run opens in a new profile on the same result and moment, as sim gives it @firefox', async ({
  page,
  browser,
}) => {
  await page.goto(CHAPTER);
  const figure = page.locator('#overload-storm');
  await ready(figure);
  await figure.getByRole('button', { name: 'Another run' }).click();
  const openedAt = await figure.getAttribute('data-time');
  await figure.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(figure).not.toHaveAttribute('data-time', openedAt);
  await figure.getByRole('button', { name: 'Pause' }).click();
  await figure.getByRole('button', { name: 'Share' }).click();
  const link = await copiedLink(figure);
  const fingerprint = await ready(figure);

  const other = await (await browser.newContext()).newPage();
  await other.goto(link);
  expect(await ready(figureOf(other))).toBe(fingerprint);
  await expect(figureOf(other)).toHaveAttribute('data-time', await figure.getAttribute('data-time'));
  expect(await runLink(link)).toMatchObject({ fingerprint, notices: [] });
  await other.context().close();
});

test('a link shared straight after typing holds what was typed @firefox', async ({ page }) => {
  await page.goto('w/overload/');
  await ready(figureOf(page));
  await field(page, 'seed').fill('42');
  await field(page, 'duration').fill('10min');
  expect(await copiedLink(page)).toContain('duration=10min&seed=42');
});

test('what a reader sets before the script arrives is kept', async ({ page }) => {
  const { promise: allowed, resolve: allow } = Promise.withResolvers();
  await page.route('**/client.svelte.*.js', (route) => allowed.then(() => route.continue()));
  await page.goto('w/overload/', { waitUntil: 'commit' });
  await page.getByRole('radio', { name: 'Bounded' }).check();
  await field(page, 'load').fill('70');
  allow();
  const { fingerprint } = await runLink('overload#queue=bounded&load=70');
  await expect(figureOf(page)).toHaveAttribute('data-fingerprint', fingerprint);
});

test('a bad value gets a message at its field, stays as typed, and leaves the picture @firefox', async ({ page }) => {
  await page.goto('w/overload/');
  const before = await ready(figureOf(page));
  await typeInto(field(page, 'timeout'), '30');
  await expect(page.getByRole('alert')).toContainText('needs a unit');
  await expect(field(page, 'timeout')).toHaveValue('30');
  expect(await ready(figureOf(page))).toBe(before);
  await typeInto(field(page, 'timeout'), '1,5 s');
  await expect(figureOf(page)).toHaveAttribute(
    'data-fingerprint',
    (await runLink('overload#timeout=1500ms')).fingerprint,
  );
});

test('a cut link, a bad value and a run past the limit each get their message', async ({ page }) => {
  await page.goto('w/overload/#v=1&queue=lifo&retries=banana&ti');
  await ready(figureOf(page));
  for (const words of ['cut short or edited', 'retries was ignored', '“ti” was ignored'])
    await expect(figureOf(page)).toContainText(words);
  await expect(page.getByRole('radio', { name: 'Newest first' })).toBeChecked();
  await page.goto('w/overload/?load=1e9');
  await expect(figureOf(page)).toHaveAttribute('data-state', 'refused');
  await expect(page.getByRole('alert')).toContainText('limit is 20 million');
  await typeInto(field(page, 'load'), '50');
  await ready(figureOf(page));
});

test('a long run shows progress, and the next setting cancels it', async ({ page }) => {
  await page.goto('w/overload/#retries=0&duration=2d');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await typeInto(field(page, 'duration'), '5 min');
  await expect(figureOf(page)).toHaveAttribute('data-fingerprint', (await runLink('overload#retries=0')).fingerprint);
});

for (const [path, selector] of [
  [CHAPTER, '#overload-storm'],
  ['w/overload/', 'figure'],
]) {
  test(
    `a reload and the back button keep what the reader set on /${path}`,
    sweepUnless(path.startsWith('chapters/')),
    async ({ page }) => {
      await page.goto(path);
      const figure = page.locator(selector);
      await ready(figure);
      await figure.getByRole('button', { name: 'Another run' }).click();
      const { fingerprint } = await runLink('overload#preset=storm&seed=2');
      await expect(figure).toHaveAttribute('data-fingerprint', fingerprint);
      await page.reload();
      expect(await ready(figure)).toBe(fingerprint);
      await page.goto('contents/');
      await page.goBack();
      expect(await ready(figure)).toBe(fingerprint);
    },
  );
}

test('a number in the prose drives its figure by drag, key and typing', async ({ page }) => {
  await page.goto(CHAPTER);
  const number = page.locator('.drag input').first();
  await number.scrollIntoViewIfNeeded();
  const island = page.locator('astro-island:has(.drag)').first();
  await expect(island).not.toHaveAttribute('ssr');
  const figure = page.locator(`#${JSON.parse(await island.getAttribute('props')).figureName[1]}`);
  const [opening, before] = [await number.inputValue(), await ready(figure)];
  await number.hover();
  const { x, y, width } = await number.boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + 45, y + 5, { steps: 5 });
  await page.mouse.up();
  const dragged = await number.inputValue();
  expect(dragged).not.toBe(opening);
  await expect.poll(() => ready(figure)).not.toBe(before);
  await number.press('ArrowDown');
  await expect(number).not.toHaveValue(dragged);
  await typeInto(number, opening);
  await expect.poll(() => ready(figure)).toBe(before);
});

test('a comparison is made by the controls, and every export keeps a title as text', async ({ page, context }) => {
  const title = `<script>alert("x")</script> ](x) =1+1 'q' 障害`;
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('w/overload/');
  await ready(figureOf(page));
  await page.getByRole('button', { name: 'Compare with a change' }).click();
  await page.getByRole('radio', { name: 'Bounded' }).check();
  await expect(figureOf(page)).toHaveAttribute(
    'data-fingerprint',
    (await runLink('overload#b.queue=bounded')).fingerprint,
  );
  await page.getByLabel('Title').fill(title);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);

  await page.getByRole('button', { name: 'Copy for a postmortem' }).click();
  await expect(page.getByText('A document gets the picture')).toBeVisible();
  const copied = await page.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const html = new DOMParser().parseFromString(await (await item.getType('text/html')).text(), 'text/html');
    return {
      heading: html.querySelector('h3').textContent,
      picture: html.querySelector('img').src,
      markdown: await (await item.getType('text/plain')).text(),
    };
  });
  expect(copied).toEqual({
    heading: title,
    picture: expect.stringMatching(/^data:image\/png/),
    markdown: expect.stringContaining('b.queue=bounded'),
  });

  const saved = {};
  for (const format of ['SVG', 'PNG', 'CSV', 'JSON']) {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: format }).click(),
    ]);
    saved[format] = readFileSync(await download.path());
  }
  const outside = await context.newPage();
  const svg = await outside.evaluate((text) => {
    const root = new DOMParser().parseFromString(text, 'image/svg+xml').documentElement;
    return {
      title: root.querySelector('title').textContent,
      faults: root.querySelectorAll('script, parsererror').length,
      width: +root.getAttribute('width'),
    };
  }, String(saved.SVG));
  expect(svg).toMatchObject({ title, faults: 0 });
  expect(saved.PNG.readUInt32BE(16)).toBe(2 * svg.width);
  expect(String(saved.CSV)).toContain('With the change');
  expect(JSON.parse(saved.JSON)).toMatchObject({ title, b: { params: { queue: 'bounded' } } });
  await expectAccessible(page);
});

test('an embed fits the frame in its snippet, and links back', async ({ page, baseURL }) => {
  await page.goto('w/overload/#retries=0');
  const fingerprint = await ready(figureOf(page));
  await page.getByRole('button', { name: 'Embed' }).click();
  const snippet = await page.getByLabel('What was copied').inputValue();
  await page.route('**/host', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<link rel="icon" href="data:,">${snippet}` }),
  );
  await page.goto(`${baseURL}host`);
  const frame = page.frameLocator('iframe');
  expect(await ready(frame.locator('figure'))).toBe(fingerprint);
  for (const width of [1000, 360]) {
    await page.setViewportSize({ width, height: 700 });
    await expect.poll(() => frame.locator('html').evaluate((html) => html.scrollHeight - html.clientHeight)).toBe(0);
  }
  await expect(frame.getByRole('link', { name: 'Open in Past the Knee' })).toHaveAttribute(
    'href',
    /w\/overload\/#v=2&retries=0/,
  );
});

test('axe finds nothing with drawers and a definition open @sweep', async ({ page }) => {
  await page.goto('chapters/counting-nines/');
  const figure = figureOf(page);
  await ready(figure);
  for (const [name, colorScheme] of [
    ['Data', 'light'],
    ['Assumptions', 'dark'],
    ['Share', 'dark'],
  ]) {
    await page.emulateMedia({ colorScheme });
    await figure.getByRole('button', { name }).click();
    await expect(figure.locator('.drawer > *').first()).toBeVisible();
    await expectAccessible(page);
  }
  await page.locator('.term').first().click();
  await expect(page.locator('.definition').first()).toBeVisible();
  await expectAccessible(page);
});

test('search finds a section and leads to it @firefox', async ({ page }) => {
  await page.goto('search/?q=idempotency');
  await page.locator('main li a[href*="asking-again"]').first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Asking again');
});

test('the front page plays only on screen, and never under reduced motion', async ({ page }) => {
  await page.goto('');
  await ready(figureOf(page));
  const openedAt = await figureOf(page).getAttribute('data-time');
  await expect(figureOf(page)).not.toHaveAttribute('data-time', openedAt);
  await page.locator('footer').scrollIntoViewIfNeeded();
  const movesInAFrame = (figure) =>
    new Promise((resolve) => {
      const { time } = figure.dataset;
      requestAnimationFrame(() => requestAnimationFrame(() => resolve(figure.dataset.time !== time)));
    });
  await expect.poll(() => figureOf(page).evaluate(movesInAFrame)).toBe(false);
  await expect(figureOf(page).getByRole('button', { name: 'Pause' })).toBeAttached();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await ready(figureOf(page));
  await expect(figureOf(page).getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});
