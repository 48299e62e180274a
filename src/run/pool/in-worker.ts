// The pool in a browser. Only a widget that has jobs loads it.
import type { Jobs, Port } from './helper.ts';
import { JobPool } from './pool.ts';
import { workerCount } from './worker-count.ts';

export { help } from './helper.ts';

/** A figure's worker sends this to the page, which starts a helper and passes it on. */
export interface HelpRequest {
  helpWith: string;
  port: MessagePort;
}

const pools = new Map<string, JobPool>();

/** Through the page, because in Firefox a worker that starts another can hang. */
function hire(id: string): Port {
  const { port1, port2: port } = new MessageChannel();
  postMessage({ helpWith: id, port } satisfies HelpRequest, { transfer: [port] });
  return port1;
}

export function poolFor(id: string, jobs: Jobs): JobPool {
  if (!pools.has(id)) pools.set(id, new JobPool(jobs, () => hire(id), workerCount() - 1));
  return pools.get(id)!;
}
