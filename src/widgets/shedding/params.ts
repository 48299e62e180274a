import { choice, percent, rate, type ValuesOf } from '#contract/params.ts';

export const params = {
  load: rate({
    label: 'Load',
    hint: 'The server can finish 100 a second on average.',
    default: 160,
    min: 10,
    max: 5000,
    slider: { min: 50, max: 400, step: 10 },
  }),
  policy: choice({
    label: 'Shed',
    options: { blind: 'Blindly', criticality: 'From the bottom' },
    default: 'criticality',
  }),
  tag: choice({
    label: 'The tag is',
    options: { passed: 'Passed on', lost: 'Lost' },
    default: 'passed',
    usedWhen: { param: 'policy', is: ['criticality'] },
  }),
  where: choice({ label: 'Decide', options: { early: 'At the door', late: 'Part-way' }, default: 'early' }),
  spent: percent({
    label: 'Work done before deciding',
    default: 30,
    min: 1,
    max: 99,
    slider: { min: 5, max: 90, step: 5 },
    usedWhen: { param: 'where', is: ['late'] },
  }),
};

export type Params = ValuesOf<typeof params>;
