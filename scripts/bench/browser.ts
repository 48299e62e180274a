// How each widget's first chapter figure feels in Chromium.
import { median } from 'd3-array';
import type { CDPSession, Locator, Page } from 'playwright-core';
import { filesIn } from '#cli/site-files.ts';
import { framesPerSecond, nudgeControl, startTally } from './probes.ts';
import { withSite } from './site.ts';

interface Play {
  fps: number;
  mainThreadMsPerFrame: number;
}

interface Feel {
  widget: string;
  responseMs: number | null;
  play: Play | null;
  playSlowed: Play | null;
  longestDragTaskMs: number | null;
}

const CPU_SLOWDOWN = 4;
const QUIET_MS = 1000;
const PLAY_MS = 1500;

/** The time that the page's main thread has spent so far. */
async function spentMs(tools: CDPSession, on: 'Script' | 'Task'): Promise<number> {
  const { metrics } = await tools.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === `${on}Duration`)!.value;
}

async function whenReady(figure: Locator): Promise<void> {
  await figure.evaluate((element) => element.scrollIntoView());
  await figure.and(figure.page().locator('[data-state=ready]')).waitFor({ timeout: 120_000 });
}

async function playFor(figure: Locator, tools: CDPSession, slowdown: number): Promise<Play | null> {
  const play = figure.locator('.transport .play');
  if ((await play.count()) === 0) return null;
  await figure.getByLabel('Playhead').press('Home');
  await tools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  await play.click();
  await figure.page().evaluate(framesPerSecond, 300);
  const beforeMs = await spentMs(tools, 'Task');
  const fps = await figure.page().evaluate(framesPerSecond, PLAY_MS);
  const mainThreadMsPerFrame = ((await spentMs(tools, 'Task')) - beforeMs) / ((fps * PLAY_MS) / 1000);
  await tools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await figure.getByLabel('Playhead').press('End');
  return { fps, mainThreadMsPerFrame };
}

/** 0 means that no task reached 50 ms. */
async function longestTaskWhileDragging(figure: Locator, page: Page): Promise<number | null> {
  const slider = figure.locator(':is(.controls, .panel) input[type=range]').first();
  if ((await slider.count()) === 0) return null;
  await slider.hover();
  const { x, y, width, height } = (await slider.boundingBox())!;
  await page.evaluate(() => (window.tally.longestTaskMs = 0));
  await page.mouse.down();
  for (const part of [0.2, 0.7]) await page.mouse.move(x + width * part, y + height / 2, { steps: 20 });
  await page.mouse.up();
  await whenReady(figure);
  return page.evaluate(() => window.tally.longestTaskMs);
}

async function scriptMsWhileIdle(page: Page, tools: CDPSession): Promise<number> {
  await page.waitForTimeout(QUIET_MS);
  const before = await spentMs(tools, 'Script');
  await page.waitForTimeout(QUIET_MS);
  return (await spentMs(tools, 'Script')) - before;
}

export function benchBrowser(): Promise<void> {
  return withSite(async (browser, address) => {
    const feels = new Map<string, Feel>();
    for (const file of filesIn('dist').filter((name) => /^(chapters|cases)\/.*index\.html$/.test(name))) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
      const tools = await page.context().newCDPSession(page);
      await tools.send('Performance.enable');
      const path = file.replace('index.html', '');
      await page.goto(address + path, { waitUntil: 'networkidle' });
      await page.evaluate(startTally);
      const figures = await page.locator('figure[data-widget]').all();
      for (const figure of figures) await whenReady(figure);
      const shift = await page.evaluate(() => window.tally.shift);
      console.log(
        `${path}: layout shift ${shift.toFixed(4)}, script while paused ${(await scriptMsWhileIdle(page, tools)).toFixed(1)} ms a second`,
      );

      for (const figure of figures) {
        const widget = (await figure.getAttribute('data-widget'))!;
        if (feels.get(widget)?.responseMs) continue;
        await whenReady(figure);
        const [play, playSlowed] = [await playFor(figure, tools, 1), await playFor(figure, tools, CPU_SLOWDOWN)];
        const responseMs = median(await figure.evaluate(nudgeControl, 5)) ?? null;
        feels.set(widget, {
          widget,
          responseMs,
          play,
          playSlowed,
          longestDragTaskMs: await longestTaskWhileDragging(figure, page),
        });
      }
      await page.close();
    }

    const show = (value: number | null): string => value?.toFixed(0) ?? '–';
    const showPlay = (play: Play | null): string =>
      play ? `${show(play.fps)} (${play.mainThreadMsPerFrame.toFixed(1)} ms)` : '–';
    console.log(
      `\n| Widget | Control to picture (ms) | Frames a second | With the CPU slowed ${CPU_SLOWDOWN} times | Longest task while dragging (ms) |\n| --- | ---: | ---: | ---: | ---: |`,
    );
    for (const feel of [...feels.values()].sort((a, b) => (b.responseMs ?? 0) - (a.responseMs ?? 0))) {
      console.log(
        `| \`${feel.widget}\` | ${show(feel.responseMs)} | ${showPlay(feel.play)} | ${showPlay(feel.playSlowed)} | ${feel.longestDragTaskMs === 0 ? 'under 50' : show(feel.longestDragTaskMs)} |`,
      );
    }
  });
}
