import { vitePreprocess } from '@astrojs/svelte';

// Building a template node by node is quicker than starting the HTML parser for each of a chart's many small ones.
export default { preprocess: vitePreprocess(), compilerOptions: { runes: true, fragments: 'tree' } };
