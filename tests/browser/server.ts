// Every browser test runs on the built site, under a base path.
import { serve } from '#cli/serve.ts';

await serve('dist', { host: '127.0.0.1', port: Number(process.argv[2]), base: '/some/path/' });
