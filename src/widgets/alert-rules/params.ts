import { MINUTE_MS } from '#sims/math/time.ts';
import { choice, duration, percent, rate, text, type ValuesOf } from '#contract/params.ts';
import { promiseParams } from '#topics/error-budget.ts';
import { MATCHERS_PATTERN, VISIBLE } from './matchers.ts';

/** The bounds that OpenTelemetry's HTTP histograms and Envoy's both have by default. */
export const USUAL_BOUNDS_MS = [5, 10, 25, 50, 100, 250, 500, 1000, 2500, 5000, 10_000];

const group = 'Your metrics';
// Prometheus 3 takes any name. These characters are kept out because they mean that a query was pasted.
const NAME = `${VISIBLE}[^\\s\\{\\}\\(\\)\\[\\]"'\`\\\\,=]+`;
const METRIC = {
  maxLength: 200,
  shape: { pattern: NAME, expected: 'a metric’s name alone, with no labels, quotes or spaces' },
  group,
};

export const params = {
  ...promiseParams,
  latency: duration({
    label: 'Slowest good answer',
    hint: 'The upper bound of one of the histogram’s buckets. The slider stops at the usual ones.',
    default: Infinity,
    min: 1,
    max: 10 * MINUTE_MS,
    none: 'any',
    slider: USUAL_BOUNDS_MS,
    group: 'Promise',
  }),
  metric: text({ ...METRIC, label: 'Request counter', default: 'http_requests_total' }),
  labels: text({
    label: 'Labels',
    default: 'job="checkout"',
    maxLength: 500,
    shape: {
      pattern: MATCHERS_PATTERN,
      expected:
        'matchers such as job="shop", env=~"eu|us", on any label but le and __name__. Close each quote and bracket, write .* for any text, and double a backslash',
    },
    group,
  }),
  status: text({
    label: 'Status code label',
    default: 'code',
    maxLength: 100,
    shape: { pattern: `(?!(?:le|__name__)$)${NAME}`, expected: 'a label’s name, such as code or grpc_code' },
    group,
  }),
  bad: text({
    label: 'Bad statuses',
    hint: 'Empty means the server errors of HTTP, gRPC or Envoy, by the label. Or give a list or pattern: 5xx, 429. Start with ! to give the good ones.',
    default: '',
    maxLength: 300,
    shape: { pattern: `${VISIBLE}(?!!$).*`, expected: 'values or a pattern on one line, such as 5xx, 429' },
    group,
  }),
  histogram: text({
    ...METRIC,
    label: 'Latency histogram',
    hint: 'Read when late answers count.',
    default: 'http_request_duration_seconds',
  }),
  unit: choice({
    label: 'Histogram’s unit',
    hint: 'By its name: milliseconds for Envoy’s and for a name that says so, otherwise seconds.',
    options: { auto: 'By its name', s: 's', ms: 'ms' },
    default: 'auto',
    group,
  }),
  name: text({
    label: 'Name of the SLO',
    default: 'checkout',
    maxLength: 60,
    shape: { pattern: '[a-zA-Z0-9][\\w.-]*', expected: 'letters and digits, with . _ or - between them' },
    group,
  }),
  errors: percent({
    label: 'Requests failing',
    default: 5,
    slider: { min: 0.01, max: 100, step: 'log' },
    group: 'What if',
  }),
  rate: rate({
    label: 'Traffic at its quietest',
    hint: 'Used only to warn when a single failure would page. You can type 10/h.',
    default: 1000,
    min: 0,
    max: 1e9,
    slider: { min: 0.001, max: 1000, step: 'log' },
    group: 'What if',
  }),
};

export type Params = ValuesOf<typeof params>;
