import { defineConfig } from '@playwright/test';
import { findHeadlessChromium, findFirefox } from './scripts/tools/browsers.ts';

const port = Number(process.env.TEST_PORT ?? 4455);
const executablePath = findFirefox();
const firefox = {
  browserName: 'firefox',
  channel: executablePath && 'moz-firefox',
  launchOptions: { executablePath },
} as const;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  reporter: 'dot',
  // No test here measures speed; these only end one that hangs.
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: { baseURL: `http://127.0.0.1:${port}/some/path/`, actionTimeout: 45_000 },
  webServer: { command: `node tests/browser/server.ts ${port}`, port },
  projects: [
    { name: 'chromium', use: { browserName: 'chromium', launchOptions: { executablePath: findHeadlessChromium() } } },
    { name: 'firefox', testMatch: 'corpus.spec.ts', use: firefox },
    // A project's name tags each of its tests.
    { name: 'firefox @sweep', testIgnore: 'corpus.spec.ts', grep: /@firefox/, use: firefox },
  ],
});
