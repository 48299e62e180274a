import { expect, test } from 'vitest';
import { overSeeds, play, rowOf } from '#tests/play.ts';

test('only the full SLI sees the slow afternoon, which lands between the SLO and the SLA', async () => {
  for (const { metrics, finding } of await overSeeds('sli')) {
    expect(metrics.uptime).toBe(100);
    expect(metrics.errorsOnly).toBeGreaterThan(99.9);
    expect(finding).toContain('misses the SLO but keeps the SLA');
  }
});

test('a normal day meets the SLO at 300 ms and misses it at 100 ms', async () => {
  for (const { metrics } of await overSeeds('sli#slowFor=0')) expect(metrics.sli).toBeGreaterThan(99.9);
  expect((await play('sli#slowFor=0&threshold=100ms')).metrics.sli).toBeLessThan(90);
});

test('counting health checks meets the SLO with the same bad requests', async () => {
  const [honest, padded] = [await overSeeds('sli', 3), await overSeeds('sli#probes=on', 3)];
  padded.forEach((run, index) => {
    const { good, valid } = rowOf(honest[index], 'full');
    expect(rowOf(run, 'full')).toMatchObject({ good: good + 86_400, valid: valid + 86_400 });
    expect(run.metrics.sli).toBeGreaterThan(99.9);
  });
});

test('a 4xx is left out, good or bad as the reader says', async () => {
  const run = await play('sli');
  const { good, valid } = rowOf(run, 'full');
  const mistakes = run.result.counts['4xx'];
  expect(valid + mistakes).toBe(20_000);
  expect(rowOf(await play('sli#clientErrors=good'), 'full')).toMatchObject({ good: good + mistakes, valid: 20_000 });
  expect(rowOf(await play('sli#clientErrors=bad'), 'full')).toMatchObject({ good, valid: 20_000 });
});

test('every measure sees a full outage', async () => {
  const { metrics } = await play('sli#downFor=144min&slowFor=0');
  expect(metrics.uptime).toBe(90);
  expect(Math.abs(metrics.errorsOnly - 90)).toBeLessThan(1);
});

test('a day with nothing valid has no SLI', async () => {
  expect((await play('sli#mistakes=100&errors=0&requests=100')).metrics.sli).toBeNull();
});

test('targets that leave no budget or no warning are pointed out', async () => {
  expect((await play('sli#slo=100&requests=100')).notices).toEqual([expect.stringContaining('no budget')]);
  expect((await play('sli#sla=99.9&requests=100')).notices).toEqual([expect.stringContaining('no warning')]);
});

test('a share is never rounded up to a target that it misses', async () => {
  const { finding, metrics } = await play('sli#slo=99.78');
  expect(metrics.sli).toBeGreaterThan(99.775);
  expect(finding).toMatch(/99\.77\d+% are good within 300 ms, which misses the SLO/);
});
