/// <reference types="vitest/config" />
import { sync } from 'astro';
import { getViteConfig } from 'astro/config';
import { normalizePath, type Plugin } from 'vite';

const SIMS = normalizePath(`${import.meta.dirname}/sims/`);
const readsContent = (code: string): boolean => code.includes('astro:content');

/** Loads content/ when a test first asks for it, into the folder where a Vite server looks for it. */
function contentOnDemand(): Plugin {
  let synced: Promise<void> | undefined;
  return {
    name: 'content-on-demand',
    // A file that came from Vitest's cache would not pass through `transform`, and would see old content.
    configureVitest({ defineCacheKeyGenerator }) {
      defineCacheKeyGenerator(({ sourceCode }) => (readsContent(sourceCode) ? false : undefined));
    },
    async transform(code) {
      if (readsContent(code)) await (synced ??= sync({ cacheDir: '.astro', logLevel: 'error' }));
    },
  };
}

export default getViteConfig({
  plugins: [contentOnDemand()],
  test: {
    include: ['{src,sims,scripts,tests}/**/*.test.ts'],
    // No test here measures speed; this only ends one that hangs.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    isolate: false,
    // Node runs the simulator itself. Vitest would put a getter in front of each import, in the hottest loops too.
    server: { deps: { external: [new RegExp(`^${RegExp.escape(SIMS)}(?!.*\\.test\\.ts)`)] } },
    // The default leaves a core idle.
    maxWorkers: '100%',
    reporters: ['dot'],
    // Exported pictures read the stylesheets as text.
    css: { include: [/\?raw/] },
    expect: { requireAssertions: true },
  },
});
