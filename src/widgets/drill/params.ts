import { choice, list, toggle, type ValuesOf } from '#contract/params.ts';
import { SCRIPT_MOMENT } from '#topics/fault-script.ts';
import { MOST_DECISIONS } from './rules.ts';
import { ACTIONS, INCIDENTS } from './words.ts';

export const params = {
  incident: choice({ label: 'Incident', options: INCIDENTS, default: 'tuesday' }),
  actions: list({
    label: 'Decisions',
    rowName: 'decision',
    fields: { at: SCRIPT_MOMENT, action: choice({ label: 'Action', options: ACTIONS, default: 'restart' }) },
    default: [
      { at: 70_000, action: 'workers' },
      { at: 120_000, action: 'retries' },
      { at: 150_000, action: 'bound' },
    ],
    maxRows: MOST_DECISIONS,
  }),
  debrief: toggle({ label: 'Debrief', hint: 'Turn it off to keep the cause and the costs hidden.', default: true }),
};

export type DrillParams = ValuesOf<typeof params>;
