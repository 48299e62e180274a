import mdx from '@astrojs/mdx';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { finishSite } from './scripts/build/integration.ts';
import { keepScalesNumeric } from './scripts/build/numeric-scales.ts';
import { dropUnusedCurves } from './scripts/build/unused-curves.ts';

// Code that many entries share is one file. As forty small ones, it would put a chapter over its budget.
const PAGE_GROUPS = [
  // Apart, so that a small script which only loads others need not wait for the rest.
  { name: 'loader', test: /preload-helper/ },
  // Every figure's way into the lab reaches the lab's code and the simulator's parts, which no chapter loads.
  {
    name: 'shared',
    test: /^(?!.*\/(src\/lab\/|sims\/(fleet|scale|scenarios|parts|kernel\/(countdowns|deque|heap|simulation)|judge\/ledger|record\/(latency|histogram|caller-recorder)|math\/(autoscaling|scalability))))/,
    minShareCount: 9,
  },
];
const WORKER_GROUPS = [
  // Apart, since models that wire their own parts do without it.
  {
    name: 'system',
    test: /sims\/(scenarios\/system\/|record\/readings|parts\/routing\/parallel)/,
    minShareCount: 5,
  },
  // Apart, since a whole system does without it.
  { name: 'single', test: /sims\/(scenarios\/single-service|record\/(spans|resample))/, minShareCount: 5 },
  // Apart, since models of arithmetic do without it.
  {
    name: 'engine',
    test: /sims\/(parts(?!\/cache)|judge|scenarios|kernel\/(simulation|heap|deque)|record\/(?!buckets))/,
    minShareCount: 5,
  },
  { name: 'basics', minShareCount: 9 },
];

export default defineConfig({
  trailingSlash: 'always',
  compressHTML: true,
  devToolbar: { enabled: false },
  integrations: [svelte(), mdx(), finishSite()],
  markdown: { syntaxHighlight: 'prism' },
  security: {
    csp: {
      directives: ["default-src 'self'", "img-src 'self' data: blob:", "font-src 'self' data:", "base-uri 'none'"],
      scriptDirective: { resources: ["'self'", "'wasm-unsafe-eval'"] },
      styleDirective: {
        resources: [
          { resource: "'self'", kind: 'element' },
          { resource: "'unsafe-inline'", kind: 'attribute' },
        ],
      },
    },
  },
  vite: {
    plugins: [dropUnusedCurves(), keepScalesNumeric()],
    worker: {
      format: 'es',
      rolldownOptions: { output: { codeSplitting: { groups: WORKER_GROUPS, includeDependenciesRecursively: false } } },
    },
    environments: { client: { build: { rolldownOptions: { output: { codeSplitting: { groups: PAGE_GROUPS } } } } } },
    // An inlined script could not be moved to another base path, because the security policy holds its hash.
    build: { assetsInlineLimit: (file) => (file.endsWith('.css') ? undefined : false) },
    optimizeDeps: {
      include: [
        'd3-array',
        'd3-dsv',
        'd3-scale',
        'd3-shape',
        'fflate',
        'gifenc',
        'minisearch',
        'stemmer',
        'valibot',
        'yaml',
        'uqr',
      ],
    },
  },
});
