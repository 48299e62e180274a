// Installs the package as a user would, outside the checkout, and uses it.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runLink } from '#cli/run.ts';
import { readScenario } from '#lab/scenario/file.ts';
import { serve } from '#cli/serve.ts';
import { movedNumbers, readCorpus } from '../../scripts/record/corpus.ts';
import { sampleOf } from '../depth.ts';
import { expect, ready, test, WIDGETS } from './book.ts';

// An install from git builds the whole book.
test.describe.configure({ mode: 'default', timeout: 1_200_000 });

const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|command|config_local_prefix)|INIT_CWD)/.test(name),
  ),
);
const sh = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', maxBuffer: 1 << 28 });
const saved = sampleOf(WIDGETS).map((id) => readCorpus(id).findLast(({ link }) => link.includes('#preset=')));

const FLEET = {
  format: 'past-the-knee-lab',
  version: 1,
  load: 200,
  duration: '3min',
  runs: 1,
  services: [
    { name: 'api', workers: 20, work: '5ms', copies: 4, probes: 'on', autoscale: 'on' },
    { name: 'db', workers: 4, work: '40ms' },
  ],
  calls: [
    { from: 'callers', to: 'api', timeout: '2s', hedge: '500ms' },
    { from: 'api', to: 'db', timeout: '500ms', cache: 'on' },
  ],
  events: [{ kind: 'flush', service: 'db', from: '1min' }],
};

/** The working files as a repository of their own, so that building there leaves this dist/ alone. */
function copyCheckout(to) {
  for (const file of sh('.', 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
    .split('\0')
    .filter(Boolean))
    cpSync(file, join(to, file));
  sh(to, 'git', 'init', '-q');
  sh(to, 'git', 'add', '-A');
  sh(to, 'git', '-c', 'user.name=test', '-c', 'user.email=test@example.org', 'commit', '-qm', 'Copy');
}

const WAYS = {
  // Of the site and the library that `npm test` has just built.
  'a tarball'(folder) {
    const packed = sh('.', 'npm', 'pack', '--silent', '--ignore-scripts', '--pack-destination', folder);
    return join(folder, packed.trim().split('\n').at(-1));
  },
  'a git URL @sweep'(folder) {
    copyCheckout(join(folder, 'source'));
    return `git+file://${folder}/source`;
  },
};

for (const [way, specOf] of Object.entries(WAYS)) {
  test(`installed from ${way}, the book runs links, serves, exports and can be imported`, async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'past-the-knee-'));
    const project = join(folder, 'project');
    let server;
    try {
      mkdirSync(project);
      writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
      sh(project, 'npm', 'install', '--no-audit', '--no-fund', specOf(folder));
      const command = join(project, 'node_modules/.bin/past-the-knee');
      const failure = (...args) => spawnSync(command, args, { cwd: project, env, encoding: 'utf8' });

      expect(sh(project, command, '--help')).toContain('past-the-knee export DIR');
      const lines = sh(project, command, 'run', ...saved.map(({ link }) => link))
        .trim()
        .split('\n');
      expect(saved.flatMap(({ numbers }, index) => movedNumbers(numbers, JSON.parse(lines[index])))).toEqual([]);
      const backtest = sh(
        project,
        command,
        'run',
        'backtest#slo=99.9',
        '--data',
        resolve('tests/samples/plain-counts.csv'),
      );
      expect(JSON.parse(backtest).metrics.errors).toBe(149_400);
      writeFileSync(join(project, 'fleet.json'), JSON.stringify(FLEET));
      const fleet = JSON.parse(sh(project, command, 'run', 'fleet.json'));
      expect(fleet.notices).toEqual([]);
      expect(fleet.fingerprint).toBe((await runLink(`lab#${readScenario(JSON.stringify(FLEET))}`)).fingerprint);
      expect(failure('run', 'overload#load=1e9')).toMatchObject({
        status: 2,
        stdout: expect.stringContaining('"error"'),
      });

      server = spawn(command, ['--port', '0'], { cwd: project, env });
      const address = new URL(/http\S+/.exec(String((await once(server.stdout, 'data'))[0]))[0]);
      expect(address.hostname).toBe('127.0.0.1');
      await page.goto(`${address}w/overload#retries=0`);
      await ready(page.locator('figure'));
      expect(failure('--port', address.port).stderr).toContain('already in use');

      sh(project, command, 'export', 'site', '--base', '/intranet/book/', '--site', 'https://example.org');
      expect(failure('export', 'site').stderr).toContain('not empty');
      expect(readFileSync(join(project, 'site/w/nines/index.html'), 'utf8')).toContain(
        'https://example.org/intranet/book/previews/nines.png',
      );
      const host = await serve(join(project, 'site'), { host: '127.0.0.1', port: 0, base: '/intranet/book/' });
      await page.goto(`http://127.0.0.1:${host.address().port}/intranet/book/chapters/counting-nines/`);
      await ready(page.locator('figure').first());
      await page.goto('about:blank');
      host.close();

      writeFileSync(
        join(project, 'use.ts'),
        "import { meanLatencyMs } from 'past-the-knee/sims';\nconst ms: number = meanLatencyMs(50, 10, 1);\nconsole.log(String(ms));\n",
      );
      symlinkSync(resolve('node_modules/typescript'), join(project, 'node_modules/typescript'));
      sh(project, 'node', 'node_modules/typescript/bin/tsc', '--strict', '--module', 'nodenext', 'use.ts');
      expect(sh(project, 'node', 'use.js').trim()).toBe('20');
    } finally {
      server?.kill();
      rmSync(folder, { recursive: true, force: true });
    }
  });
}
