import { readFileSync } from 'node:fs';
import { readCorpus } from '../../scripts/record/corpus.ts';
import { importWidget, runLink } from '#cli/run.ts';
import { expect, sweepUnless, test, WIDGETS } from './book.ts';

// The unit tests hold Node to the saved numbers, and this holds each browser to Node.
for (const id of WIDGETS) {
  test(`the saved links of ${id} give the same result as in Node`, sweepUnless(id === 'overload'), async ({ page }) => {
    const widget = await importWidget(id);
    const entries = readCorpus(id);
    expect(entries.length).toBeGreaterThanOrEqual(2);
    await page.goto(`w/${id}/`);
    const figure = page.locator('figure[data-widget]');
    await expect(figure).toHaveAttribute('data-state', 'ready');
    for (const { link } of entries) {
      const keys = link.includes('#') ? link.split('#')[1] : widget.scenario.read(readFileSync(link, 'utf8'));
      await page.evaluate((hash) => void (location.hash = hash), keys);
      const { fingerprint } = await runLink(link);
      await expect(figure, link).toHaveAttribute('data-fingerprint', fingerprint, { timeout: 120_000 });
      await expect(figure).not.toContainText(/NaN|undefined/);
    }
  });
}
