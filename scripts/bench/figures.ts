// The chapters' figures, open in this build and in the release.
import type { Locator } from 'playwright-core';
import { filesIn } from '#cli/site-files.ts';
import { withSites } from './site.ts';

export async function whenReady(figure: Locator): Promise<void> {
  await figure.page().bringToFront();
  await figure.evaluate((element) => element.scrollIntoView());
  await figure.and(figure.page().locator('[data-state=ready]')).waitFor({ timeout: 120_000 });
}

/** Visits each figure, beside the release's if it had one. */
export function eachFigure(
  visit: (name: string, figures: { now: Locator; release?: Locator }) => Promise<void>,
): Promise<void> {
  return withSites(async (browser, addresses) => {
    for (const file of filesIn('dist').filter((name) => /^(chapters|cases)\/.*index\.html$/.test(name))) {
      const options = { viewport: { width: 1280, height: 900 }, bypassCSP: true };
      const pages = { now: await browser.newPage(options), release: await browser.newPage(options) };
      for (const build of ['now', 'release'] as const) {
        await pages[build].goto(addresses[build] + file.replace('index.html', ''), { waitUntil: 'networkidle' });
        // A reader has answered or skipped the predictions, which blur their figures until then.
        await pages[build].addStyleTag({ content: '.figure > * { filter: none !important }' });
      }
      for (const now of await pages.now.locator('figure[data-widget][id]').all()) {
        const name = (await now.getAttribute('id'))!;
        const release = pages.release.locator(`figure#${name}`);
        await visit(name, { now, release: (await release.count()) > 0 ? release : undefined });
      }
      await Promise.all([pages.now.close(), pages.release.close()]);
    }
  });
}
