import { meanOf } from '#sims/record/buckets.ts';
import { medianOf } from '#sims/record/median.ts';
import { defineWidget } from '#contract/widget.ts';
import { plural } from '#quantities/format.ts';
import { RECOVERED_MEANS } from '#topics/recovery.ts';
import { runSixQueues, type Row } from './model.ts';
import { params } from './params.ts';

const alwaysRecovers = (row: Row): boolean => row.recoveriesS.at(-1) !== null;
const isPrompt = (row: Row): boolean => (row.recoveriesS.at(-1) ?? Infinity) <= 10;

export default defineWidget({
  title: 'Six queues, one burst',
  summary:
    'The same arrivals meet six combinations of queue and retries, over several runs. Some recover at once, and some stay down.',
  version: 2,
  changes: { 2: 'Recovered now means about as good as before the burst, where a tenth of requests could still fail.' },
  params,
  presets: {
    experiment: { title: 'One fast worker', params: {} },
    'eight-workers': { title: 'Eight slower workers', params: { workers: 8 } },
  },
  assumptions: [
    'The server finishes 100 requests a second, with exponential work. The burst lasts from 1:00 to 1:30.',
    'Within a run, all six rows get the same random arrivals and the same cost for each request.',
    'A caller that times out resends at once. A refusal is not retried, and costs the server nothing.',
    RECOVERED_MEANS,
    'Each run stops at 5:00. It “stays down” if it is getting no better by then. Figures in the table are medians.',
  ],
  random: true,
  heavy: true,

  run: runSixQueues,

  finding({ rows }) {
    const prompt = rows.filter(isPrompt).length;
    const stuck = rows.filter((row) => row.runsDown > 0).length;
    const verb = (rowCount: number, one: string, many: string): string =>
      rowCount === 0 ? `none ${one}` : plural(rowCount, one, many);
    return `Of six rows on the same arrivals, ${verb(prompt, 'recovers', 'recover')} within 10 s in every run, ${verb(rows.length - prompt - stuck, 'takes', 'take')} longer, and ${verb(stuck, 'can', 'can')} stay down.`;
  },

  metrics: {
    rowsRecovering: {
      label: 'Rows that recover in every run',
      unit: 'count',
      better: 'higher',
      value: (r) => r.rows.filter(alwaysRecovers).length,
    },
    burstGoodput: {
      label: 'Goodput in the burst, mean of the rows',
      unit: '/s',
      better: 'higher',
      value: (r) => meanOf(r.rows.map((row) => row.burstGoodput)),
    },
  },

  columns: {
    row: { label: 'Row', unit: 'text' },
    burstGoodput: { label: 'Goodput in the burst', unit: '/s' },
    finalGoodput: { label: 'Goodput at the end', unit: '/s' },
    recoversAfterS: { label: 'Recovers after', unit: 's', ifNull: 'not by 5:00' },
    soonestS: { label: 'Soonest', unit: 's', ifNull: 'not by 5:00' },
    latestS: { label: 'Latest', unit: 's', ifNull: 'not by 5:00' },
    p99Ms: { label: 'p99 of requests that succeeded', unit: 'ms', ifNull: 'none' },
  },

  rows: ({ rows }) =>
    rows.map(({ name, burstGoodput, finalGoodput, recoveriesS, p99Ms }) => ({
      row: name,
      burstGoodput,
      finalGoodput,
      recoversAfterS: medianOf(recoveriesS),
      soonestS: recoveriesS[0]!,
      latestS: recoveriesS.at(-1)!,
      p99Ms,
    })),
});
