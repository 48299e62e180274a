import { AWS_TIMEOUT_NOTE, awsClient } from '#topics/aws-client.ts';
import type { Listing } from '#contract/widget.ts';
import type { Params } from './params.ts';

export function listings({ timeout, retries, base, jitter }: Params): Listing[] {
  const wait = `${jitter ? 'Math.random() * ' : ''}${base} * 2 ** (retry - 1)`;
  const oldWaits = jitter ? `base: ${base}` : `customBackoff: (n) => ${base} * 2 ** n`;
  return [
    {
      title: 'SDK version 3',
      // In the figure a stalled call holds up no other, and 50 of them would fill the default pool.
      code: awsClient({ attempts: retries + 1, wait, timeoutMs: timeout, maxSockets: Infinity }),
      note: `${AWS_TIMEOUT_NOTE} Unlike the figure, version 3 also has a retry budget: 35 retries, which successes earn back.`,
    },
    {
      title: 'Version 2, retired',
      code: `new DynamoDB({
  maxRetries: ${retries},
  retryDelayOptions: { ${oldWaits} },
  httpOptions: { timeout: ${timeout === Infinity ? 0 : Math.ceil(timeout)} },
});`,
      note: 'The defaults for DynamoDB were 10 retries, jittered waits from 50 ms, and 120,000 ms of silence on the socket. Unlike the figure, it has only 50 sockets unless you give it an agent.',
    },
  ];
}
