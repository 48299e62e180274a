import { csvParseRows } from 'd3-dsv';
import { readFileSync } from 'node:fs';
import { expect, expectAccessible, test, typeInto } from './book.ts';
import { layoutFaults } from './layout-faults.ts';

const LEARNERS = [
  { name: 'Ada <b>L</b>', guess: 'About 44 hours a year', tries: ['21.6 min'], copies: '3' },
  { name: 'Zoë', guess: 'About 9 hours a year', tries: ['43.2 min', '21 min 36 s'], copies: '2' },
  { name: '李明', guess: 'About 9 hours a year', tries: ['4.38 h'] },
];

/** Works through chapter 1 on a device of their own, and returns the code that they copy. */
async function attend(browser, baseURL, { name, guess, tries, copies }) {
  const context = await browser.newContext({ baseURL, permissions: ['clipboard-read', 'clipboard-write'] });
  const page = await context.newPage();
  await page.goto('chapters/counting-nines/');
  await page.getByRole('button', { name: guess }).click();
  await expect(page.locator('#question-five-in-a-row .standing')).toContainText('Predicted');
  for (const typed of tries) await typeInto(page.locator('#question-month-at-three-and-a-half input'), typed);
  await expect(page.locator('#question-month-at-three-and-a-half .standing')).toHaveText(copies ? /Solved/ : 'Tried');
  if (copies) {
    const challenge = page.locator('#question-three-repairs');
    await challenge.getByRole('button', { name: 'Start the challenge' }).click();
    for (const [param, typed] of Object.entries({ copies, shared: '2', failover: '99' }))
      await typeInto(challenge.locator(`[name=${param}]`), typed);
    await challenge.getByRole('button', { name: 'Judge my settings' }).click();
    await expect(challenge.locator('.standing')).toHaveText(/Solved|Tried/);
  }
  await page.goto('progress/');
  await page.getByLabel('Your name').fill(name);
  await page.getByRole('button', { name: 'Copy my result code' }).click();
  await expect(page.getByRole('button', { name: 'Copied' })).toBeVisible();
  const code = await page.evaluate(() => navigator.clipboard.readText());
  await context.close();
  return code;
}

test('three learners answer differently, and the teacher’s table is right', async ({ page, browser, baseURL }) => {
  const codes = [];
  for (const learner of LEARNERS) codes.push(await attend(browser, baseURL, learner));
  const [ada, zoe, li] = codes;

  await page.goto('teach/results/');
  await expect(page.getByText('Codes are no proof against cheating.')).toBeVisible();
  const log = [
    '10:41 Teacher: codes please, then lunch 🍜',
    `10:42 Ada: \`${ada}\``,
    `10:42 Zoë: ${zoe.slice(0, -9)}`,
    `10:43 Zoë: oops, cut off - here it is ${zoe}.`,
    `10:44 李明: 我的代码${li}谢谢`,
    `> ${ada}`,
    '10:45 Sam: mine will not load, see https://example.com/a-b-c',
  ];
  await page.getByLabel('The chat log').fill(log.join('\n'));
  await expect(page.getByText('Found 3 learners')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('The chat log')).toHaveValue(log.join('\n'));

  const table = page.getByRole('table');
  await expect(table.locator('thead a')).toHaveText(['Prediction 1.1', 'Exercise 1.1', 'Exercise 1.5']);
  const cells = await table
    .locator('tbody tr, tfoot tr')
    .evaluateAll((rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.querySelector('[role=img]')?.ariaLabel ?? cell.textContent)),
    );
  expect(cells).toEqual([
    ['Ada <b>L</b>', '3 of 3', 'right first time', 'right first time', 'right first time'],
    ['Zoë', '0 of 3', 'wrong', 'wrong, then right', 'wrong'],
    ['李明', '0 of 2', 'wrong', 'wrong', 'not answered'],
    ['Whole class', '', '1 of 3', '1 of 3', '1 of 2'],
  ]);
  await expect(page.locator('.notice')).toHaveText([
    /line 3 .* damaged .* “Zoë”/,
    /“Ada <b>L<\/b>” is repeated \(lines 2, 6\)/,
  ]);
  await expect(page.locator('.missed li').first()).toHaveText(
    /About 9 hours a year\s+2 learners:\s+Zoë, 李明\s+That would take all five/,
  );

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Download CSV' }).click(),
  ]);
  expect(csvParseRows(readFileSync(await download.path(), 'utf8'))[2]).toEqual([
    ...['Zoë', '0', '3', 'wrong', 'About 9 hours a year'],
    ...['wrong, then right', '43 min 12 s', 'wrong', 'A setting that failed'],
  ]);

  await expectAccessible(page);
  await page.setViewportSize({ width: 360, height: 740 });
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await page.evaluate(layoutFaults)).toEqual([]);
  await expectAccessible(page);
});
