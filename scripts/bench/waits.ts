// How long a reader waits for each feature of the pages.
import { median } from 'd3-array';
import type { Browser } from 'playwright-core';
import { formatCount } from '#quantities/format.ts';
import { FEATURES, ready, type Feature } from './features.ts';
import { withSites } from './site.ts';
import { table } from './table.ts';

const ROUNDS = 3;
const GIVE_UP_MS = 180_000;

async function waitMs(browser: Browser, site: string, { path, prepare, act }: Feature): Promise<number> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, reducedMotion: 'reduce' });
  page.setDefaultTimeout(GIVE_UP_MS);
  if (act) await page.goto(site + path);
  await prepare?.(page);
  const startMs = performance.now();
  await (act ? act(page) : page.goto(site + path).then(() => ready(page)));
  const tookMs = performance.now() - startMs;
  await page.close();
  return tookMs;
}

export function benchWaits(): Promise<string> {
  return withSites(async (browser, { now }) => {
    const rows: string[][] = [];
    for (const feature of FEATURES) {
      const waitsMs: number[] = [];
      for (let round = 0; round < ROUNDS; round++) waitsMs.push(await waitMs(browser, now, feature));
      rows.push([feature.name, `${formatCount(median(waitsMs)!)} ms`]);
    }
    return table(['What a reader does', 'The wait'], rows);
  });
}
