// The first release, built from this repository's history, to measure against.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../tools/run.ts';

export const RELEASE = 'a707baf';
const FOLDER = `.tools/release-${RELEASE}`;

export function builtRelease(): string {
  if (!existsSync(FOLDER)) {
    run('git', ['clone', '--quiet', '--no-checkout', '.', FOLDER]);
    run('git', ['-C', FOLDER, 'checkout', '--quiet', RELEASE]);
  }
  if (!existsSync(join(FOLDER, 'dist/index.html'))) run('npm', ['run', '--prefix', FOLDER, 'build']);
  return FOLDER;
}
