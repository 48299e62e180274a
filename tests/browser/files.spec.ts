// A reader's own files, given to a figure by drop, picker and paste.
import { readFileSync } from 'node:fs';
import { expect, expectAccessible, ready, test } from './book.ts';

const samplePath = (name) => `tests/samples/${name}`;

async function drop(figure, name, size) {
  const dataTransfer = await figure.page().evaluateHandle(
    ([name, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], name));
      return transfer;
    },
    [name, size ?? [...readFileSync(samplePath(name))]],
  );
  await expect(figure.getByRole('button', { name: 'Choose a file' })).toBeVisible();
  await figure.locator('.picture').dispatchEvent('drop', { dataTransfer });
}

async function open(page, path, id) {
  await page.goto(path);
  const figure = page.locator(`figure[data-widget="${id}"]`).first();
  await ready(figure);
  return figure;
}

test('a Grafana export dropped on the chapter gives the time of the page, and is sent nowhere @sweep', async ({
  page,
}) => {
  const figure = await open(page, 'chapters/spending-the-budget/', 'backtest');
  const sent = [];
  page.on('request', (request) => request.method() !== 'GET' && sent.push(request.url()));
  await drop(figure, 'grafana-excel-utf16-tab.csv');
  await expect(figure.getByText('28,800,000 requests, 149,400 errors')).toBeVisible();
  await expect(figure.locator('.finding')).toContainText(/fast page would have fired at 06:41.*5.8%/);
  expect(sent).toEqual([]);
  await figure.getByText('Change how it is read').click();
  await figure.getByText('Try other windows').click();
  await expect(figure.getByLabel('Fast page: factor', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await figure.getByRole('button', { name: 'Remove the file' }).click();
  await expect(figure.locator('.finding')).toContainText('24%');
});

test('an ambiguous table goes from drop to verdict in one press, and is shared with that choice', async ({
  page,
  context,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const figure = await open(page, 'chapters/spending-the-budget/', 'backtest');
  await figure.locator('.picture').scrollIntoViewIfNeeded();
  await drop(figure, 'unclear/unknown-names.csv');
  const question = figure.getByRole('form', { name: /more than one way/ });
  const accept = question.getByRole('button', { name: 'Read it this way' });
  await expect(question).toBeInViewport({ ratio: 1 });
  await expect(accept).toBeFocused();
  await expect(question.getByLabel('ceisiadau is')).toHaveValue('requests');
  await expect(question.getByLabel('gwallau is')).toHaveValue('errors');
  await expect(figure.getByText(/would have fired/).filter({ visible: true })).toHaveCount(0);
  // Here a control may happen to be passing under the pinned picture.
  const placePx = await page.evaluate(() => scrollY);
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  await page.evaluate((top) => scrollTo(0, top), placePx);

  await page.keyboard.press('Enter');
  await expect(figure.locator('.finding')).toContainText('06:41');
  await expect(figure.locator('.finding')).toBeInViewport();
  await expect(figure.getByText('4,800,000 requests, 144,600 errors')).toBeVisible();
  await figure.getByRole('button', { name: 'Share', exact: true }).click();
  await expect(figure.getByRole('link', { name: /All controls/ })).toHaveAttribute(
    'href',
    /requests=ceisiadau&errors=gwallau/,
  );
  await figure.getByRole('button', { name: 'Copy link', exact: true }).click();
  await figure.getByRole('button', { name: 'Put my data in the link' }).click();
  const link = await figure.getByLabel('What was copied').inputValue();
  const recipient = await context.newPage();
  await recipient.goto(link);
  await expect(recipient.locator('.finding').first()).toHaveText(await figure.locator('.finding').innerText());
  await expect(recipient.getByText('4,800,000 requests, 144,600 errors')).toBeVisible();
});

test('the reader can give another answer, which goes into the address, and the next file forgets it', async ({
  page,
}) => {
  const figure = await open(page, 'w/backtest/', 'backtest');
  await drop(figure, 'unclear/percent-or-fraction.csv');
  const question = figure.getByRole('form', { name: /more than one way/ });
  await question.getByLabel('Errors or successes are').selectOption('Percentages');
  await question.getByRole('button', { name: 'Read it this way' }).click();
  await expect(figure.getByText('28,800,000 requests, 19,800 errors')).toBeVisible();
  await expect(page).toHaveURL(/errorValues=percent/);
  await drop(figure, 'unclear/unknown-names.csv');
  await question.getByLabel('gwallau is').selectOption('Not used');
  await question.getByLabel('tymheredd is').selectOption('Errors');
  await question.getByRole('button', { name: 'Read it this way' }).click();
  await expect(figure.getByText('“tymheredd”: counts in each row')).toBeVisible();
});

test('a second file can follow the first', async ({ page }) => {
  const figure = await open(page, 'w/backtest/', 'backtest');
  for (const [button, name] of [
    ['Choose a file', 'requests'],
    ['Add a second file', 'errors'],
  ]) {
    const chooser = page.waitForEvent('filechooser');
    await figure.getByRole('button', { name: button }).click();
    await (await chooser).setFiles(samplePath(`prometheus-range-pair-${name}.json`));
  }
  await expect(figure.getByText('28,800,000 requests, 149,400 errors')).toBeVisible();
});

test('a file past the limit is refused before it is read', async ({ page }) => {
  const figure = await open(page, 'w/backtest/', 'backtest');
  await drop(figure, 'year.csv', 100_000_001);
  await expect(figure.getByRole('alert')).toContainText('year.csv is larger than the limit of 100 MB');
});

test('latencies can be typed or pasted', async ({ page }) => {
  const figure = await open(page, 'w/timeout-picker/', 'timeout-picker');
  await figure.getByLabel('Paste your data').fill('84 ms, 66 ms, 32 ms, 1.2 s');
  await figure.getByLabel('Paste your data').blur();
  await expect(figure.locator('.finding')).toContainText('cuts off 25%');
});
