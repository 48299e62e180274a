import { run } from './tools/run.ts';

run('astro', ['build']);
