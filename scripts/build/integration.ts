import type { AstroIntegration } from 'astro';
import { fileURLToPath } from 'node:url';
import { brokenLinks } from './check-links.ts';
import { giveHeadStart } from './head-start.ts';
import { writeServiceWorker } from './offline.ts';
import { relocate, STAND_IN_BASE } from './relocate.ts';
import { writeSearchIndex } from './search-index.ts';

/** Makes Astro's output a book that works under any path, can be searched and can be saved for offline use. */
export function finishSite(): AstroIntegration {
  return {
    name: 'finish-site',
    hooks: {
      'astro:config:setup': ({ command, updateConfig }) => {
        if (command !== 'build') return;
        // Any other value, left in the shell, would ship Svelte's development code.
        process.env.NODE_ENV = 'production';
        updateConfig({ base: STAND_IN_BASE });
      },
      'astro:build:done': async ({ dir }) => {
        const site = fileURLToPath(dir);
        relocate(site);
        giveHeadStart(site);
        const broken = brokenLinks(site);
        if (broken.length > 0) throw new Error(`Broken links:\n${broken.join('\n')}`);
        await writeSearchIndex(site);
        await writeServiceWorker(site);
      },
    },
  };
}
