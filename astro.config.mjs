import mdx from '@astrojs/mdx';
import svelte from '@astrojs/svelte';
import { defineConfig } from 'astro/config';
import { finishSite } from './scripts/build/integration.ts';

// What many pages and views import is one file. As forty, it would put a chapter over its budget.
// The loader stays apart, so that a small script which only loads others need not wait for that file.
const codeSplitting = {
  groups: [
    { name: 'loader', test: /preload-helper/ },
    { name: 'shared', minShareCount: 9 },
  ],
};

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
    worker: { format: 'es' },
    environments: { client: { build: { rolldownOptions: { output: { codeSplitting } } } } },
    // An inlined script could not be moved to another base path, because the security policy holds its hash.
    build: { assetsInlineLimit: (file) => (file.endsWith('.css') ? undefined : false) },
    optimizeDeps: { include: ['d3-array', 'd3-dsv', 'd3-scale', 'd3-shape', 'valibot', 'yaml', 'uqr'] },
  },
});
