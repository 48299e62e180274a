#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Refusal } from '#sims/kernel/limits.ts';

const DEFAULT_PORT = 4321;
const HELP = `Past the Knee: an explorable book on reliability engineering

  past-the-knee [--port N] [--host [ADDRESS]]
      Serves the book on this machine alone, on port ${DEFAULT_PORT}.
      --host opens it to the network, for a classroom.

  past-the-knee run LINK... [--data FILE]...
      Prints one line of JSON for each link. A link is a whole address, just
      'overload#retries=3', or a lab scenario's .json file. --data gives a
      widget your own file. A refusal is {"error": ...} and exit status 2.

  past-the-knee export DIR [--base /path/] [--site https://example.org]
      Writes the site into a new or empty folder, for any static host.
      --site gives link previews the whole address of their picture.

  past-the-knee --help | --version`;

/** This file is a folder deeper when installed, under a `lib/` that has its own package.json. */
function packageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'CHANGELOG.md'))) folder = dirname(folder);
  return folder;
}

function builtSite(): string {
  const site = join(packageRoot(), 'dist');
  if (!existsSync(join(site, 'index.html'))) throw new Refusal('The site has not been built. Run npm run build.');
  return site;
}

async function runCommand(args: string[]): Promise<void> {
  const options = { data: { type: 'string', multiple: true } } as const;
  const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length === 0) throw new Refusal("Give at least one link, such as 'overload#retries=3'.");
  const { runLinks } = await import('./run.ts');
  process.exitCode = await runLinks(positionals, values.data ?? []);
}

async function exportCommand(args: string[]): Promise<void> {
  const options = { base: { type: 'string' }, site: { type: 'string' } } as const;
  const { positionals, values } = parseArgs({ args, options, allowPositionals: true });
  if (positionals.length !== 1) throw new Refusal('Name one folder to write the site into.');
  const { exportSite } = await import('./export.ts');
  const base = exportSite(builtSite(), positionals[0]!, values);
  console.log(`Wrote the book to ${positionals[0]}. Serve that folder at ${base}.`);
}

async function serveCommand(given: string[]): Promise<void> {
  const args = given.map((arg, index) =>
    arg === '--host' && (given[index + 1] ?? '-').startsWith('-') ? '--host=0.0.0.0' : arg,
  );
  const { values } = parseArgs({ args, options: { host: { type: 'string' }, port: { type: 'string' } } });
  const { host = '127.0.0.1', port = String(DEFAULT_PORT) } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new Refusal(`--port must be a number from 0 to 65535, and "${port}" is not.`);
  const { addressesOf, serve } = await import('./serve.ts');
  const server = await serve(builtSite(), { host, port: Number(port) });
  const addresses = addressesOf({ host, port: (server.address() as AddressInfo).port });
  console.log(`Past the Knee is at ${addresses.join(' and ')}\nPress Ctrl+C to stop.`);
}

async function main(args: string[]): Promise<void> {
  const [command = '', ...rest] = args;
  if (args.includes('--help') || args.includes('-h') || command === 'help') return console.log(HELP);
  if (command === '--version')
    return console.log(JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8')).version);
  if (command === 'run') return runCommand(rest);
  if (command === 'export') return exportCommand(rest);
  if (command === '' || command.startsWith('-')) return serveCommand(args);
  throw new Refusal(`There is no command called "${command}".`);
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may close the pipe early.
  if (error.code === 'EPIPE') process.exit();
  console.error(`The output could not be written: ${error.message}`);
  process.exit(2);
});
try {
  await main(process.argv.slice(2));
} catch (error) {
  // Node's own errors, such as an unknown option or a folder that cannot be written, have a code and a clear message.
  if (!(error instanceof Refusal) && !(error instanceof Error && 'code' in error)) throw error;
  console.error(`${error.message}\nSee past-the-knee --help.`);
  process.exitCode = 2;
}
