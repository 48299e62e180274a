import { runLink } from '#cli/run.ts';
import { exportOf } from '../exports.ts';
import { asOtlp, runShop } from '../traced-shop.ts';
import { button, copiedLink, expect, ready, test } from './book.ts';
import { drop, figureOf, tab, textFile } from './workbench.ts';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('traces become the page’s own settings, and its link holds no trace @sweep', async ({ page }) => {
  await page.goto('w/lab/#runs=1');
  await ready(figureOf(page));
  const text = asOtlp(runShop(20));
  await drop(page, textFile('traces.json', text));
  await expect(page).toHaveURL(/services=web/);
  await expect(page.getByRole('tabpanel')).toContainText('Traces do not give workers');
  const fingerprint = await ready(figureOf(page));
  await tab(page, 'Share').click();
  const link = await copiedLink(page);
  expect(link).not.toMatch(/[#&](data|file)=/);
  expect((await runLink(link)).fingerprint).toBe(fingerprint);
  expect((await runLink('lab#runs=1&events=', [{ name: 'traces.json', bytes: Buffer.from(text) }])).fingerprint).toBe(
    fingerprint,
  );
});

test('a fit’s values go into the link, which opens without fitting again @sweep', async ({ page }) => {
  const system = 'load=60&services=api:8:100ms:limit=20&calls=callers:api:3s&runs=1';
  await page.goto(`w/lab/#${system}&events=slow:api&fit=on`);
  await expect(figureOf(page)).toContainText('A fit needs an export');
  await drop(page, textFile('morning.csv', exportOf(`${system}&events=slow:api:100s:60s:3`)));
  await expect(figureOf(page)).toContainText('Fitted to the errors and latency');
  const fingerprint = await ready(figureOf(page));
  await tab(page, 'Share').click();
  for (const name of ['Copy link', 'Put my data in the link']) await button(page, name).click();
  const link = await page.getByLabel('What was copied').inputValue();
  expect(link).not.toContain('fit=');
  expect((await runLink(link)).fingerprint).toBe(fingerprint);
});
