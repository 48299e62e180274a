// Left alone, the bundler makes some sixty small files for a chapter, and small files compress badly.
// These groups join what nearly every figure loads anyway. Each also takes in whatever its members import.
import type { Plugin } from 'vite';
import { byChapter } from './chapter-chunks.ts';

const CHARTS = 'Canvas|Label|XAxis|YAxis|Handle|Playhead|Mark|Key|Tap|scale|paths';

export const PAGE_CHUNKS = {
  groups: [
    // First, so that a small script which only loads others later does not pull in the frame.
    { name: 'loader', test: /preload-helper/ },
    {
      name: 'frame',
      test: new RegExp(
        `src/(figure/ChapterFigure|book/prose/(DragNumber|LiveListings)|charts/(${CHARTS}))\\.(svelte|ts)$|@astrojs/svelte/dist/client`,
      ),
    },
    { name: 'load-chart', test: /src\/charts\/(LoadTimeline|LoadAreas)\.svelte$/ },
    byChapter(),
  ],
};

export const WORKER_CHUNKS = {
  groups: [
    {
      name: 'basics',
      test: /src\/contract\/(format|widget)\.ts$|sims\/(kernel\/(limits|random|distributions)|math\/(decimal|time))\.ts$/,
    },
    { name: 'engine', test: /sims\/(kernel\/simulation|parts\/\w+\/(arrivals|work|retry|faults|timeout|pool))\.ts$/ },
    { name: 'recorders', test: /sims\/record\/(buckets|histogram|request-recorder|recovery|fate)\.ts$/ },
    { name: 'single-service', test: /sims\/scenarios\/single-service\.ts$/ },
    byChapter(),
  ],
};

/** Lets an entry share a file with others. Astro overrides this option if it is set in the configuration. */
export function allowJoinedEntries(): Plugin {
  return {
    name: 'allow-joined-entries',
    applyToEnvironment: ({ name }) => name === 'client',
    options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
  };
}
