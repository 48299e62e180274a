import { awsClient, ENVOY_NO_LIMIT, protobufDuration } from '#topics/aws-client.ts';
import type { Listing } from '#contract/widget.ts';
import { LABELS, type Params } from './params.ts';

const GRPC_MOST_ATTEMPTS = 5;

/** Each system has one kind of budget, which may not be the figure's. */
function budgetNote(own: Params['budget'], { budget }: Params): string {
  if (budget === own) return '';
  if (own === 'none') return `It has no setting for ${LABELS[budget]}’s budget or any other, so this is a count alone.`;
  if (budget === 'none') return own === 'aws' ? 'Unlike the figure, it has a budget, which no setting turns off.' : '';
  return `This has ${LABELS[own]}’s own budget; it cannot express ${LABELS[budget]}’s.`;
}

const sentences = (...all: (string | false)[]): string => all.filter(Boolean).join(' ');

function grpc(p: Params): Listing {
  const attempts = p.retries + 1;
  const policy = `,
    "retryPolicy": {
      "maxAttempts": ${attempts},
      "initialBackoff": "${protobufDuration(p.base)}",
      "maxBackoff": "${protobufDuration(p.cap)}",
      "backoffMultiplier": 2,
      "retryableStatusCodes": ["UNAVAILABLE"]
    }`;
  const throttling = `,
  "retryThrottling": { "maxTokens": ${p.tokens}, "tokenRatio": ${p.ratio} }`;
  return {
    title: 'gRPC service config',
    code: `{
  "methodConfig": [{
    "name": [{ "service": "shop.Inventory" }]${p.retries ? policy : ''}
  }]${p.budget === 'none' ? '' : throttling}
}`,
    note: sentences(
      budgetNote('grpc', p),
      'Without retryThrottling there is no budget. gRPC varies each wait by a fifth, and cannot express the figure’s full jitter.',
      attempts > GRPC_MOST_ATTEMPTS &&
        `It will make ${GRPC_MOST_ATTEMPTS} attempts, not ${attempts}, unless you also raise the channel’s own limit.`,
    ),
  };
}

function envoy(p: Params): Listing {
  const budget = `retry_budget:
        budget_percent: { value: ${p.percent} }
        min_retry_concurrency: 3`;
  return {
    title: 'Envoy',
    code: `# On the route
retry_policy:
  retry_on: 5xx
  num_retries: ${p.retries}
  retry_back_off:
    base_interval: ${protobufDuration(p.base)}
    max_interval: ${protobufDuration(p.cap)}

# On the cluster
circuit_breakers:
  thresholds:
    - ${p.budget === 'none' ? `max_retries: ${ENVOY_NO_LIMIT} # a count alone` : budget}`,
    note: sentences(
      budgetNote('envoy', p),
      'By default each proxy allows only 3 retries at once to a cluster, however busy it is. Envoy’s 15 s timeout and its limits of 1,024, which the figure lacks, still apply.',
    ),
  };
}

function resilience4j(p: Params): Listing {
  return {
    title: 'Resilience4j',
    code: `IntervalFunction ceiling =
    IntervalFunction.ofExponentialBackoff(${Math.round(p.base)}L, 2.0, ${Math.round(p.cap)}L);

RetryConfig.custom()
    .maxAttempts(${p.retries + 1})
    .intervalFunction(retry -> 1 +
        ThreadLocalRandom.current().nextLong(ceiling.apply(retry)))
    .retryExceptions(IOException.class)
    .build();`,
    note: sentences(
      budgetNote('none', p),
      'The default is 3 attempts, a fixed 500 ms apart, on any exception. Its own ofExponentialRandomBackoff applies the cap after the draw, so late retries all wait exactly the cap. This draws after the cap, as the figure does.',
    ),
  };
}

function aws(p: Params): Listing {
  return {
    title: 'AWS SDK for JavaScript',
    code: awsClient({
      attempts: p.retries + 1,
      wait: `Math.random() * Math.min(${p.cap}, ${p.base} * 2 ** (retry - 1))`,
    }),
    note: sentences(
      budgetNote('aws', p),
      'It retries by default: 3 attempts, or 4 for DynamoDB. Your own loop around it is a second layer.',
    ),
  };
}

export const listingsFor = (p: Params): Listing[] => [grpc(p), envoy(p), resilience4j(p), aws(p)];
