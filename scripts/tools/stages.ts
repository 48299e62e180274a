// Runs the stages of a test command, and prints how long each took.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

export type Stage = [name: string, program: string, ...args: string[]];

const times: [string, number][] = [];

function finish(): void {
  const rows = [...times, ['In all', performance.now()] as const];
  console.log(`\n${rows.map(([name, ms]) => `${name.padEnd(20)}${(ms / 1000).toFixed(0).padStart(5)} s`).join('\n')}`);
}
process.on('exit', finish);

/** Stages that share the terminal keep their output until they fail. */
async function passes([name, program, ...args]: Stage, isAlone: boolean): Promise<boolean> {
  const startedMs = performance.now();
  const output: Buffer[] = [];
  const child = spawn(program, args, { stdio: isAlone ? 'inherit' : 'pipe', shell: process.platform === 'win32' });
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk: Buffer) => output.push(chunk));
  const [status] = await once(child, 'close');
  times.push([name, performance.now() - startedMs]);
  console.log(status === 0 ? `${name}: passed` : `${Buffer.concat(output)}\n${name}: failed`);
  return status === 0;
}

/** The lanes run side by side, each in order. After a failure no stage starts, and this script stops. */
export async function runStages(...lanes: Stage[][]): Promise<void> {
  let hasFailed = false;
  async function runLane(lane: Stage[]): Promise<void> {
    for (const stage of lane) if (!hasFailed && !(await passes(stage, lanes.length === 1))) hasFailed = true;
  }
  await Promise.all(lanes.map(runLane));
  if (hasFailed) process.exit(1);
}
