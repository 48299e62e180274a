import { ENVOY_LIMIT_DEFAULTS } from '#sims/parts/server/concurrency-limit.ts';
import { AWS_TIMEOUT_NOTE, awsClient, ENVOY_NO_LIMIT, protobufDuration } from '#topics/aws-client.ts';
import type { Listing } from '#contract/widget.ts';
import type { Params } from './params.ts';

const NO_TIMEOUT = '// No timeout: a call may wait for ever.';

// gRPC for Node reads the digits after the point as nanoseconds, so it takes "0.4s" for 4 ns.
const grpcTimeout = (ms: number): string => (ms % 1000 ? `${(ms / 1000).toFixed(3)}000000s` : protobufDuration(ms));

/** Envoy's other limits would act before a large bulkhead, or in place of none. */
function envoyLimits(bulkhead: number): string {
  if (bulkhead < ENVOY_LIMIT_DEFAULTS.maxConnections) return `max_requests: ${bulkhead}`;
  return `max_requests: ${bulkhead === Infinity ? `${ENVOY_NO_LIMIT} # no bulkhead` : bulkhead}
      max_connections: ${ENVOY_NO_LIMIT}
      max_pending_requests: ${ENVOY_NO_LIMIT}`;
}

/** The figure's timeout and bulkhead, as four real clients spell them. */
export function listings({ timeout, bulkhead }: Params): Listing[] {
  const ms = timeout === Infinity ? 0 : Math.ceil(timeout);
  const capped = bulkhead !== Infinity;
  return [
    {
      title: 'gRPC',
      code: `{
  "methodConfig": [{
    "name": [{ "service": "shop.Orders" }]${ms ? `,\n    "timeout": "${grpcTimeout(ms)}"` : ''}
  }]
}`,
      note: `By default a call has, in effect, no deadline.${ms % 1000 ? ' Keep all nine decimals: gRPC for Node reads them as nanoseconds.' : ''}${capped ? ' A service config cannot express the bulkhead: put one round the stub.' : ''}`,
    },
    {
      title: 'Envoy',
      code: `# On the route
route:
  cluster: orders
  timeout: ${protobufDuration(ms)}${ms ? '' : ' # no timeout'}

# On the cluster
circuit_breakers:
  thresholds:
    - ${envoyLimits(bulkhead)}`,
      note: 'The defaults are 15 s and 1,024 requests. A pool of 200 threads is gone long before either acts.',
    },
    {
      title: 'Resilience4j',
      code: `${
        ms ? `TimeLimiterConfig.custom()\n  .timeoutDuration(Duration.ofMillis(${ms}))\n  .build();` : NO_TIMEOUT
      }

${
  capped
    ? `BulkheadConfig.custom()\n  .maxConcurrentCalls(${bulkhead})\n  .maxWaitDuration(Duration.ZERO)\n  .build();`
    : '// No bulkhead: calls may take every thread.'
}`,
      note: 'The defaults are 1 s and 25 calls. A TimeLimiter stops waiting for a future; give the driver a timeout too, or the thread behind that future may stay blocked.',
    },
    {
      title: 'AWS SDK',
      code: awsClient({ attempts: 1, timeoutMs: timeout, maxSockets: bulkhead }),
      note: `${AWS_TIMEOUT_NOTE} Calls beyond maxSockets (50 by default) wait for a socket, where a bulkhead would refuse them.`,
    },
  ];
}
