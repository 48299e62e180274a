import { DAY_MS } from '#sims/math/time.ts';
import { ENVOY_OUTLIER_DEFAULTS as usual } from '#sims/parts/routing/outliers.ts';
import { sumOf } from '#sims/record/buckets.ts';
import { protobufDuration } from '#topics/aws-client.ts';
import { formatDuration, formatPercent, plural } from '#quantities/format.ts';
import { choice, count, duration, list, percent, rate, toggle, type ValuesOf } from '#contract/params.ts';
import { MAX_SCRIPT_ROWS, SCRIPT_MOMENT, scriptNotices } from '#topics/fault-script.ts';
import { defineWidget } from '#contract/widget.ts';
import { returnsAtMs, runCluster, type Result } from './model.ts';

const SPAN = { min: 1000, max: DAY_MS, slider: { min: 5000, max: 600_000, step: 'log' }, group: 'Envoy' } as const;
const HOST = { min: 1, max: 200 };
const SHARE = { slider: { min: 0, max: 100, step: 5 } };

const params = {
  hosts: count({ ...HOST, label: 'Hosts', default: 10, slider: { min: 2, max: 20, step: 1 } }),
  rate: rate({ label: 'Requests a second', default: 40, min: 0, max: 1e6, slider: [1, 5, 10, 20, 40, 100, 200] }),
  errors: percent({ ...SHARE, label: 'Errors on a sick host', default: 100 }),
  duration: duration({ ...SPAN, label: 'Length of the run', default: 240_000, group: undefined }),
  consecutive: count({
    label: 'Errors in a row',
    default: usual.consecutive,
    min: 1,
    max: 1000,
    slider: { min: 1, max: 20, step: 1 },
    group: 'Envoy',
  }),
  interval: duration({ ...SPAN, label: 'Sweep every', default: usual.intervalMs }),
  base: duration({ ...SPAN, label: 'First ejection', default: usual.baseEjectionMs }),
  longest: duration({ ...SPAN, label: 'Longest ejection', default: usual.maxEjectionMs }),
  cap: percent({ ...SHARE, label: 'Eject at most', default: usual.maxEjectionPercent, integer: true, group: 'Envoy' }),
  alwaysOne: toggle({ label: 'Always allow one', default: usual.alwaysEjectOne, group: 'Envoy' }),
  successRate: toggle({ label: 'Compare success rates', default: usual.bySuccessRate, group: 'Envoy' }),
  sick: list({
    label: 'What happens to the hosts',
    group: 'Script',
    rowName: 'change',
    maxRows: MAX_SCRIPT_ROWS,
    fields: {
      at: SCRIPT_MOMENT,
      host: count({ ...HOST, label: 'Host', default: 1 }),
      is: choice({ label: 'Becomes', options: { failing: 'Sick', healthy: 'Healthy' }, default: 'failing' }),
    },
    default: [
      { at: 12_000, host: 2, is: 'failing' },
      { at: 150_000, host: 2, is: 'healthy' },
    ],
  }),
};

export type Params = ValuesOf<typeof params>;

const failedPercent = ({ failed, sent }: Result): number => (100 * sumOf(failed)) / (sumOf(sent) || 1);
const seconds = (ms: number): string => protobufDuration(Math.round(ms));

export default defineWidget({
  title: 'Outlier ejection',
  summary: 'Make hosts sick and watch Envoy eject them, bring them back at a sweep, and run into its cap.',
  version: 2,
  changes: {
    2: 'A first ejection that outlasts the run is now given its whole length, and not only the part inside the run.',
  },
  params,
  presets: {
    'one-sick': { title: 'One sick host in ten', params: {} },
    small: { title: 'A cluster of six', params: { hosts: 6 } },
    zone: {
      title: 'Three sick hosts in twelve',
      params: { hosts: 12, sick: [2, 5, 8].map((host) => ({ at: 12_000, host, is: 'failing' as const })) },
    },
    flaky: { title: 'A host that fails one call in ten', params: { errors: 10, rate: 120 } },
  },
  assumptions: [
    'One proxy takes the hosts in turn. Each proxy in a real fleet reaches its own verdicts.',
    'Requests arrive at random (Poisson), take 20 ms and are not retried. A host never runs out of room.',
    'A host is ejected for errors in a row or, at a sweep, for a success rate 1.9 standard deviations under the mean of at least five hosts with 100 requests each.',
    'With fewer than half the hosts in, the proxy panics and sends to all of them.',
    'Ejection times have no jitter, and there are no active health checks. The timeline shows the first 12 hosts that fall sick.',
  ],
  random: true,

  run: (p, seed, { progress }): Result => runCluster(p, seed, progress),

  finding(result, p) {
    const { ejections, seats, spared } = result;
    const fail = `${formatPercent(failedPercent(result), 2)} of the run’s requests fail`;
    if (seats === 0)
      return `${p.cap}% of ${plural(p.hosts, 'host')} is less than one, so nobody can be ejected, and ${fail}.`;
    if (ejections.length === 0) return `No host is ejected, and ${fail}.`;
    if (spared > 0) return `The cap has room for ${plural(seats, 'host')}, so other sick hosts stay in, and ${fail}.`;
    const longestMs = ejections.reduce((most, { forMs }) => Math.max(most, forMs), 0);
    return `Envoy makes ${plural(ejections.length, 'ejection')}, the longest set for ${formatDuration(longestMs)}, and ${fail}.`;
  },

  metrics: {
    failed: { label: 'Requests that fail', unit: '%', better: 'lower', value: failedPercent },
    ejections: { label: 'Ejections', unit: 'count', value: (r) => r.ejections.length },
    overflows: { label: 'Ejections refused by the cap', unit: 'count', better: 'lower', value: (r) => r.spared },
    seats: { label: 'Hosts that may be out at once', unit: 'count', value: (r) => r.seats },
    requests: { label: 'Requests', unit: 'count', value: (r) => sumOf(r.sent) },
  },

  columns: {
    host: { label: 'Host', unit: 'count' },
    ejections: { label: 'Ejections', unit: 'count' },
    firstOutS: { label: 'First ejected at', unit: 's' },
    firstLastsS: { label: 'First ejection lasts', unit: 's' },
    outS: { label: 'Time out in all', unit: 's' },
  },
  rows: ({ health, ejections }, p) =>
    health.map((_, host) => {
      const own = ejections.filter((ejection) => ejection.host === host);
      const lengthsS = own.map(({ fromMs, untilMs }) => (untilMs - fromMs) / 1000);
      return {
        host: host + 1,
        ejections: own.length,
        firstOutS: own[0] ? own[0].fromMs / 1000 : null,
        firstLastsS: own[0] ? (returnsAtMs(own[0], p) - own[0].fromMs) / 1000 : null,
        outS: sumOf(lengthsS),
      };
    }),

  notices: (_, p) => [
    ...scriptNotices(params.sick.label, p.sick, p.duration),
    ...(p.sick.some(({ host }) => host > p.hosts)
      ? [`Changes to hosts above number ${p.hosts} have no effect. Add hosts to see them.`]
      : []),
  ],

  playback: (_, p) => ({ durationMs: p.duration, watchMs: Math.min(p.duration, 40_000), openAtMs: 0.3 * p.duration }),

  listings: (_, p) => [
    {
      title: 'Envoy outlier detection',
      code: `# On the cluster
outlier_detection:
  consecutive_5xx: ${p.consecutive}
  interval: ${seconds(p.interval)}
  base_ejection_time: ${seconds(p.base)}
  max_ejection_time: ${seconds(Math.max(p.base, p.longest))}
  max_ejection_percent: ${p.cap}
  always_eject_one_host: ${p.alwaysOne}
  enforcing_success_rate: ${p.successRate ? 100 : 0}`,
      note: 'It is off until this block exists. On its defaults it ejects nobody from a cluster of fewer than ten hosts: watch the ejections_overflow counter.',
    },
  ],
});
