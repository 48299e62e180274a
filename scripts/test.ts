// `npm test`: every kind of check, once, cheapest first. scripts/sweep.ts repeats the browser's on every page.
import { runStages } from './tools/stages.ts';

await runStages(
  [
    ['Format', 'prettier', '--check', '--log-level', 'warn', '.'],
    ['Lint', 'eslint', '--max-warnings', '0', '.'],
    ['Unused code', 'knip'],
    ['Types: Svelte', 'svelte-check', '--fail-on-warnings'],
  ],
  [
    ['Types: Astro', 'astro', 'check'],
    ['Build', 'node', 'scripts/package.ts'],
    ['Browsers', 'node', 'scripts/install-browsers.ts'],
  ],
);
await runStages([
  ['Unit tests', 'vitest', 'run'],
  ['Browser tests', 'playwright', 'test', '--grep-invert', '@sweep'],
]);
