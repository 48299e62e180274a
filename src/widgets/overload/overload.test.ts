import { describe, expect, test } from 'vitest';
import { medianOf } from '#sims/record/median.ts';
import { overSeeds, play, rowOf } from '#tests/play.ts';
import { presentAt } from '#charts/moment.ts';
import { markAt } from './scene.ts';

const metricOf = async (keys, name) => (await overSeeds(`overload#${keys}`, 3)).map((run) => run.metrics[name]);
const NEVER = [null, null, null];

describe('a queue small enough to follow', () => {
  test('keeps failing callers after the burst, and recovers once the last of them has come', async () => {
    const { metrics, result } = await play('overload#preset=small');
    const { arrivedMs, abandonedAtMs, leftMs } = result.spans;
    const last = leftMs.findLastIndex((ms, span) => ms < Infinity && ms >= abandonedAtMs[span]);
    expect(metrics.deepestQueue).toBe(12);
    expect(arrivedMs[last]).toBeGreaterThan(11_000);
    expect(Math.abs(metrics.recoversAfterS - (arrivedMs[last] / 1000 - 11))).toBeLessThanOrEqual(1); // The clock's one step.
  });

  test('is the same under every seed', async () => {
    const [first, second] = await overSeeds('overload#preset=small', 2);
    expect(second.table).toEqual(first.table);
  });
});

test('the storm opens on a queue that holds first tries, retries and abandoned requests', async () => {
  for (const { result, playback } of await overSeeds('overload#preset=storm', 3)) {
    const { queued } = presentAt(result.spans, playback.openAtMs);
    const kinds = queued.map((span) => markAt(result.spans, span, playback.openAtMs));
    for (const kind of ['waiting', 'retry', 'late'])
      expect(kinds.filter((each) => each === kind).length / kinds.length, kind).toBeGreaterThan(0.05);
  }
});

describe('an unbounded queue', () => {
  test('without retries is left with about 1,500, and takes about twice as long at a load of 90', async () => {
    expect(Math.abs(medianOf(await metricOf('retries=0', 'deepestQueue')) - 1500)).toBeLessThan(150);
    const ratio =
      medianOf(await metricOf('retries=0&load=90', 'recoversAfterS')) /
      medianOf(await metricOf('retries=0', 'recoversAfterS'));
    expect(ratio).toBeGreaterThan(1.6);
    expect(ratio).toBeLessThan(2.5);
  });

  test.each([
    'retries=1',
    'timeout=10s',
    'timeout=30s&until=150s&duration=6min',
    'workers=2&load=160&burst=300&duration=2min',
  ])('stays down with %s', async (keys) => expect(await metricOf(keys, 'finalGoodput')).toEqual([0, 0, 0]));

  test.each(['timeout=30s', 'workers=2'])('survives this one burst with %s', async (keys) => {
    expect(await metricOf(keys, 'failed')).toEqual([0, 0, 0]);
  });
});

describe('which queue is enough', () => {
  test('a deadline check with eight workers is not, and nor is a limit of 150', async () => {
    expect(await metricOf('preset=deadline-trap', 'recoversAfterS')).toEqual(NEVER);
    expect(await metricOf('preset=deadline-trap&queue=bounded&limit=150', 'recoversAfterS')).toEqual(NEVER);
  });

  test('a limit of 50 wastes nothing and causes no retry, and one of 150 wastes work again', async () => {
    for (const run of await overSeeds('overload#preset=bounded', 3)) {
      expect(run.metrics).toMatchObject({ wasted: 0, recoversAfterS: 0 });
      expect(Math.max(...run.result.server.retries)).toBe(0);
    }
    expect(Math.min(...(await metricOf('preset=bounded&limit=150', 'wasted')))).toBeGreaterThan(500);
  });

  test('newest first serves near capacity while retries keep arriving', async () => {
    for (const run of await overSeeds('overload#preset=lifo', 3)) {
      expect(rowOf(run, 60).goodput).toBeGreaterThan(94);
      expect(rowOf(run, 60).offered).toBeGreaterThan(300);
    }
  });

  test('CoDel recovers at once, and refuses about one request in eleven on an ordinary day', async () => {
    for (const run of await overSeeds('overload#queue=codel', 3)) {
      const calm = [0, 30, 120, 150, 180, 210, 240, 270].map((from) => rowOf(run, from));
      const share = calm.reduce((sum, row) => sum + row.refused / row.offered, 0) / calm.length;
      expect(run.metrics.recoversAfterS).toBeLessThan(5);
      expect(1 / share).toBeGreaterThan(10);
      expect(1 / share).toBeLessThan(14);
      expect(run.notices.join()).toContain('Even before the burst');
    }
  });
});

test('a burst that ends before it starts is refused by name', async () => {
  await expect(play('overload#from=2min&until=1min')).rejects.toThrow(/“Burst ends”.*before “Burst starts”/);
});
