import { globSync } from 'node:fs';
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { fromRoot } from './scripts/lint/imports.js';
import { chainsFrom, noCircles } from './scripts/lint/no-circles.js';
import { rooms } from './scripts/lint/rooms.js';

const UNPORTABLE = 'random log log2 log10 log1p exp expm1 pow sin cos tan atan atan2 cbrt hypot'.split(' ');
const PORTABLE = 'This differs between browsers or runs. Use sims/kernel/portable.ts or sims/kernel/random.ts.';

const REACHED_BY_A_RUN = globSync(`${import.meta.dirname}/src/widgets/*/definition.ts`)
  .flatMap((definition) => [...chainsFrom(definition).keys()].map(fromRoot))
  .filter((file) => /^src\/(widgets|lab|topics)\//.test(file));

export default defineConfig(
  globalIgnores(['dist', 'lib', '.astro', '.tools', '.cache', 'test-results']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  astro.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    plugins: { book: { rules: { rooms, 'no-circles': noCircles } } },
    rules: {
      'book/no-circles': 'error',
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  { ignores: ['**/*.test.ts'], rules: { 'book/rooms': 'error' } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['{src,sims,scripts}/**/*.ts'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-module-boundary-types': 'error' },
  },
  {
    // A result must be the same in every browser. Views only draw, so they may use what they like.
    files: ['sims/**/*.ts', ...REACHED_BY_A_RUN],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'window', 'document', 'setTimeout', 'process'],
      'no-restricted-properties': [
        'error',
        ...UNPORTABLE.map((property) => ({ object: 'Math', property, message: PORTABLE })),
      ],
      'no-restricted-syntax': ['error', { selector: '[operator=/^\\*\\*/]', message: PORTABLE }],
    },
  },
);
