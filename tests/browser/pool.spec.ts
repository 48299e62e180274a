import { runLink } from '#cli/run.ts';
import { expect, ready, test } from './book.ts';

const figureOf = (page) => page.locator('figure[data-widget]');
const STORM = 'services=api:48:120ms&calls=callers:api:3s:2&events=slow:api:1min:90s:10&load=320';
const COMPARISON = `${STORM}&duration=10min&runs=3&b.services=api:48:120ms:limit=600`;
const LONG = `${STORM}&duration=4h&runs=1&b.load=300`;

test('a comparison shared among workers gives what the command gives @firefox', async ({ page }) => {
  await page.goto(`w/lab/#${COMPARISON}`);
  const [fingerprint, report] = await Promise.all([ready(figureOf(page)), runLink(`lab#${COMPARISON}`)]);
  expect(fingerprint).toBe(report.fingerprint);
});

test('a long comparison is drawn with no verdict as it advances, and a new link stops all of its workers @sweep', async ({
  page,
}) => {
  await page.goto(`w/lab/#${LONG}`);
  const figure = figureOf(page);
  await expect(figure.locator('.finding')).toContainText('no result yet');
  await expect(figure).not.toHaveAttribute('data-fingerprint');
  await expect(figure.locator('.picture')).not.toContainText(/stays down|% spent/i);
  await expect.poll(() => page.workers().length).toBeGreaterThan(1);
  const stale = page.workers();

  const quick = `${STORM}&duration=3min&runs=1`;
  await page.evaluate((keys) => (location.hash = keys), quick);
  await expect(figure).toHaveAttribute('data-fingerprint', (await runLink(`lab#${quick}`)).fingerprint);
  await expect.poll(() => page.workers().filter((worker) => stale.includes(worker)).length).toBe(0);
});
