// @ts-check
import { fromRoot, onEachImport } from './imports.js';

/** From the bottom up. A room imports only those on earlier floors. */
const FLOORS = [
  ['sims', 'styles'],
  ['quantities'],
  ['contract'],
  ['charts', 'controls', 'importers', 'topics'],
  ['link'],
  ['lab'],
  ['widgets'],
  ['run'],
  ['figure', 'cli'],
  ['book', 'drill', 'offline', 'progress', 'workbench'],
  ['questions'],
  ['gallery', 'outages', 'results', 'wayfinding'],
  ['teach'],
  ['pages'],
];
/** These also run in a worker or on the command line. */
const WITHOUT_DOM = ['link', 'run', 'cli', 'importers', 'topics'];
const NEEDS_DOM = ['controls', 'styles'];

/** @type {(file: string) => { room: string; widget?: string } | null} Null outside the product's rooms. */
function placeOf(file) {
  const [top, room = '', folder] = fromRoot(file).split('/');
  if (top === 'sims') return { room: top };
  return top === 'src' && folder ? { room, widget: room === 'widgets' ? folder : undefined } : null;
}

/** @type {(room: string) => number} */
const floorOf = (room) => FLOORS.findIndex((rooms) => rooms.includes(room));

/** @type {(file: string, target: string | null, specifier: string) => string | false} */
function faultOf(file, target, specifier) {
  const [from, to] = [placeOf(file), target && placeOf(target)];
  if (!from) return false;
  if (!to) return from.room === 'sims' && 'sims imports only itself.';
  if (from.room === to.room && from.widget !== to.widget)
    return 'Widgets never import each other. Move the shared piece to charts, topics or sims.';
  if (from.room === to.room) return specifier.startsWith('#') && 'Inside a room, import by a relative path.';
  if (floorOf(to.room) >= floorOf(from.room) || (WITHOUT_DOM.includes(from.room) && NEEDS_DOM.includes(to.room)))
    return `${from.room} may not import ${to.room}.`;
  return specifier.startsWith('.') && `Import another room as #${to.room}/….`;
}

/** @type {import('eslint').Rule.RuleModule} Imports run one way between rooms. */
export const rooms = {
  create(context) {
    const room = placeOf(context.filename)?.room;
    if (room && floorOf(room) < 0) {
      const message = `The room "${room}" has no floor in scripts/lint/rooms.js.`;
      return { Program: (node) => context.report({ node, message }) };
    }
    return onEachImport(context.filename, (node, target, specifier) => {
      const message = faultOf(context.filename, target, specifier);
      if (message) context.report({ node, message });
    });
  },
};
