import { median } from 'd3-array';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { exponential } from '#sims/kernel/distributions.ts';
import { steady } from '#sims/parts/client/traffic.ts';
import { runSingleService } from '#sims/scenarios/single-service.ts';
import { runLink } from '#cli/run.ts';
import { inBareLoop, inSimJs, type Queue } from './rivals.ts';

const MM1: Queue = { requests: 1_000_000, gapMs: 12.5, workMs: 10 };
const ROUNDS = 7;

function inParts({ requests, gapMs, workMs }: Queue, progress?: (fraction: number) => void): number {
  const queue = {
    traffic: steady(1000 / gapMs),
    durationMs: requests * gapMs,
    workers: 1,
    work: exponential(workMs),
    queue: {},
  };
  return runSingleService({ ...queue, timeoutMs: 1000, retry: { retries: 0 }, followRequests: true }, 1, progress)
    .meanLatencyMs!;
}

/** The median time of each job. They take turns, so that a busy moment on the machine falls on all of them. */
async function race(jobs: ((round: number) => unknown)[], rounds = ROUNDS): Promise<number[]> {
  const times: number[][] = jobs.map(() => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const startMs = performance.now();
      await job(round);
      if (round > 0) times[index]!.push(performance.now() - startMs);
    }
  }
  return times.map((list) => median(list)!);
}

/** What is still held just before the run ends, after a collection. */
function heldMegabytes(queue: Queue): number {
  setFlagsFromString('--expose-gc');
  const collect: () => void = runInNewContext('gc');
  const held = (): number => {
    collect();
    collect();
    return process.memoryUsage().heapUsed + process.memoryUsage().arrayBuffers;
  };
  const before = held();
  let during = before;
  inParts(queue, (fraction) => fraction >= 0.99 && (during = held()));
  return (during - before) / 1e6;
}

export async function benchEngine(): Promise<void> {
  const contestants = { 'our parts': inParts, simjs: inSimJs, 'bare loop': inBareLoop };
  const times = await race(Object.values(contestants).map((run) => () => run(MM1)));
  console.log('M/M/1 at 0.8, a million requests (theory: 50 ms)');
  Object.entries(contestants).forEach(([name, run], index) => {
    console.log(
      `  ${name.padEnd(10)} ${times[index]!.toFixed(0).padStart(5)} ms, mean latency ${run(MM1).toFixed(1)} ms`,
    );
  });
  console.log(
    `  ${(times[1]! / times[0]!).toFixed(1)} times as fast as simjs; ${(times[0]! / times[2]!).toFixed(1)} times as slow as the bare loop`,
  );

  const longer = { ...MM1, requests: 10 * MM1.requests };
  const [shortMs, longMs] = await race([() => inParts(MM1), () => inParts(longer)], 3);
  console.log(`Ten times the duration: ${(longMs! / shortMs!).toFixed(1)} times the time`);
  console.log(
    `Memory held: ${heldMegabytes(MM1).toFixed(1)} MB, and ${heldMegabytes(longer).toFixed(1)} MB at ten times the duration`,
  );

  for (const id of ['overload', 'order-api']) {
    const [ms] = await race([(round) => runLink(`${id}#seed=${round}`)], 3);
    console.log(`${id} at its defaults: ${ms!.toFixed(0)} ms`);
  }
}
