// What a frame of playback costs the main thread, for the figures that cost the release most.
import { descending, median } from 'd3-array';
import type { Locator } from 'playwright-core';
import { eachFigure, whenReady } from './figures.ts';
import { framesPerSecond } from './probes.ts';
import { RELEASE } from './release.ts';
import { table } from './table.ts';

const CPU_SLOWDOWN = 4;
const PLAY_MS = 1000;
const COSTLIEST = 10;
/** Shares of the run at which playback starts, since a picture is busier at some moments than at others. */
const STARTS = [0.1, 0.35, 0.6];

async function play(figure: Locator, start: number, slowdown: number): Promise<{ fps: number; frameMs: number }> {
  const page = figure.page();
  const tools = await page.context().newCDPSession(page);
  await tools.send('Performance.enable', { timeDomain: 'threadTicks' });
  async function spentMs(): Promise<number> {
    const { metrics } = await tools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  }

  await whenReady(figure);
  await figure.getByLabel('Playhead').evaluate((slider: HTMLInputElement, share) => {
    slider.valueAsNumber = share * Number(slider.max);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
  }, start);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await figure.locator('.transport .play').click();
  await page.evaluate(framesPerSecond, 250);
  const beforeMs = await spentMs();
  const fps = await page.evaluate(framesPerSecond, PLAY_MS);
  const frameMs = ((await spentMs()) - beforeMs) / ((fps * PLAY_MS) / 1000);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await figure.getByLabel('Playhead').press('End');
  await tools.detach();
  return { fps, frameMs };
}

interface Cost {
  frameMs: number;
  slowedFps: number;
}

export async function benchPlayback(): Promise<string> {
  const results = new Map<string, { name: string; now: Cost; release?: Cost }>();
  await eachFigure(async (name, { now, release }) => {
    const widget = (await now.getAttribute('data-widget'))!;
    if (results.has(widget) || (await now.locator('.transport').count()) === 0) return;
    const sides = (release ? [now, release] : [now]).map((figure) => ({ figure, framesMs: [] as number[] }));
    for (const start of STARTS)
      for (const { figure, framesMs } of sides) framesMs.push((await play(figure, start, 1)).frameMs);
    const costs: Cost[] = [];
    for (const { figure, framesMs } of sides)
      costs.push({ frameMs: median(framesMs)!, slowedFps: (await play(figure, STARTS[1]!, CPU_SLOWDOWN)).fps });
    results.set(widget, { name, now: costs[0]!, release: costs[1] });
  });

  const ranked = [...results.values()].sort((a, b) => descending(a.release?.frameMs ?? 0, b.release?.frameMs ?? 0));
  const rows = ranked.map(({ name, now, release }, rank) => [
    rank < COSTLIEST ? `**${name}**` : name,
    ...[now, release].map((cost) => (cost ? `${cost.frameMs.toFixed(1)} ms` : '–')),
    release ? (now.frameMs / release.frameMs).toFixed(2) : '–',
    ...[now, release].map((cost) => cost?.slowedFps.toFixed(0) ?? '–'),
  ]);
  return table(['Figure', 'A frame', `In ${RELEASE}`, 'Ratio', 'Frames a second, slowed', `In ${RELEASE}`], rows);
}
