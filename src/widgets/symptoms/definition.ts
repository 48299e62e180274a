import { choice, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { SYMPTOMS, type Symptom, type SymptomName } from './symptoms.ts';

const titles = Object.entries(SYMPTOMS).map(([name, { title }]) => [name, title]);

const params = {
  symptom: choice({
    label: 'What the dashboards show',
    options: Object.fromEntries(titles) as Record<SymptomName, string>,
    default: 'backlog',
    hidden: true,
  }),
};

export type Params = ValuesOf<typeof params>;

export interface Result {
  chosen: Symptom;
  all: Record<SymptomName, Symptom>;
}

export default defineWidget({
  title: 'From symptom to cause',
  summary: 'Pick what your dashboards show, and get the likely cause, a check, the fix and its price.',
  version: 1,
  params,
  presets: {
    busy: { title: 'Flat out, with no errors', params: {} },
    idle: { title: 'Idle, and not answering', params: { symptom: 'threads' } },
  },
  assumptions: [
    'The graphs are sketches of a shape, with no scale. Each symptom’s link opens a model that produces it.',
    'The cause given is the likeliest among those in this book. A real incident may have another, or two at once, so confirm it first.',
  ],

  run: ({ symptom }): Result => ({ chosen: SYMPTOMS[symptom], all: SYMPTOMS }),

  finding: ({ chosen }) => `Most likely, ${chosen.cause}.`,

  metrics: { chapter: { label: 'Explained in chapter', unit: 'count', value: ({ chosen }) => chosen.chapter } },

  columns: { graph: { label: 'Graph', unit: 'count' }, shape: { label: 'Shape', unit: 'text' } },

  rows: ({ chosen }) => chosen.graphs.map(({ shape }, index) => ({ graph: index + 1, shape })),
});
