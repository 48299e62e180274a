import type { Plugin } from 'vite';

const CLASS = /^function (\w+)(\(.*\) \{\n(?: .*\n)*\})\s+\1\.prototype = (\{\n(?:(?: .*)?\n)*?\});/gm;

/** d3-shape writes to each curve's prototype, so a bundler keeps all twenty. This says that making one has no effect. */
export function dropUnusedCurves(): Plugin {
  return {
    name: 'drop-unused-curves',
    apply: 'build',
    transform: {
      filter: { id: /d3-shape\.mjs$/ },
      handler: (code) =>
        code
          .replace(CLASS, 'const $1 = /* @__PURE__ */ Object.assign(function $2, { prototype: $3 });')
          .replaceAll('(function custom(', '/* @__PURE__ */ $&'),
    },
  };
}
