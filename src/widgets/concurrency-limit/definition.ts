import { peakOf, sumOf } from '#sims/record/buckets.ts';
import { defineWidget } from '#contract/widget.ts';
import { formatCount, plural } from '#quantities/format.ts';
import { protobufDuration } from '#topics/aws-client.ts';
import { scriptNotices } from '#topics/fault-script.ts';
import { runLimits, type Result } from './model.ts';
import { params, type Params } from './params.ts';

const LIMITS = ['connections', 'pending', 'requests', 'retries'] as const;

const HTTP2_OPTIONS = `typed_extension_protocol_options:
  envoy.extensions.upstreams.http.v3.HttpProtocolOptions:
    "@type": type.googleapis.com/envoy.extensions.upstreams.http.v3.HttpProtocolOptions
    explicit_http_config:
      http2_protocol_options: {}
`;

/** Which setting does the refusing. */
function bindingLimit({ frames }: Result, p: Params): string {
  if (frames.at(-1)!.overflows.pending > 0)
    return `at max_connections (${formatCount(p.connections)}) and max_pending_requests (${formatCount(p.pending)})`;
  const first =
    p.protocol === 'http1' ? `, which is reached before max_connections (${formatCount(p.connections)})` : '';
  return `at max_requests (${formatCount(p.requests)})${first}`;
}

export default defineWidget({
  title: 'Envoy’s four limits',
  summary:
    'Slow a service behind Envoy’s circuit breakers and see what waits, what is refused and which counter rises.',
  version: 1,
  params,
  presets: {
    defaults: { title: 'The defaults', params: {} },
    sized: { title: 'Limits sized by Little’s law', params: { connections: 30, pending: 10, requests: 30 } },
    failing: {
      title: 'Quick errors',
      params: {
        connections: 30,
        pending: 10,
        requests: 30,
        duration: 20_000,
        upstream: [
          { at: 4000, is: 'failing' },
          { at: 14_000, is: 'healthy' },
        ],
      },
    },
  },
  assumptions: [
    'One proxy, one cluster and one priority. Envoy’s worker threads can briefly overshoot a limit; here nothing does.',
    'Connections open instantly. HTTP/1.1 carries one request at a time on each, and HTTP/2 carries any number on one.',
    'Requests arrive at random (Poisson) and each holds a caller’s thread. Work times are exponential, and fixed when the work starts.',
    'The upstream has room for any number of requests. A timeout frees the request’s place in the proxy.',
    'The route retries errors after Envoy’s usual backoff. Envoy retries nothing unless a route asks it to.',
    'The run with no limits has the same arrivals, timeout and retries.',
  ],
  random: true,

  run: runLimits,

  finding(result, p) {
    const { trace, bare, frames } = result;
    const held = `Up to ${plural(peakOf(trace.held), 'thread')} wait`;
    const [refused, { retries }] = [sumOf(trace.refused), frames.at(-1)!.overflows];
    if (refused > 0) {
      return `${held}, against ${formatCount(peakOf(bare.held))} with no limits. Envoy turns away ${plural(refused, 'request')} ${bindingLimit(result, p)}.`;
    }
    if (retries > 0)
      return `No request is refused, and ${formatCount(sumOf(trace.failed))} fail. The retry limit stops ${plural(retries, 'retry', 'retries')}.`;
    return `${held}, and Envoy refuses nothing.`;
  },

  metrics: {
    peakThreads: { label: 'Most threads held', unit: 'count', better: 'lower', value: (r) => peakOf(r.trace.held) },
    peakUnlimited: { label: 'Most held with no limits', unit: 'count', value: (r) => peakOf(r.bare.held) },
    normalInFlight: { label: 'In flight when healthy', unit: 'number', value: (_, p) => (p.rate * p.work) / 1000 },
    served: { label: 'Served', unit: 'count', better: 'higher', value: (r) => sumOf(r.trace.served) },
    failed: { label: 'Failed or timed out', unit: 'count', better: 'lower', value: (r) => sumOf(r.trace.failed) },
    refused: { label: 'Refused', unit: 'count', value: (r) => sumOf(r.trace.refused) },
    refusedBeforeTrouble: {
      label: 'Refused before any trouble',
      unit: 'count',
      better: 'lower',
      value: (r) => r.refusedBeforeTrouble,
    },
  },

  columns: {
    limit: { label: 'Limit', unit: 'text' },
    max: { label: 'Set to', unit: 'count' },
    overflows: { label: 'Overflow counter', unit: 'count' },
  },
  rows: ({ limits, frames }) =>
    LIMITS.map((limit) => ({ limit, max: limits[limit], overflows: frames.at(-1)!.overflows[limit] })),

  notices: (_, p) => scriptNotices(params.upstream.label, p.upstream, p.duration),

  playback: (_, p) => ({ durationMs: p.duration, watchMs: Math.min(p.duration, 40_000), openAtMs: 0.4 * p.duration }),

  listings: (_, p) => [
    {
      title: 'Envoy limits',
      code: `# On the cluster
${p.protocol === 'http2' ? HTTP2_OPTIONS : ''}circuit_breakers:
  thresholds:
    - max_connections: ${p.connections}
      max_pending_requests: ${p.pending}
      max_requests: ${p.requests}
      max_retries: ${p.maxRetries}

# On the route
timeout: ${protobufDuration(p.timeout === Infinity ? 0 : Math.round(p.timeout))}${p.retries ? `\nretry_policy:\n  retry_on: 5xx\n  num_retries: ${p.retries}` : ''}`,
      note: 'The defaults are 1,024, 1,024, 1,024 and 3, for each proxy. max_retries counts retries in progress across the cluster; num_retries is the count for one request.',
    },
  ],
});
