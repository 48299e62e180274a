import { formatCount, plural } from '#quantities/format.ts';
import { count, list, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';

/** From the customer down, each with the least number of layers at which it appears. */
const LAYERS = { Browser: 3, CDN: 7, Gateway: 4, Frontend: 2, Sidecar: 6, Backend: 1, Driver: 5, Pooler: 8 };
const ATTEMPT_MS = 100;
const RETRIES = { min: 0, max: 50, slider: { min: 0, max: 5, step: 1 } };

const params = {
  layers: count({ label: 'Layers', default: 3, min: 1, max: 8, slider: { min: 1, max: 5, step: 1 } }),
  retries: count({ ...RETRIES, label: 'Retries at each layer', default: 3, clears: 'except' }),
  except: list({
    label: 'Layers with a count of their own',
    hint: 'Layer 1 is nearest the customer.',
    fields: {
      layer: count({ label: 'Layer', default: 1, min: 1, max: 8 }),
      retries: count({ ...RETRIES, label: 'Retries', default: 0 }),
    },
    default: [],
    rowName: 'layer',
    maxRows: 8,
  }),
};

export type Params = ValuesOf<typeof params>;

export interface Result {
  layers: { layer: string; retries: number; received: number; sent: number }[];
  attempts: number;
  /** Between all the layers. */
  calls: number;
}

export default defineWidget({
  title: 'Retries multiply',
  summary: 'Each layer retries the one below, and one click grows into a tree of attempts on a failing database.',
  version: 1,
  params,
  presets: {
    once: { title: 'One retry at each of three layers', params: { retries: 1 } },
    thrice: { title: 'Three retries at each of three layers', params: {} },
    'one-layer': { title: 'Only the backend retries', params: { retries: 0, except: [{ layer: 3, retries: 3 }] } },
  },
  assumptions: [
    'The database fails every attempt, after 100 ms. This is the worst case: any success cuts the tree short.',
    'Every layer retries every failure at once, and waits as long as the layer below takes.',
    'Each layer makes one call to the next for each call that it receives. Fan-out would multiply the count again.',
  ],

  run(p): Result {
    let attempts = 1;
    const layers = Object.entries(LAYERS)
      .filter(([, appearsAt]) => appearsAt <= p.layers)
      .map(([layer], index) => {
        const { retries } = p.except.findLast((row) => row.layer === index + 1) ?? p;
        const received = attempts;
        attempts *= retries + 1;
        return { layer, retries, received, sent: attempts };
      });
    return { layers, attempts, calls: layers.reduce((sum, { sent }) => sum + sent, 0) };
  },

  finding({ layers, attempts, calls }) {
    const factors = layers.map(({ retries }) => retries + 1).join(' × ');
    const product = layers.length > 1 ? `${factors} = ${formatCount(attempts)}` : formatCount(attempts);
    if (attempts === 1) return 'No layer retries, so one click reaches the failing database once.';
    return `One click reaches the failing database ${product} times, and makes ${formatCount(calls)} calls in all.`;
  },

  metrics: {
    attempts: { label: 'Attempts on the database', unit: 'count', better: 'lower', value: (r) => r.attempts },
    calls: {
      label: 'Calls between all layers',
      unit: 'count',
      better: 'lower',
      value: (r) => r.calls,
    },
  },
  columns: {
    layer: { label: 'Layer', unit: 'text' },
    retries: { label: 'Retries', unit: 'count' },
    received: { label: 'Calls received', unit: 'count' },
    sent: { label: 'Calls sent', unit: 'count' },
  },
  rows: (r) => r.layers,
  notices: (_, p) =>
    p.except
      .filter(({ layer }) => layer > p.layers)
      .map(
        ({ layer }) => `The count for layer ${layer} is not used, because the stack has ${plural(p.layers, 'layer')}.`,
      ),
  playback: ({ attempts }) => ({
    durationMs: attempts * ATTEMPT_MS,
    watchMs: Math.min(9000, attempts * 600),
    stepMs: ATTEMPT_MS * Math.ceil(attempts / 300),
  }),
});
