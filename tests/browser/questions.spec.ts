import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { button, expect, expectAccessible, ready, test, typeInto } from './book.ts';
import { NINES, predict, question } from './questions.ts';

const OVERLOAD = 'chapters/busy-and-serving-nobody/';
const BLUR = /blur/;

const pictureOf = (page, name) => expect(page.locator(`#${name} > .picture`));

test('a prediction blurs its figure until it is answered, and is remembered', async ({ page }) => {
  await page.goto(NINES);
  const asked = question(page, 'five-in-a-row');
  await ready(page.locator('#chain-shop'));
  await pictureOf(page, 'chain-shop').toHaveCSS('filter', BLUR);
  await predict(page, 'five-in-a-row', 'About 9 hours a year');
  await expect(asked.getByRole('status')).toContainText('Not quite. That would take all five');
  await pictureOf(page, 'chain-shop').toHaveCSS('filter', 'none');
  await predict(page, 'five-in-a-row', 'About 2 hours a year');
  await expect(asked.getByRole('status')).toContainText('do not share out the work');

  await page.reload();
  await expect(asked.getByRole('status')).toContainText('do not share out the work');
  await pictureOf(page, 'chain-shop').toHaveCSS('filter', 'none');
  await pictureOf(page, 'replicas-pair').toHaveCSS('filter', BLUR);
});

test('the blur lifts on Skip, on any use of the figure, for a link to it and in print', async ({ page }) => {
  await page.goto(`${NINES}#replicas-shared`);
  await pictureOf(page, 'replicas-pair').toHaveCSS('filter', BLUR);
  await pictureOf(page, 'replicas-shared').toHaveCSS('filter', 'none');
  await page.emulateMedia({ media: 'print' });
  await pictureOf(page, 'replicas-pair').toHaveCSS('filter', 'none');
  await page.emulateMedia({ media: 'screen' });

  const figure = page.locator('#replicas-pair');
  await ready(figure);
  const gap = async () => {
    const [above, below] = [await question(page, 'two-copies').boundingBox(), await figure.boundingBox()];
    return [below.y - above.y, below.height];
  };
  const before = await gap();
  await button(question(page, 'two-copies'), 'Skip').click();
  await expect(question(page, 'two-copies')).toContainText('Skipped');
  await pictureOf(page, 'replicas-pair').toHaveCSS('filter', 'none');
  expect(await gap()).toEqual(before.map((size) => expect.closeTo(size, 1)));

  await page.locator('#chain-shop').getByRole('button', { name: 'Data' }).focus();
  await pictureOf(page, 'chain-shop').toHaveCSS('filter', 'none');
});

test('with JavaScript off nothing is blurred, and every answer can be opened', async ({ browser, baseURL }) => {
  const context = await browser.newContext({ javaScriptEnabled: false, baseURL });
  const page = await context.newPage();
  await page.goto(NINES);
  await pictureOf(page, 'chain-shop').toHaveCSS('filter', 'none');
  await question(page, 'five-in-a-row').getByText('The worked answer').click();
  await expect(question(page, 'five-in-a-row').getByText('That would take all five')).toBeVisible();
  await context.close();
});

test('questions load under 2 kB of script, and no figure, until one is touched', async ({ page, baseURL }) => {
  // With no islands, a chapter loads only its plain scripts.
  await page.addInitScript(() => customElements.define('astro-island', class extends HTMLElement {}));
  let bytes = 0;
  page.on('request', (request) => {
    if (request.url().endsWith('.js')) bytes += gzipSync(readFileSync(request.url().replace(baseURL, 'dist/'))).length;
  });
  async function scriptBytesOfChapter() {
    bytes = 0;
    await page.goto(NINES);
    await question(page, 'three-repairs').scrollIntoViewIfNeeded();
    await page.waitForLoadState('networkidle');
    return bytes;
  }
  const withQuestions = await scriptBytesOfChapter();
  await expect(page.locator('.ask[data-blurred]').first()).toBeAttached();
  await expect(page.locator('.ask figure')).toHaveCount(0);

  await page.route(NINES, async (route) => {
    const html = await (await route.fetch()).text();
    await route.fulfill({ contentType: 'text/html', body: html.replaceAll(/ src="[^"]*\/Question[^"]*"/g, '') });
  });
  const without = await scriptBytesOfChapter();
  await expect(page.locator('.ask[data-blurred]')).toHaveCount(0);
  expect(withQuestions - without).toBeLessThan(2000);
});

test('a number takes units, and hints lead to the worked answer', async ({ page }) => {
  await page.goto(NINES);
  const asked = question(page, 'month-at-three-and-a-half');
  const [field, feedback] = [asked.getByRole('textbox'), asked.getByRole('status')];
  await typeInto(field, '21.6');
  await expect(feedback).toContainText('needs a unit');
  await expect(field).toHaveValue('21.6');
  await typeInto(field, '43 min');
  await expect(feedback).toContainText('That is 99.9%');

  await expect(asked.getByText('The worked answer')).toBeHidden();
  for (const step of ['A hint', 'Another hint', 'The worked answer'])
    await asked.getByText(step, { exact: true }).click();
  await expect(asked.getByText('21 min 36 s.')).toBeVisible();
  await typeInto(field, '0.36 h');
  await expect(feedback).toContainText('Right.');
  await expectAccessible(page);
});

test('a challenge keeps its constraint, and is judged on each seed', async ({ page }) => {
  await page.goto('chapters/slow-is-worse-than-dead/');
  const asked = page.locator('.ask.wide').first();
  await button(asked, 'Start the challenge').click();
  await ready(asked.locator('figure'));
  await expect(asked.locator('.control')).toHaveCount(2);
  await expect(asked.locator('[name=bulkhead]')).toHaveValue(/^no/i);
  await button(asked, 'Judge my settings').click();
  await expect(asked).toContainText('Not yet: 0 of 5 runs');

  await typeInto(asked.locator('[name=timeout]'), '10 ms');
  await expect(asked.getByRole('alert')).toContainText('between 1 s and');
  await typeInto(asked.locator('[name=timeout]'), '1 s');
  await typeInto(asked.locator('[name=bulkhead]'), '3');
  await button(asked, 'Judge my settings').click();
  await expect(asked).toContainText('Passed: 5 of 5 runs');
  await expect(asked.locator('.verdict tbody tr')).toHaveCount(5);
  await button(asked, 'Show 4').click();
  await expect(asked.locator('.caption')).toContainText('run 4');
  await expectAccessible(page);

  await page.reload();
  await expect(asked.locator('.standing')).toHaveText('✓ Solved');
  await button(asked, 'Start the challenge').click();
  await expect(asked.locator('[name=bulkhead]')).toHaveValue('3');
});

test('on a phone, a challenge’s verdict is brought on to the screen', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(OVERLOAD);
  const asked = question(page, 'escape-deadline-trap');
  await button(asked, 'Start the challenge').click();
  await ready(asked.locator('figure'));
  await expect(asked.locator('.stage')).toBeFocused();
  await button(asked, 'Judge my settings').evaluate((judge) => judge.scrollIntoView({ block: 'end' }));
  await button(asked, 'Judge my settings').click();
  await expect(button(asked, 'Show 5')).toBeInViewport();
});

test.describe('a sketch', () => {
  test.use({ hasTouch: true });

  async function begin(page) {
    await page.goto(OVERLOAD);
    const asked = question(page, 'backlog-sketch');
    await button(asked, 'Start sketching').click();
    const pad = asked.getByRole('slider');
    await pad.scrollIntoViewIfNeeded();
    const { x, y, width } = await pad.boundingBox();
    const point = (seconds, perS) => ({ x: x + 40 + ((width - 52) * seconds) / 300, y: y + 202 - (158 * perS) / 150 });
    return { asked, pad, point };
  }
  const COLLAPSE = [
    [0, 80],
    [60, 80],
    [70, 0],
    [150, 0],
    [160, 80],
    [300, 80],
  ];

  test('is drawn with a mouse, and comes back after a reload', async ({ page }) => {
    const { asked, point } = await begin(page);
    await button(asked, 'Show the run').click();
    await expect(asked).toContainText('from the left side to the right');
    await page.mouse.move(...Object.values(point(0, 80)));
    await page.mouse.down();
    for (const corner of COLLAPSE) await page.mouse.move(...Object.values(point(...corner)));
    await page.mouse.up();
    await button(asked, 'Show the run').click();
    await expect(asked.locator('.feedback')).toContainText('Close.');
    await pictureOf(page, 'overload-no-retries').toHaveCSS('filter', 'none');
    await page.reload();
    await expect(asked.getByText('your sketch')).toBeVisible();
  });

  test('is drawn with a finger', async ({ page, context }) => {
    const { asked, point } = await begin(page);
    const screen = await context.newCDPSession(page);
    for (const [at, corner] of COLLAPSE.entries())
      await screen.send('Input.dispatchTouchEvent', {
        type: at ? 'touchMove' : 'touchStart',
        touchPoints: [point(...corner)],
      });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await button(asked, 'Show the run').click();
    await expect(asked.locator('.feedback')).toContainText('Close.');
  });

  test('is drawn with the keyboard', async ({ page }) => {
    const { asked, pad } = await begin(page);
    await expect(pad).toBeFocused();
    for (const key of ['ArrowUp', 'ArrowRight', 'ArrowUp', 'End']) await page.keyboard.press(key);
    await expect(pad).toHaveAttribute('aria-valuetext', /^90\/s at /);
    await page.keyboard.press('Enter');
    await expect(asked.locator('.feedback')).toContainText('The run went another way.');
    await expectAccessible(page);
  });
});
