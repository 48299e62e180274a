import { expect, test } from 'vitest';
import { overSeeds, play, rowOf } from '#tests/play.ts';
import { chapters } from '#book/outline.ts';
import { readOwnLink } from '#run/build-time.ts';
import { SYMPTOMS } from './symptoms.ts';

/** What each link's run must show, to count as that symptom. */
const SHOWS = {
  backlog(run) {
    const { goodput, wasted, refused, dropped } = rowOf(run, 90);
    expect([goodput, refused, dropped]).toEqual([0, 0, 0]);
    expect(wasted).toBeGreaterThan(90);
  },
  storm(run) {
    const { offered, goodput } = run.table.at(-1);
    expect(goodput).toBe(0);
    expect(offered / run.params.load).toBeCloseTo(1 + run.params.retries, 0);
  },
  threads(run) {
    const { browse, health } = rowOf(run, 'slow');
    expect(Math.max(browse, health)).toBeLessThan(35);
  },
  layers: ({ metrics }) => expect(metrics.attempts).toBe(64),
  herd(run) {
    const [plain, jittered] = [rowOf(run, 'exponential'), rowOf(run, 'full')];
    expect(plain.calls).toBeGreaterThan(5 * jittered.calls);
    expect(plain.doneMs).toBeGreaterThan(50 * jittered.doneMs);
  },
  leak(run) {
    expect(run.metrics.cost).toBeGreaterThanOrEqual(50);
    expect(run.table.filter(({ firings }) => firings > 0).map(({ alert }) => alert)).toEqual(['ticket']);
  },
  host({ metrics }) {
    expect(Math.abs(metrics.failed - 100 / 6)).toBeLessThan(1.5);
    expect(metrics.ejections).toBe(0);
    expect(metrics.overflows).toBeGreaterThan(0);
  },
  breaker({ metrics }) {
    expect(metrics.closesAfterS).toBeGreaterThan(20);
    expect(metrics.refusedWhileHealthy).toBeGreaterThan(metrics.refused / 2);
  },
};

test.each(Object.entries(SYMPTOMS))('the link for %s shows that symptom', async (name, { link }) => {
  await readOwnLink(link);
  for (const run of await overSeeds(link, 3)) SHOWS[name](run);
});

test.each(Object.entries(SYMPTOMS))('%s points to the chapter that has its figure', async (name, { link, slug }) => {
  const { metrics, finding } = await play(`symptoms#symptom=${name}`);
  const { label, figures } = chapters.find(({ path }) => path === `/chapters/${slug}/`);
  expect(label).toBe(`Chapter ${metrics.chapter}`);
  expect(figures.map(({ widget }) => widget)).toContain(link.split('#')[0]);
  expect(finding).toContain(SYMPTOMS[name].cause);
});
