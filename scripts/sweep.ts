// `npm run sweep`: the checks that `npm test` makes on a sample, on all the rest.
import { runStages } from './tools/stages.ts';

await runStages([['Browsers', 'node', 'scripts/install-browsers.ts']], [['Build', 'astro', 'build']]);
process.env.SWEEP = '1';
await runStages([
  ['Unit sweep', 'vitest', 'related', '--run', 'tests/depth.ts'],
  ['Browser sweep', 'playwright', 'test', '--grep', '@sweep'],
]);
