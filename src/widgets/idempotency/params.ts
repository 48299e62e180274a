import { choice, type ValuesOf } from '#contract/params.ts';

export const params = {
  fault: choice({
    label: 'What goes wrong',
    options: { none: 'Nothing', request: 'Request lost', response: 'Response lost', slow: 'Slow', error: 'Error 500' },
    default: 'response',
  }),
  key: choice({
    label: 'Idempotency key',
    options: { none: 'None', same: 'One per order', fresh: 'One per attempt' },
    default: 'none',
  }),
  again: choice({
    label: 'The retry',
    options: { same: 'Identical', changed: 'New amount', late: '25 hours later', never: 'None' },
    default: 'same',
  }),
};

export type Params = ValuesOf<typeof params>;
