import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';
import { serve } from '#cli/serve.ts';
import { findChromium, installBrowsers } from '../tools/browsers.ts';
import { builtRelease } from './release.ts';

/** One of a thing for this checkout, and one for the release. */
export type Both<T> = Record<'now' | 'release', T>;

/** Serves dist/ and the release's, and opens Chromium. */
export async function withSites<T>(
  use: (browser: Browser, addresses: Both<string>) => Promise<T>,
  args: string[] = [],
): Promise<T> {
  installBrowsers();
  const folders = ['dist', join(builtRelease(), 'dist')];
  const servers = await Promise.all(folders.map((folder) => serve(folder, { host: '127.0.0.1', port: 0 })));
  const [now, release] = servers.map((server) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  try {
    return await use(browser, { now: now!, release: release! });
  } finally {
    await browser.close();
    for (const server of servers) server.close();
  }
}
