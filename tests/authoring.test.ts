// Builds the whole widget that docs/authoring.md prints.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { cardOf } from '#contract/card.ts';
import { readLink } from '#link/link.ts';
import { evaluate } from '#run/evaluate.ts';
import { expectSound } from './sound.ts';

// Inside the package, where its imports resolve.
const FOLDER = resolve('.cache/queue-wait');

test('the minimal widget is under 80 lines, and runs, compares and draws', async () => {
  const blocks = readFileSync('docs/authoring.md', 'utf8').matchAll(
    /```\w+\n(?:\/\/|<!--) (definition\.ts|View\.svelte).*?\n(.*?)```/gs,
  );
  const files = [...blocks].map(([, name, code]) => ({ name, code }));
  expect(files.map(({ name }) => name)).toEqual(['definition.ts', 'View.svelte']);
  expect(files.flatMap(({ code }) => code.split('\n')).length).toBeLessThan(80);
  mkdirSync(FOLDER, { recursive: true });
  for (const { name, code } of files) writeFileSync(resolve(FOLDER, name), code);
  const [widget, View] = await Promise.all(
    files.map(async ({ name }) => (await import(resolve(FOLDER, name))).default),
  );

  const { setting, notices } = readLink(cardOf('queue-wait', widget), 'busy=95&b.work=20ms');
  const { a, b } = await evaluate(widget, setting);
  expect(notices).toEqual([]);
  expect([a.finding, b.metrics.latencyMs]).toEqual(['At 95% busy, a request takes 200 ms on average.', 400]);
  expectSound({ View }, a, b);
});
