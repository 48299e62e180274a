import { percentUp } from '#sims/math/availability.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { digitsApart } from '#quantities/digits-apart.ts';
import { formatAvailability, fractionNotices } from '#quantities/downtime-text.ts';
import { formatDuration } from '#quantities/format.ts';
import { choice, count, duration, percent, toggle, type ValuesOf } from '#contract/params.ts';
import { defineWidget } from '#contract/widget.ts';
import { sampleDay, type Day } from './day.ts';
import { DOWN_FROM_MS, GIVE_UP_MS, THRESHOLDS } from './schedule.ts';

const TARGET = { slider: { min: 95, max: 99.99, step: 'nines' }, group: 'The promise' } as const;
const [COUNTING, DAY] = ['What counts', 'The day'];
const SPELL = { min: 0, max: 10 * HOUR_MS, group: DAY };

const params = {
  threshold: duration({
    label: 'Good within',
    default: 300,
    min: 1,
    max: GIVE_UP_MS - 1,
    slider: THRESHOLDS,
    group: COUNTING,
  }),
  clientErrors: choice({
    label: '4xx answers',
    options: { invalid: 'Left out', good: 'Good', bad: 'Bad' },
    default: 'invalid',
    group: COUNTING,
  }),
  probes: toggle({ label: 'Count health checks as requests', default: false, group: COUNTING }),
  slo: percent({ ...TARGET, label: 'SLO', default: 99.9 }),
  sla: percent({ ...TARGET, label: 'SLA', default: 99.5 }),
  requests: count({
    label: 'Requests',
    default: 20_000,
    min: 1,
    max: 1e6,
    slider: [1000, 5000, 20_000, 50_000],
    group: DAY,
  }),
  errors: percent({ label: 'Normal 5xx', default: 0.03, slider: [0, 0.01, 0.03, 0.1, 0.3, 1], group: DAY }),
  mistakes: percent({ label: 'Callers’ mistakes (4xx)', default: 1, slider: [0, 0.5, 1, 2, 5, 10, 20], group: DAY }),
  slowFor: duration({
    ...SPELL,
    label: 'Slow spell',
    default: HOUR_MS,
    slider: { min: 0, max: 6 * HOUR_MS, step: HOUR_MS / 2 },
  }),
  timeouts: percent({ label: 'Timeouts in the spell', default: 5, slider: [0, 1, 2, 5, 10, 20, 50, 100], group: DAY }),
  downFor: duration({
    ...SPELL,
    label: 'Full outage',
    default: 0,
    slider: { min: 0, max: HOUR_MS, step: 5 * MINUTE_MS },
  }),
  probeEvery: duration({
    label: 'A health check every',
    default: SECOND_MS,
    min: 10,
    max: HOUR_MS,
    slider: { min: SECOND_MS, max: MINUTE_MS, step: 'log' },
    hint: 'Over all servers: ten servers, each checked every ten seconds, make one a second.',
    group: DAY,
  }),
};

export type Params = ValuesOf<typeof params>;

export interface Ratio {
  good: number;
  valid: number;
  /** Null when nothing is valid. */
  percent: number | null;
}

export interface Result extends Day {
  ratios: Record<'uptime' | 'errorsOnly' | 'full', Ratio>;
}

const ratio = (bad: number, valid: number): Ratio => ({
  good: valid - bad,
  valid,
  percent: valid > 0 ? percentUp(bad / valid) : null,
});

function verdict(reached: number, { slo, sla }: Params): string {
  if (reached >= slo) return reached >= sla ? 'meets the SLO' : 'meets the SLO but breaks the SLA';
  return reached >= sla ? 'misses the SLO but keeps the SLA' : 'misses the SLO and breaks the SLA';
}

const metricOf = (name: keyof Result['ratios'], label: string) =>
  ({
    label,
    unit: '%',
    better: 'higher',
    ifNull: 'no valid requests',
    value: (r: Result) => r.ratios[name].percent,
  }) as const;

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

  run(p, seed): Result {
    const day = sampleDay(p, seed);
    const { counts } = day;
    const probesBefore = (ms: number): number => Math.ceil(ms / p.probeEvery);
    const probes = probesBefore(DAY_MS);
    const failedProbes = probesBefore(DOWN_FROM_MS + p.downFor) - probesBefore(DOWN_FROM_MS);
    const valid = p.requests - (p.clientErrors === 'invalid' ? counts['4xx'] : 0) + (p.probes ? probes : 0);
    const failed = counts['5xx'] + (p.clientErrors === 'bad' ? counts['4xx'] : 0) + (p.probes ? failedProbes : 0);
    return {
      ...day,
      ratios: {
        uptime: ratio(failedProbes, probes),
        errorsOnly: ratio(failed, valid),
        full: ratio(failed + counts.slow + counts.timeout, valid),
      },
    };
  },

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
    sli: metricOf('full', 'Good over valid'),
    errorsOnly: metricOf('errorsOnly', 'Counting only errors'),
    uptime: metricOf('uptime', 'Health checks passed'),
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
    ...(slo === 100 ? ['An SLO of 100% leaves no budget: one bad request misses it.'] : []),
    ...(sla >= slo
      ? ['The SLA is no looser than the SLO, so missing the SLO gives no warning before the contract is broken.']
      : []),
  ],
});
