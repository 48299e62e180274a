import { SECOND_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatNumber, formatPercent } from '#quantities/format.ts';
import { DURATION_MS, runThrottle } from './model.ts';
import { params } from './params.ts';

export default defineWidget({
  title: 'Refusing at the client',
  summary:
    'Saying no costs a backend something. A client that throttles itself moves the refusals to where they are free.',
  version: 2,
  changes: {
    2: 'The backend’s time spent refusing now includes refusals that came after the caller had given up.',
  },
  params,
  presets: {
    google: { title: 'K = 2', params: {} },
    off: { title: 'No throttle', params: { k: Infinity } },
    strict: { title: 'K = 1.1', params: { k: 1.1 } },
  },
  assumptions: [
    'The backend has four workers and 40 ms of exponential work a request, so it can serve 100 a second.',
    'It admits 20 requests at a time. The rest are refused by the same workers, at a fixed cost each.',
    'Demand is 80 a second for 20 s and then jumps. Callers wait 1 s and never retry.',
    'One client sends everything. It counts a call when the call ends, and a timeout as not accepted.',
    'Rates are means over the last quarter of the time since the jump.',
  ],
  random: true,

  run: runThrottle,

  finding({ last: { asked, throttled, refused, late, served, time } }) {
    const client = throttled > 0 ? `${formatPercent(100 * (throttled / asked), 2)} of calls` : 'nothing';
    const ofTime = (share: number): string => `${Math.min(100, Math.round(100 * share))}%`;
    const overdue = time.late >= 0.05 ? ` and ${ofTime(time.late)} answering too late` : '';
    const unheard = late > refused && !overdue ? ', too late to be heard' : '';
    const serves = served > 0 ? `serves ${formatNumber(served, 2)} a second` : 'serves nobody';
    return `After three minutes the client refuses ${client}. The backend spends ${ofTime(time.refused)} of its time saying no${unheard}${overdue}, and ${serves}.`;
  },

  metrics: {
    goodput: { label: 'Served in time', unit: '/s', better: 'higher', value: (r) => r.last.served },
    throttled: { label: 'Refused by the client', unit: '/s', value: (r) => r.last.throttled },
    refused: { label: 'Refused by the backend', unit: '/s', better: 'lower', value: (r) => r.last.refused },
    refusingPercent: {
      label: 'Backend’s time spent refusing',
      unit: '%',
      better: 'lower',
      value: (r) => 100 * r.last.time.refused,
    },
  },

  columns: {
    at: { label: 'At', unit: 's' },
    throttled: { label: 'Refused by the client', unit: '/s' },
    refused: { label: 'Refused by the backend', unit: '/s' },
    late: { label: 'Timed out', unit: '/s' },
    served: { label: 'Served in time', unit: '/s' },
  },

  rows: ({ flows }) =>
    flows
      .map(({ time, ...flow }, index) => ({ at: ((index + 1) * DURATION_MS) / flows.length / SECOND_MS, ...flow }))
      .filter((_, index) => index % 10 === 9),

  playback: () => ({ durationMs: DURATION_MS, watchMs: 25 * SECOND_MS }),
});
