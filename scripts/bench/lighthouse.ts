// Lighthouse is large and only this benchmark needs it, so it is fetched into .tools/ on first use.
import { median } from 'd3-array';
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { run } from '../tools/run.ts';
import { RELEASE } from './release.ts';
import { withSites, type Both } from './site.ts';
import { table } from './table.ts';

const PACKAGE = 'lighthouse@13.8.0';
const FOLDER = '.tools/lighthouse';
const PROGRAM = `${FOLDER}/node_modules/lighthouse/cli/index.js`;
const DEBUG_PORT = 9333;
const RUNS = 5;
const OTHER_CATEGORIES = ['accessibility', 'best-practices', 'seo'];
const PAGES = {
  'Front page': '',
  'Chapter 7': 'chapters/busy-and-serving-nobody/',
  'A shared link': 'w/overload/#b.queue=bounded&title=Checkout%20outage&note=The%20sale%20opened%20at%20minute%201',
};

interface Report {
  categories: Record<string, { score: number }>;
  audits: Record<string, { numericValue: number }>;
}

async function audit(address: string, categories: string[]): Promise<Report> {
  const options = [`--port=${DEBUG_PORT}`, '--output=json', '--quiet', '--no-enable-error-reporting'];
  const args = [PROGRAM, address, ...options, `--only-categories=${categories.join()}`];
  const { stdout } = await promisify(execFile)(process.execPath, args, { maxBuffer: 1 << 28 });
  return JSON.parse(stdout);
}

const measured = (reports: Report[], id: string): number => median(reports, ({ audits }) => audits[id]!.numericValue)!;
const score = (reports: Report[], id: string): number =>
  Math.round(100 * median(reports, ({ categories }) => categories[id]!.score)!);

async function rowFor(name: string, addresses: Both<string>): Promise<(string | number)[]> {
  const [now, release]: [Report[], Report[]] = [[], []];
  while (now.length < RUNS) {
    now.push(await audit(addresses.now, ['performance']));
    release.push(await audit(addresses.release, ['performance']));
  }
  const others = [await audit(addresses.now, OTHER_CATEGORIES)];
  const [nowMs, releaseMs] = [measured(now, 'total-blocking-time'), measured(release, 'total-blocking-time')];
  return [
    name,
    `${nowMs.toFixed(0)} ms`,
    `${releaseMs.toFixed(0)} ms`,
    releaseMs > 0 ? (nowMs / releaseMs).toFixed(2) : '–',
    score(now, 'performance'),
    score(release, 'performance'),
    `${(measured(now, 'largest-contentful-paint') / 1000).toFixed(1)} s`,
    measured(now, 'cumulative-layout-shift').toFixed(3),
    OTHER_CATEGORIES.map((id) => score(others, id)).join(', '),
  ];
}

/** The two builds take turns, and each figure is a median. */
export function benchLighthouse(): Promise<string> {
  if (!existsSync(PROGRAM))
    run('npm', ['install', '--prefix', FOLDER, '--ignore-scripts', '--no-audit', '--no-fund', PACKAGE]);
  return withSites(
    async (_, { now, release }) => {
      const rows = [];
      for (const [name, path] of Object.entries(PAGES))
        rows.push(await rowFor(name, { now: now + path, release: release + path }));
      const compared = ['Blocking time', `In ${RELEASE}`, 'Ratio', 'Performance', `In ${RELEASE}`];
      return table(['Page', ...compared, 'Largest paint', 'Layout shift', 'Accessibility, best practices, SEO'], rows);
    },
    [`--remote-debugging-port=${DEBUG_PORT}`],
  );
}
