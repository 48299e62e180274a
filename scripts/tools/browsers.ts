// Finds the browsers that tests and benchmarks drive, and installs them where it can.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { run } from './run.ts';

const SHELL = 'chromium-headless-shell';

function onPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Undefined means Playwright's own download. */
export function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH ?? onPath(['chromium', 'chromium-browser', 'google-chrome']);
}

/** For tests. The shell is the same engine with no browser around it, and opens a page in less time. */
export function findHeadlessChromium(): string | undefined {
  return process.env.CHROMIUM_PATH ?? onPath([SHELL]) ?? findChromium();
}

export function findFirefox(): string | undefined {
  return process.env.FIREFOX_PATH ?? onPath(['firefox-esr']);
}

export function installBrowsers(): void {
  const hasAll = findChromium() && onPath([SHELL]) && findFirefox();
  if (!hasAll && process.getuid?.() === 0 && onPath(['apt-get'])) {
    const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const;
    spawnSync('apt-get', ['update', '-qq'], options);
    const packages = ['chromium', SHELL, 'firefox-esr', 'fonts-dejavu-core'];
    spawnSync('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...packages], options);
  }
  const missing = [...(findChromium() ? [] : ['chromium']), ...(findFirefox() ? [] : ['firefox'])];
  if (missing.length > 0) run('playwright', ['install', ...missing]);
}
