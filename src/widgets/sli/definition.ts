import { MINUTE_MS } from '#sims/math/time.ts';
import { defineWidget } from '#contract/widget.ts';
import { digitsApart } from '#quantities/digits-apart.ts';
import { formatAvailability, fractionNotices } from '#quantities/downtime-text.ts';
import { formatDuration } from '#quantities/format.ts';
import { measureDay } from './model.ts';
import { params, type Params } from './params.ts';

function verdict(reached: number, { slo, sla }: Params): string {
  if (reached >= slo) return reached >= sla ? 'meets the SLO' : 'meets the SLO but breaks the SLA';
  return reached >= sla ? 'misses the SLO but keeps the SLA' : 'misses the SLO and breaks the SLA';
}

const RATIO = { unit: '%', better: 'higher', ifNull: 'no valid requests' } as const;

export default defineWidget({
  title: 'Good requests over valid ones',
  summary: 'One day of requests, measured three ways. Move the line between fast and slow, and choose what counts.',
  version: 1,
  params,
  presets: {
    afternoon: { title: 'A slow afternoon that the health check misses', params: {} },
    padded: { title: 'Health checks counted as requests', params: { probes: true } },
    outage: { title: 'Ten minutes down, which every measure sees', params: { downFor: 10 * MINUTE_MS, slowFor: 0 } },
  },
  assumptions: [
    'One day stands in for the SLO’s 30, and traffic is even through it.',
    'Healthy latency is log-normal, with a median of 80 ms and a p99 of 190 ms. In the slow spell it is half as long again.',
    'Requests are counted at the client, which gives up after 5 s. A timeout has no status code, so a count of 5xx misses it; a load balancer with a shorter timeout would record a 5xx.',
    'The health check touches no dependency, and fails only in a full outage.',
    'Where requests crowd together, one mark stands for many. The ratios count them all.',
  ],
  random: true,

  run: measureDay,

  finding({ ratios: { uptime, full } }, p) {
    if (full.percent === null) return 'No request is valid, so there is no SLI.';
    const digits = digitsApart(full.percent, [p.slo, p.sla], formatAvailability, 2);
    const good = `${formatAvailability(full.percent, digits)} are good within ${formatDuration(p.threshold)}`;
    const counted = p.probes
      ? `With health checks counted as requests, ${good}`
      : `The health check says ${formatAvailability(uptime.percent!, 2)}. Of valid requests, ${good}`;
    return `${counted}, which ${verdict(full.percent, p)}.`;
  },

  metrics: {
    sli: { label: 'Good over valid', ...RATIO, value: (r) => r.ratios.full.percent },
    errorsOnly: { label: 'Counting only errors', ...RATIO, value: (r) => r.ratios.errorsOnly.percent },
    uptime: { label: 'Health checks passed', ...RATIO, value: (r) => r.ratios.uptime.percent },
  },

  columns: {
    measure: { label: 'Measure', unit: 'text' },
    good: { label: 'Good', unit: 'count' },
    valid: { label: 'Valid', unit: 'count' },
    percent: { label: 'Ratio', unit: '%', ifNull: 'none' },
  },

  rows: ({ ratios }) => [
    { measure: 'uptime', ...ratios.uptime },
    { measure: 'errors only', ...ratios.errorsOnly },
    { measure: 'full', ...ratios.full },
  ],

  notices: (_, { slo, sla }) => [
    ...fractionNotices([slo, sla]),
    slo === 100 && 'An SLO of 100% leaves no budget: one bad request misses it.',
    sla >= slo &&
      'The SLA is no looser than the SLO, so missing the SLO gives no warning before the contract is broken.',
  ],
});
