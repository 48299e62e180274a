// @ts-check
import { existsSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { fromRoot, importedFile, onEachImport } from './imports.js';

/** @type {Map<string, string[]>} */
const known = new Map();

/** @type {(file: string) => string[]} */
function importsOf(file) {
  if (!known.has(file)) {
    const { importedFiles } = ts.preProcessFile(existsSync(file) ? readFileSync(file, 'utf8') : '');
    known.set(
      file,
      importedFiles.flatMap(({ fileName }) => importedFile(fileName, file) ?? []),
    );
  }
  return known.get(file) ?? [];
}

/** @type {(start: string) => Map<string, string[]>} Each file that `start` leads to, by the shortest chain of imports. */
export function chainsFrom(start) {
  const chains = new Map([[start, [start]]]);
  for (const [file, path] of chains)
    for (const next of importsOf(file)) if (!chains.has(next)) chains.set(next, [...path, next]);
  return chains;
}

/** @type {import('eslint').Rule.RuleModule} No file leads back to itself, even through types alone. */
export const noCircles = {
  create: (context) =>
    onEachImport(context.filename, (node, target) => {
      const circle = target && chainsFrom(target).get(context.filename);
      if (circle) context.report({ node, message: `A circle of imports: ${circle.map(fromRoot).join(' → ')}.` });
    }),
};
