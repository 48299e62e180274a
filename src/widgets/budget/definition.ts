import { tidy } from '#sims/math/decimal.ts';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatDuration, formatNumber, plural } from '#quantities/format.ts';
import { spendBudget } from './model.ts';
import { deploy, incident, params } from './params.ts';

export default defineWidget({
  title: 'An error budget',
  summary: 'Drag incidents and deploys onto a rolling month, and watch the budget drain and come back.',
  version: 1,
  params,
  presets: {
    month: { title: 'An ordinary month', params: {} },
    overspent: {
      title: 'One outage too many',
      params: { events: [deploy(3), incident(9, 25, 100), deploy(16), incident(23, 20, 100)] },
    },
    leak: { title: 'Half a percent, for three days', params: { events: [incident(5, 72 * 60, 0.5)] } },
    burn: { title: 'A steady burn', params: { events: [], baseline: 0, burn: 2 } },
  },
  assumptions: [
    'Traffic is the same day and night. In a real service, a minute lost at the peak costs more than a minute lost at night.',
    'The period rolls: a failure counts for exactly one period and is then forgotten.',
    'The period before the first day had only the everyday errors.',
    'Errors from events that overlap add up, to at most every request.',
  ],

  run: spendBudget,

  finding({ allowed, allowedBad, lowest, overspent, overspentMs, shownMs }, p) {
    const [first] = overspent;
    if (p.burn > 0 && p.events.length === 0) {
      const failing = `${formatNumber(Math.min(100, 100 * p.burn * allowed + p.baseline))}% of requests fail`;
      const fate = first
        ? `the budget is gone ${first.fromMs > 0 ? `in ${formatDuration(first.fromMs)}` : 'from the start'}`
        : `the budget settles with ${formatNumber(lowest.percent)}% left`;
      return `At ${formatNumber(p.burn)}×, ${failing} and ${fate}.`;
    }
    const budget = `The budget is ${plural(allowedBad, 'bad request')}`;
    if (!first) return `${budget}. At its lowest, ${formatNumber(lowest.percent, 2)}% of it is left.`;
    const runsOut = first.fromMs > 0 ? `runs out after ${formatDuration(first.fromMs)}` : 'is gone from the start';
    const howLong = first.untilMs < shownMs ? ` for ${formatDuration(first.untilMs - first.fromMs)}` : '';
    const again =
      overspent.length > 1
        ? ` It runs out ${plural(overspent.length - 1, 'more time')}, and is overspent for ${formatDuration(overspentMs)} in all.`
        : '';
    return `${budget}. It ${runsOut}, and stays overspent${howLong}.${again}`;
  },

  metrics: {
    lowestLeft: { label: 'Least budget left', unit: '%', better: 'higher', value: (r) => r.lowest.percent },
    allowedBad: { label: 'Bad requests allowed', unit: 'number', value: (r) => r.allowedBad },
    outageMin: {
      label: 'The same, as total outage',
      unit: 'min',
      value: (r, p) => tidy((r.allowed * p.period) / MINUTE_MS),
    },
    goneAfterH: {
      label: 'Runs out after',
      unit: 'h',
      better: 'higher',
      value: ({ overspent: [first] }) => (first ? tidy(first.fromMs / HOUR_MS) : null),
    },
    overspentH: { label: 'Overspent for', unit: 'h', better: 'lower', value: (r) => tidy(r.overspentMs / HOUR_MS) },
  },

  columns: {
    spender: { label: 'Spent on', unit: 'text' },
    bad: { label: 'Bad requests', unit: 'number' },
    share: { label: 'Share of the budget', unit: '%' },
    backAfterH: { label: 'All back after', unit: 'h' },
  },

  rows({ allowed, allowedBad, costPercents }, p) {
    const row = (spender: string, share: number, backMs: number | null) => ({
      spender,
      bad: tidy((allowedBad * share) / 100),
      share,
      backAfterH: backMs && tidy(backMs / HOUR_MS),
    });
    return [
      row('everyday', tidy(p.baseline / allowed), null),
      ...(p.burn > 0 ? [row('steady', tidy(100 * Math.min(p.burn, 1 / allowed)), null)] : []),
      ...p.events.map(({ kind, at, length }, index) =>
        row(`${kind} ${index + 1}`, costPercents[index]!, at + length + p.period),
      ),
    ];
  },

  notices: ({ allowed, allowedBad }, p) => [
    allowedBad < 1 && 'At this traffic the budget is less than one request: a single failure overspends it.',
    p.burn * allowed > 1 && `With every request failing, this target burns at only ${formatNumber(1 / allowed)}×.`,
  ],

  playback: ({ shownMs, lowest, overspent: [first] }, p) => ({
    durationMs: shownMs,
    watchMs: 20 * SECOND_MS,
    openAtMs: p.burn > 0 && first ? 0.6 * first.fromMs : lowest.atMs,
    stepMs: p.period / 30,
    isSlowMoving: true,
  }),
});
