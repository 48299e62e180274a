import type { AddressInfo } from 'node:net';
import { chromium, type Browser } from 'playwright-core';
import { existsSync } from 'node:fs';
import { serve } from '#cli/serve.ts';
import { findChromium, installBrowsers } from '../tools/browsers.ts';

/** Serves dist/, building it first if there is none, and opens Chromium. */
export async function withSite(
  use: (browser: Browser, address: string) => Promise<void>,
  args: string[] = [],
): Promise<void> {
  if (!existsSync('dist/index.html')) await import('../build.ts');
  installBrowsers();
  const server = await serve('dist', { host: '127.0.0.1', port: 0 });
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    await use(browser, `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  } finally {
    await browser.close();
    server.close();
  }
}
