// How long the installed command takes, from its start to its exit.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { median, range } from 'd3-array';
import { formatCount } from '#quantities/format.ts';
import { FORMATS } from './import-files.ts';
import { table } from './table.ts';

const ROUNDS = 3;
const COMMAND = resolve('lib/src/cli/main.js');
const FILES = { 'day.csv': 1440, 'year.csv': 525_600 };
const LINES = [
  '--help',
  'run nines',
  'run overload',
  'run health-checks',
  'run lab#preset=dynamodb-2015',
  'run drill#preset=slack-2021&debrief=on',
  ...Object.keys(FILES).map((name) => `run backtest --data ${name}`),
  'export site',
];

export function benchCommand(): string {
  const cwd = mkdtempSync(join(tmpdir(), 'past-the-knee-'));
  for (const [name, rows] of Object.entries(FILES)) writeFileSync(join(cwd, name), FORMATS['Plain CSV']!(rows));
  function tookMs(line: string): number {
    rmSync(join(cwd, 'site'), { recursive: true, force: true });
    const startMs = performance.now();
    execFileSync(process.execPath, [COMMAND, ...line.split(' ')], { cwd, env: {}, stdio: 'ignore' });
    return performance.now() - startMs;
  }
  const rows = LINES.map((line) => [`\`${line}\``, `${formatCount(median(range(ROUNDS), () => tookMs(line))!)} ms`]);
  rmSync(cwd, { recursive: true });
  return table(['`past-the-knee`', 'The wait'], rows);
}
