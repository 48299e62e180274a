import { exponential } from '#sims/kernel/distributions.ts';
import { checkAttempts } from '#sims/kernel/limits.ts';
import { SECOND_MS } from '#sims/math/time.ts';
import { rulesOf } from '#sims/parts/server/queue.ts';
import { expectedRequests, withBurst } from '#sims/parts/client/traffic.ts';
import { meanOf } from '#sims/record/buckets.ts';
import { inOrder, middleOf, spreadOf, windowMeans, type Spread } from '#sims/record/spread.ts';
import { judgeSingleService } from '#sims/scenarios/single-service.ts';
import { SIX_ROWS } from '#sims/scenarios/six-queues.ts';
import { plural } from '#quantities/format.ts';
import { count, duration, rate, type ValuesOf } from '#contract/params.ts';
import { inSeconds, RECOVERED_MEANS } from '#topics/recovery.ts';
import { defineWidget } from '#contract/widget.ts';

const CAPACITY_PER_S = 100;
const [FROM_S, UNTIL_S, DURATION_S] = [60, 90, 300];
const WINDOW_S = 5;

const params = {
  workers: count({
    label: 'Workers, same capacity',
    hint: 'More workers, each slower, so that together they still finish 100 a second.',
    default: 1,
    min: 1,
    max: 64,
    slider: [1, 2, 3, 4, 6, 8, 12, 16],
  }),
  load: rate({ label: 'Normal load', default: 80, min: 1, max: 1000, slider: { min: 10, max: 95, step: 5 } }),
  burst: rate({ label: 'Burst', default: 150, min: 0, max: 10_000, slider: { min: 100, max: 300, step: 10 } }),
  retries: count({ label: 'Retries', default: 3, min: 1, max: 20, slider: { min: 1, max: 5, step: 1 } }),
  timeout: duration({
    label: 'Timeout',
    default: SECOND_MS,
    min: 10,
    max: 60 * SECOND_MS,
    slider: { min: 200, max: 10 * SECOND_MS, step: 'log' },
  }),
  limit: count({ label: 'Queue limit', default: 50, min: 0, max: 1e6, slider: { min: 5, max: 1000, step: 'log' } }),
  runs: count({ label: 'Runs', default: 7, min: 1, max: 99, slider: { min: 1, max: 21, step: 2 } }),
};

export type Params = ValuesOf<typeof params>;

/** What one run of one row came to. */
interface Sample {
  goodput: number[];
  finished: number[];
  recoveryS: number | null;
  staysDown: boolean;
  p99Ms: number | null;
}

interface Row {
  name: string;
  title: string;
  retries: number;
  goodput: Spread;
  /** In time or too late, in the middle run. */
  finished: number[];
  /** One for each run, shortest first; null if the run ended first. */
  recoveriesS: (number | null)[];
  /** Of the runs that do not recover, those that are getting no better. */
  runsDown: number;
  burstGoodput: number;
  finalGoodput: number;
  p99Ms: number | null;
}

export interface Result {
  rows: Row[];
  capacityPerS: number;
  fromMs: number;
  untilMs: number;
  durationMs: number;
}

function summarise(samples: Sample[][], p: Params): Result {
  const rows = SIX_ROWS.map(({ name, title, withRetries }, index): Row => {
    const runs = samples.map((sixRuns) => sixRuns[index]!);
    const goodputDuring = (fromS: number, untilS: number): number =>
      middleOf(runs.map(({ goodput }) => meanOf(goodput, fromS / WINDOW_S, untilS / WINDOW_S)));
    return {
      name,
      title,
      retries: withRetries ? p.retries : 0,
      goodput: spreadOf(runs.map((run) => run.goodput)),
      finished: spreadOf(runs.map((run) => run.finished)).middle,
      recoveriesS: inOrder(runs.map((run) => run.recoveryS)),
      runsDown: runs.filter((run) => run.staysDown).length,
      burstGoodput: goodputDuring(FROM_S, UNTIL_S),
      finalGoodput: goodputDuring(DURATION_S - 30, DURATION_S),
      p99Ms: middleOf(runs.map((run) => run.p99Ms)),
    };
  });
  const [fromMs, untilMs, durationMs] = [FROM_S * SECOND_MS, UNTIL_S * SECOND_MS, DURATION_S * SECOND_MS];
  return { rows, capacityPerS: CAPACITY_PER_S, fromMs, untilMs, durationMs };
}

const alwaysRecovers = (row: Row): boolean => row.recoveriesS.at(-1) !== null;
const isPrompt = (row: Row): boolean => (row.recoveriesS.at(-1) ?? Infinity) <= 10;

export default defineWidget({
  title: 'Six queues, one burst',
  summary:
    'The same arrivals meet six combinations of queue and retries, over several runs. Some recover at once, and some stay down.',
  version: 2,
  changes: { 2: 'Recovered now means about as good as before the burst, where a tenth of requests could still fail.' },
  params,
  presets: {
    experiment: { title: 'One fast worker', params: {} },
    'eight-workers': { title: 'Eight slower workers', params: { workers: 8 } },
  },
  assumptions: [
    'The server finishes 100 requests a second, with exponential work. The burst lasts from 1:00 to 1:30.',
    'Within a run, all six rows get the same random arrivals and the same cost for each request.',
    'A caller that times out resends at once. A refusal is not retried, and costs the server nothing.',
    RECOVERED_MEANS,
    'Each run stops at 5:00. It “stays down” if it is getting no better by then. Figures in the table are medians.',
  ],
  random: true,
  heavy: true,

  run(p, seed, { progress, partial }): Result {
    const traffic = withBurst(p.load, p.burst, FROM_S * SECOND_MS, UNTIL_S * SECOND_MS);
    const durationMs = DURATION_S * SECOND_MS;
    checkAttempts(
      p.runs * expectedRequests(traffic, durationMs) * (6 + 2 * p.retries),
      'Lower the runs, the load or the retries.',
    );
    const samples: Sample[][] = [];
    for (let run = 0; run < p.runs; run++) {
      if (run > 0) partial(summarise(samples, p));
      const sampleOf = ({ queue, withRetries }: (typeof SIX_ROWS)[number], row: number): Sample => {
        progress((run + row / SIX_ROWS.length) / p.runs);
        const { server, recoveryMs, ending, p99LatencyMs } = judgeSingleService(
          {
            traffic,
            durationMs,
            workers: p.workers,
            work: exponential((p.workers * SECOND_MS) / CAPACITY_PER_S),
            queue: rulesOf(queue, p.limit),
            timeoutMs: p.timeout,
            retry: { retries: withRetries ? p.retries : 0 },
          },
          { fromMs: FROM_S * SECOND_MS, untilMs: UNTIL_S * SECOND_MS },
          (seed - 1) * p.runs + run + 1,
        );
        const finished = server.goodput.map((perS, bucket) => perS + server.wasted[bucket]!);
        return {
          goodput: windowMeans(server.goodput, WINDOW_S),
          finished: windowMeans(finished, WINDOW_S),
          recoveryS: ending === 'well' ? inSeconds(recoveryMs) : null,
          staysDown: ending === 'down',
          p99Ms: p99LatencyMs,
        };
      };
      samples.push(SIX_ROWS.map(sampleOf));
    }
    return summarise(samples, p);
  },

  finding({ rows }) {
    const prompt = rows.filter(isPrompt).length;
    const stuck = rows.filter((row) => row.runsDown > 0).length;
    const verb = (rowCount: number, one: string, many: string): string =>
      rowCount === 0 ? `none ${one}` : plural(rowCount, one, many);
    return `Of six rows on the same arrivals, ${verb(prompt, 'recovers', 'recover')} within 10 s in every run, ${verb(rows.length - prompt - stuck, 'takes', 'take')} longer, and ${verb(stuck, 'can', 'can')} stay down.`;
  },

  metrics: {
    rowsRecovering: {
      label: 'Rows that recover in every run',
      unit: 'count',
      better: 'higher',
      value: (r) => r.rows.filter(alwaysRecovers).length,
    },
    burstGoodput: {
      label: 'Goodput in the burst, mean of the rows',
      unit: '/s',
      better: 'higher',
      value: (r) => meanOf(r.rows.map((row) => row.burstGoodput)),
    },
  },

  columns: {
    row: { label: 'Row', unit: 'text' },
    burstGoodput: { label: 'Goodput in the burst', unit: '/s' },
    finalGoodput: { label: 'Goodput at the end', unit: '/s' },
    recoversAfterS: { label: 'Recovers after', unit: 's', ifNull: 'not by 5:00' },
    soonestS: { label: 'Soonest', unit: 's', ifNull: 'not by 5:00' },
    latestS: { label: 'Latest', unit: 's', ifNull: 'not by 5:00' },
    p99Ms: { label: 'p99 of requests that succeeded', unit: 'ms', ifNull: 'none' },
  },

  rows: ({ rows }) =>
    rows.map(({ name, burstGoodput, finalGoodput, recoveriesS, p99Ms }) => ({
      row: name,
      burstGoodput,
      finalGoodput,
      recoversAfterS: middleOf(recoveriesS),
      soonestS: recoveriesS[0]!,
      latestS: recoveriesS.at(-1)!,
      p99Ms,
    })),
});
