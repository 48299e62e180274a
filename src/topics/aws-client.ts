// The parts of real clients' configuration that several figures print.

/** The largest limit that Envoy takes. */
export const ENVOY_NO_LIMIT = 4_294_967_295;

/** A duration as Envoy and gRPC write one. */
export const protobufDuration = (ms: number): string => `${Number((ms / 1000).toFixed(6))}s`;

interface AwsSettings {
  attempts: number;
  /** An expression for the wait in ms before retry number `retry`, counted from 1. */
  wait?: string;
  timeoutMs?: number;
  maxSockets?: number;
}

// requestTimeout stops counting when the headers arrive, and socketTimeout does not start until there is a socket.
function awsTimeouts(timeoutMs: number): string[] {
  if (timeoutMs === Infinity) return ['// No timeout, which is the default.'];
  const ms = Math.ceil(timeoutMs);
  return [
    `requestTimeout: ${ms}, // until the headers`,
    'throwOnRequestTimeout: true,',
    `socketTimeout: ${ms}, // silence, in the body too`,
  ];
}

/** A module for version 3 of the AWS SDK for JavaScript. */
export function awsClient({ attempts, wait, timeoutMs, maxSockets }: AwsSettings): string {
  const setsWaits = wait !== undefined && attempts > 1;
  const handler = [
    ...(timeoutMs ? awsTimeouts(timeoutMs) : []),
    ...(maxSockets ? [`httpsAgent: { maxSockets: ${maxSockets} },`] : []),
  ];
  return [
    "import { DynamoDBClient } from '@aws-sdk/client-dynamodb';",
    ...(setsWaits ? ["import { ConfiguredRetryStrategy } from '@smithy/core/retry';"] : []),
    '',
    'const client = new DynamoDBClient({',
    setsWaits
      ? `  retryStrategy: new ConfiguredRetryStrategy(\n    ${attempts}, // attempts\n    (retry) => ${wait},\n  ),`
      : `  maxAttempts: ${attempts},`,
    ...(handler.length > 0 ? ['  requestHandler: {', ...handler.map((line) => `    ${line}`), '  },'] : []),
    '});',
  ].join('\n');
}

export const AWS_TIMEOUT_NOTE =
  'Without throwOnRequestTimeout, requestTimeout only logs a warning. A socketTimeout of 6 s or more can act 3 s late, and only an abortSignal on the call ends a body that trickles.';
