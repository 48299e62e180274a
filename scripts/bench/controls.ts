// How long a chapter figure takes to answer a control.
import { descending, median } from 'd3-array';
import type { Locator } from 'playwright-core';
import { eachFigure, whenReady } from './figures.ts';
import { nudgeControl } from './probes.ts';
import { RELEASE } from './release.ts';
import { table } from './table.ts';

const MOVES = 7;
const TARGET_MS = 50;
const SLOWEST = 10;

async function responseMs(figure: Locator): Promise<number | undefined> {
  await whenReady(figure);
  // The figures nearby are starting too.
  await figure.page().locator('figure[data-state=running]').first().waitFor({ state: 'detached', timeout: 120_000 });
  return median(await figure.evaluate(nudgeControl, MOVES));
}

export async function benchControls(): Promise<string> {
  const results: { name: string; nowMs: number; releaseMs?: number }[] = [];
  await eachFigure(async (name, { now, release }) => {
    const nowMs = await responseMs(now);
    if (nowMs !== undefined) results.push({ name, nowMs, releaseMs: release && (await responseMs(release)) });
  });
  results.sort((a, b) => descending(a.nowMs, b.nowMs));

  const show = (ms?: number): string => (ms === undefined ? '–' : `${ms.toFixed(0)} ms`);
  const quick = results.filter(({ nowMs }) => nowMs < TARGET_MS).length;
  const rows = results
    .slice(0, Math.max(SLOWEST, results.length - quick))
    .map(({ name, nowMs, releaseMs }) => [name, show(nowMs), show(releaseMs)]);
  const typical = show(median(results, ({ nowMs }) => nowMs));
  const summary = `${quick} of ${results.length} figures answer in under ${TARGET_MS} ms, and the median is ${typical}. The slowest:`;
  return `${summary}\n\n${table(['Figure', 'Control to picture', `In ${RELEASE}`], rows)}`;
}
