import { fork, type ChildProcess } from 'node:child_process';
import type { Experiment, Measured } from '#book/reality/recording.ts';
import type { LoadOrders, LoadReport, ServerOrders, ServerReport } from './protocol.ts';

/** Time for a process to start and to report, on a busy machine. */
const GRACE_MS = 60_000;

function start(script: string): ChildProcess {
  return fork(new URL(script, import.meta.url), { execArgv: [] });
}

function ask<Answer>(child: ChildProcess, name: string, message: object): Promise<Answer> {
  return new Promise((resolve, reject) => {
    child.once('message', (answer) => resolve(answer as Answer));
    child.once('error', reject);
    child.once('exit', () => reject(new Error(`The ${name} stopped before it had reported.`)));
    child.send(message);
  });
}

/** Runs one row for real: a server in one process, and its callers in another. */
export async function measure(experiment: Experiment, queue: string, retries: number): Promise<Measured> {
  const lifeMs = experiment.durationS * 1000 + GRACE_MS;
  const [server, load] = [start('server.ts'), start('load.ts')];
  try {
    const port = await ask<number>(server, 'server', { ...experiment, queue, lifeMs } satisfies ServerOrders);
    const orders: LoadOrders = { ...experiment, port, retries, lifeMs };
    const callers = await ask<LoadReport>(load, 'load generator', orders);
    const { askedMs, heldMs } = await ask<ServerReport>(server, 'server', {});
    return { ...callers, workStretch: Number((heldMs / askedMs).toFixed(4)) };
  } finally {
    load.kill();
    server.kill();
  }
}
