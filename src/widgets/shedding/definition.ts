import { SECOND_MS } from '#sims/math/time.ts';
import { sumOf } from '#sims/record/buckets.ts';
import { medianOf } from '#sims/record/median.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatNumber, formatPercent } from '#quantities/format.ts';
import { runShedding, SHOWN_MS, type Result } from './model.ts';
import { params } from './params.ts';

const percentServed = ({ asked, served }: Result['levels'][number]): number =>
  asked > 0 ? 100 * (served / asked) : 100;
const goodputOf = ({ levels }: Result): number => sumOf(levels.map(({ served }) => served));
const wastedPercentOf = ({ time }: Result): number => Math.min(100, 100 * (time.refused + time.late));

export default defineWidget({
  title: 'Choosing whom to refuse',
  summary:
    'Four kinds of traffic overload one server. It sheds blindly or from the bottom, early or late, with the tag or without.',
  version: 1,
  params,
  presets: {
    criticality: { title: 'From the bottom', params: {} },
    blind: { title: 'Blindly', params: { policy: 'blind' } },
    late: { title: 'Deciding late', params: { where: 'late' } },
    lost: { title: 'The tag is lost', params: { tag: 'lost' } },
  },
  assumptions: [
    'Four workers take 40 ms a request on average, whatever its level. Callers wait 2 s and never retry.',
    'Traffic is 15% payments, 35% browsing, 25% batch reports and 25% prefetching.',
    'The server holds 40 requests. The four levels may fill 100%, 80%, 60% and 40% of that; these shares are the book’s own.',
    'A request that has lost its tag is taken for CRITICAL.',
    'Refusing at the door is free. Figures cover a minute of steady load, and the scene shows six seconds of it.',
  ],
  random: true,

  run: runShedding,

  finding(result) {
    const [pay, , , prefetch] = result.levels
      .map(percentServed)
      .map((share) => formatPercent(share, share > 10 && share < 90 ? 2 : 1));
    const wasted = Math.round(wastedPercentOf(result));
    const waste = wasted > 0 ? ` It spends ${wasted}% of its time on requests that it does not serve.` : '';
    return `The server answers ${formatNumber(goodputOf(result), 2)} a second in time: ${pay} of payments, and ${prefetch} of prefetches.${waste}`;
  },

  metrics: {
    payServed: { label: 'Payments served', unit: '%', better: 'higher', value: (r) => percentServed(r.levels[0]!) },
    goodput: { label: 'Served in time', unit: '/s', better: 'higher', value: goodputOf },
    wastedPercent: {
      label: 'Time spent on requests not served',
      unit: '%',
      better: 'lower',
      value: wastedPercentOf,
    },
  },

  columns: {
    level: { label: 'Criticality', unit: 'text' },
    asked: { label: 'Asked', unit: '/s' },
    served: { label: 'Served in time', unit: '/s' },
    percent: { label: 'Share served', unit: '%' },
  },

  rows: ({ levels }) => levels.map((level) => ({ ...level, level: level.criticality, percent: percentServed(level) })),

  playback({ arrivals }) {
    const usualFill = medianOf(arrivals.map(({ fill }) => fill));
    const usual = arrivals.find(({ atMs, fill }) => atMs > 0 && atMs < SHOWN_MS && fill === usualFill);
    return { durationMs: SHOWN_MS, watchMs: 30 * SECOND_MS, openAtMs: Math.ceil(1000 * (usual?.atMs ?? 0)) / 1000 };
  },
});
