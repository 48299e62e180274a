// `npm run bench` runs every benchmark, or the named ones. With --write it puts the tables into the docs.
import { readFileSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

const PAGES = ['docs/performance.md', 'docs/real-size.md'];
/** Each returns Markdown. */
const PARTS: Record<string, () => Promise<string>> = {
  engine: async () => (await import('./engine.ts')).benchEngine(),
  lab: async () => (await import('./lab.ts')).benchLab(),
  picture: async () => (await import('./first-picture.ts')).benchFirstPicture(),
  drill: async () => (await import('./drill.ts')).benchDrill(),
  agreement: async () => (await import('./agreement.ts')).benchAgreement(),
  import: async () => (await import('./import.ts')).benchImport(),
  evidence: async () => (await import('./evidence.ts')).benchEvidence(),
  waits: async () => (await import('./waits.ts')).benchWaits(),
  command: async () => (await import('./command.ts')).benchCommand(),
  playback: async () => (await import('./playback.ts')).benchPlayback(),
  controls: async () => (await import('./controls.ts')).benchControls(),
  lighthouse: async () => (await import('./lighthouse.ts')).benchLighthouse(),
};

const { values, positionals } = parseArgs({ options: { write: { type: 'boolean' } }, allowPositionals: true });
const asked = positionals.length > 0 ? positionals : Object.keys(PARTS);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark called "${unknown}". There are: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

const machine = `Measured on ${cpus().length} cores (${cpus()[0]?.model}) with Node ${process.versions.node}.`;
for (const name of asked) {
  const results = `${await PARTS[name]!()}\n\n${machine}`;
  console.log(`\n## ${name}\n\n${results}`);
  const place = new RegExp(`(?<=<!-- bench ${name} -->).*?(?=<!-- end -->)`, 's');
  for (const page of values.write ? PAGES : [])
    writeFileSync(
      page,
      readFileSync(page, 'utf8').replace(place, () => `\n\n${results}\n\n`),
    );
}
