import { sumOf } from '#sims/record/buckets.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatDuration, formatPercent, plural } from '#quantities/format.ts';
import { protobufDuration } from '#topics/aws-client.ts';
import { scriptNotices } from '#topics/fault-script.ts';
import { returnsAtMs, runCluster, type Result } from './model.ts';
import { params } from './params.ts';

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

  run: runCluster,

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
    p.sick.some(({ host }) => host > p.hosts) &&
      `Changes to hosts above number ${p.hosts} have no effect. Add hosts to see them.`,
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
