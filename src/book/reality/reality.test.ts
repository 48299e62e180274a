import { expect, test } from 'vitest';
import { SIX_ROWS } from '#sims/scenarios/six-queues.ts';
import { compare } from './compare.ts';
import { recorded } from './recorded.ts';
import { disagreementOf, findingOf } from './verdict.ts';

test('the recording has every row, a count for every second, and no more endings than requests', () => {
  const { rows, experiment } = recorded.recording;
  const total = (series) => series.reduce((sum, count) => sum + count);
  expect(Object.keys(rows)).toEqual(SIX_ROWS.map((row) => row.name));
  for (const { started, good, bad, attempts } of Object.values(rows)) {
    for (const series of [started, good, bad]) expect(series).toHaveLength(experiment.durationS);
    expect(total(good) + total(bad)).toBeLessThanOrEqual(total(started));
    expect(attempts).toBeGreaterThanOrEqual(total(started));
  }
  expect([recorded.finding, ...recorded.disagreement].join()).not.toMatch(/NaN|undefined|null/);
});

test('a server that contradicts the model is reported, by name', () => {
  const recording = structuredClone(recorded.recording);
  const row = recording.rows['fifo-retries'];
  Object.assign(row, {
    good: row.started.map(() => 40),
    started: row.started.map(() => 40),
    bad: row.bad.map(() => 0),
  });
  const comparison = compare(recording);
  expect(comparison.rows[1].outside.length).toBeGreaterThan(25);
  expect(findingOf(comparison)).not.toContain('all six');
  expect(disagreementOf(comparison, comparison).join()).toContain(
    '“Oldest first” with retries took 0 s to recover, where the model says not by the end.',
  );
});
