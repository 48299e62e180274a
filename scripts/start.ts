// `npm start`: builds the book, then serves it with the same options as the installed command.
import { run } from './tools/run.ts';

run('astro', ['build']);
await import('#cli/main.ts');
