// Writes the service worker, with the list of every file in this version of the book. It must be the last step.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Rolldown } from 'vite';
import { stampOf, WORKER_FILE, type BookFile, type Manifest } from '#offline/protocol.ts';
import { filesIn } from '#cli/site-files.ts';

/** Some hosts serve the 404 page only as an error. Dot files are left out too, since most hosts hide them. */
const NOT_SAVED = ['404.html', WORKER_FILE];
const OLD_STAMP = new RegExp(stampOf('\\w+'));

const digestOf = (content: Buffer | string): string => createHash('sha256').update(content).digest('hex');

async function bundleWorker(): Promise<string> {
  const entry = resolve(import.meta.dirname, '../../src/offline/service-worker.ts');
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'warn',
    build: { write: false, lib: { entry, formats: ['iife'], name: 'worker' } },
  })) as Rolldown.RolldownOutput[];
  return bundle!.output[0].code;
}

export async function writeServiceWorker(site: string): Promise<void> {
  const code = await bundleWorker();
  const contents = filesIn(site)
    .filter((name) => !NOT_SAVED.includes(name) && !name.startsWith('.'))
    .map((name) => ({ name, content: readFileSync(join(site, name)) }));
  const version = digestOf(code + contents.map(({ name, content }) => name + digestOf(content)).join()).slice(0, 16);

  const files = contents.map(({ name, content }): BookFile => {
    if (!name.endsWith('.html')) return { path: name, bytes: content.length, digest: digestOf(content) };
    const page = content.toString().replace(OLD_STAMP, '');
    if (!page.includes('</head>')) throw new Error(`${name} has no head in which to note the book's version.`);
    writeFileSync(join(site, name), page.replace('</head>', `${stampOf(version)}</head>`));
    return { path: name.replace(/index\.html$/, ''), bytes: content.length };
  });
  const manifest: Manifest = { version, files };
  writeFileSync(join(site, WORKER_FILE), `const MANIFEST = ${JSON.stringify(manifest)};\n${code}`);
}
