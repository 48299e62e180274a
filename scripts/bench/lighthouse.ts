// Lighthouse is large and only this benchmark needs it, so it is fetched into .tools/ on first use.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { run } from '../tools/run.ts';
import { withSites } from './site.ts';

const VERSION = '13.8.0';
const PROGRAM = '.tools/lighthouse/node_modules/lighthouse/cli/index.js';
const DEBUG_PORT = 9333;
const RUNS = 5;
const TIMINGS = [
  'first-contentful-paint',
  'largest-contentful-paint',
  'total-blocking-time',
  'cumulative-layout-shift',
];
const PAGES = {
  'front page': '',
  'chapter 7': 'chapters/busy-and-serving-nobody/',
  'a shared link': 'w/overload/#b.queue=bounded&title=Checkout%20outage&note=The%20sale%20opened%20at%20minute%201',
};

interface Scores {
  categories: Record<string, { title: string; score: number }>;
  audits: Record<string, { displayValue?: string }>;
}

const performanceOf = ({ categories }: Scores): number => Math.round(100 * categories.performance!.score);

async function audit(address: string): Promise<Scores> {
  const options = [
    `--port=${DEBUG_PORT}`,
    '--output=json',
    '--quiet',
    '--no-enable-error-reporting',
    '--only-categories=performance,accessibility,best-practices,seo',
  ];
  const { stdout } = await promisify(execFile)(process.execPath, [PROGRAM, address, ...options], {
    maxBuffer: 1 << 28,
  });
  return JSON.parse(stdout);
}

/** Prints each page's median run. */
export function benchLighthouse(): Promise<string> {
  if (!existsSync(PROGRAM))
    run('npm', [
      'install',
      '--prefix',
      '.tools/lighthouse',
      '--ignore-scripts',
      '--no-audit',
      '--no-fund',
      `lighthouse@${VERSION}`,
    ]);
  return withSites(
    async (_, { now: address }) => {
      for (const [name, path] of Object.entries(PAGES)) {
        const reports: Scores[] = [];
        while (reports.length < RUNS) reports.push(await audit(address + path));
        reports.sort((a, b) => performanceOf(a) - performanceOf(b));
        const { categories, audits } = reports[Math.floor(RUNS / 2)]!;
        const scores = Object.values(categories).map(({ title, score }) => `${title} ${Math.round(score * 100)}`);
        const timings = TIMINGS.map((id) => `${id} ${audits[id]!.displayValue}`);
        console.log(`${name}: ${scores.join(', ')}\n  ${timings.join(', ')}`);
        console.log(`  performance in each run: ${reports.map(performanceOf).join(', ')}`);
      }
      return '';
    },
    [`--remote-debugging-port=${DEBUG_PORT}`],
  );
}
