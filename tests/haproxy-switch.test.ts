// The check reads the file and opens no socket.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { listingsOf } from '#widgets/restore/listings.ts';
import { findServer, missingServer } from '../scripts/tools/debian.ts';

const haproxy = findServer('haproxy');
if (!haproxy && process.env.CI) throw new Error(missingServer('haproxy'));

test.skipIf(!haproxy)('HAProxy accepts the switch with no warning', () => {
  const folder = mkdtempSync(join(tmpdir(), 'haproxy-'));
  const backend = 'backend checkout\n  mode http\n  timeout connect 1s\n  timeout server 5s\n';
  writeFileSync(join(folder, 'haproxy.cfg'), `${listingsOf({ steps: [] })[1].code}\n${backend}`);
  const { status, stdout, stderr } = spawnSync(haproxy, ['-c', '-f', 'haproxy.cfg'], { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  expect(stdout + stderr).not.toMatch(/WARNING|ALERT/);
  expect(status).toBe(0);
});
