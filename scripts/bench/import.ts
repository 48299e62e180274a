// Times a backtest of a month of minutes, and of ten times that, from a file's bytes to its finding.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { median } from 'd3-array';
import { runLink } from '#cli/run.ts';
import { formatCount } from '#quantities/format.ts';
import { FORMATS } from './import-files.ts';
import { table } from './table.ts';

const MONTH_OF_MINUTES = 43_200;

function bytesInUse(): number {
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export async function benchImport(): Promise<string> {
  // Collecting before each reading leaves only what the read holds on to.
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as () => void;

  /** The processor time of the reading thread, which other work on the machine disturbs less than the clock. */
  async function measure(name: string, rows: number, runs: number): Promise<{ ms: number; heldBytes: number }> {
    const link = name.includes('buckets') ? 'backtest#slowerThan=250ms' : 'backtest';
    const bytes = Buffer.from(FORMATS[name]!(rows));
    const spentMs: number[] = [];
    let heldBytes = 0;
    for (let run = 0; run < runs; run++) {
      // A tiny file first loads the code, and lets go of the file before.
      await runLink(link, [{ name, bytes: Buffer.from(FORMATS[name]!(3)) }]);
      collect();
      const [file, bytesBefore, before] = [{ name, bytes }, bytesInUse(), process.threadCpuUsage()];
      await runLink(link, [file]);
      const { user, system } = process.threadCpuUsage(before);
      spentMs.push((user + system) / 1000);
      collect();
      heldBytes = bytesInUse() - bytesBefore;
    }
    return { ms: median(spentMs)!, heldBytes };
  }

  const rows: string[][] = [];
  for (const name of Object.keys(FORMATS)) {
    const [month, tenfold] = [await measure(name, MONTH_OF_MINUTES, 3), await measure(name, 10 * MONTH_OF_MINUTES, 1)];
    const spent = [month, tenfold].map(({ ms }) => `${formatCount(ms)} ms`);
    rows.push([name, ...spent, (tenfold.ms / month.ms).toFixed(1), `${(tenfold.heldBytes / 1e6).toFixed(0)} MB`]);
  }
  return table(['File', 'A month', 'Ten times the rows', 'Ratio', 'Memory held at ten times'], rows);
}
