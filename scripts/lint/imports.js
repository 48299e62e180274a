// @ts-check
import { dirname, join, relative, resolve, sep } from 'node:path';

const ROOT = resolve(import.meta.dirname, '../..');

/** @type {(file: string) => string} */
export const fromRoot = (file) => relative(ROOT, file).replaceAll(sep, '/');

/** @type {(specifier: string, file: string) => string | null} The project's file that is meant; null for a package. */
export function importedFile(specifier, file) {
  const path = specifier.replace(/\?.*/, '');
  if (path.startsWith('.')) return resolve(dirname(file), path);
  if (!path.startsWith('#')) return null;
  return join(ROOT, /^#(sims|tests)\//.test(path) ? '' : 'src', path.slice(1));
}

/**
 * @param {string} file
 * @param {(node: import('estree').Node, target: string | null, specifier: string) => void} check
 * @returns {import('eslint').Rule.RuleListener}
 */
export function onEachImport(file, check) {
  /** @param {{ source?: import('estree').Expression | null }} statement */
  function visit({ source }) {
    if (source?.type === 'Literal' && typeof source.value === 'string')
      check(source, importedFile(source.value, file), source.value);
  }
  return {
    ImportDeclaration: visit,
    ImportExpression: visit,
    ExportNamedDeclaration: visit,
    ExportAllDeclaration: visit,
  };
}
