// `npm test`: every kind of check, once, cheapest first. scripts/sweep.ts makes in full those that this samples.
import { runStages } from './tools/stages.ts';

await runStages(
  [
    ['Format', 'prettier', '--check', '--log-level', 'warn', '.'],
    ['Lint', 'eslint', '--max-warnings', '0', '.'],
    ['Unused code', 'knip'],
    ['Types: Svelte', 'svelte-check', '--fail-on-warnings'],
    ['Unit tests', 'vitest', 'run'],
  ],
  [
    ['Types: Astro', 'astro', 'check'],
    ['Build', 'node', 'scripts/package.ts'],
    ['Browsers', 'node', 'scripts/install-browsers.ts'],
    ['Browser tests', 'playwright', 'test', '--grep-invert', '@sweep'],
  ],
);
