import { expect, test } from 'vitest';
import { readSeries } from '#importers/read-series.ts';
import { withSettled } from '#lab/evidence/marked.ts';
import { settle } from '#lab/evidence/settle.ts';
import { nearnessOf } from '#lab/model/agreement.ts';
import { measure } from '#lab/model/measured.ts';
import { scenarioIn } from '#lab/scenario/keys.ts';
import { markOf } from '#lab/scenario/marks.ts';
import { withoutResponses } from '#lab/scenario/without-responses.ts';
import { withResponsesAsOne } from '#lab/story/changes.ts';
import { storyOf } from '#lab/story/story.ts';
import { differences } from '#run/comparison.ts';
import { evaluate } from '#run/evaluate.ts';
import { coldCacheExport } from '#tests/cold-cache.ts';
import { file } from '#tests/reader-files.ts';
import lab from './definition.ts';
import { inSweep } from '#tests/depth.ts';

const AS_TRACED = [
  'load=40&duration=50min&runs=1&clock=09:00',
  'services=api:12:10ms;cache:12:1ms;database:12:150ms',
  'calls=callers:api:1s;api:cache:fallback=on;api:database:cache=on:ttl=10min:store=cache',
  'events=restart:cache:8min:30s;add:api:17min:copies=1;block::29min:5min;admit::34min:9min:steps=4',
].join('&');
const { params: traced } = scenarioIn(AS_TRACED);
const files = [file(coldCacheExport())];
const fitOf = (p) => settle(files, { ...p, fitGuesses: true }, 1, () => {});
const fitted = withSettled(traced, fitOf(traced));
const run = (params, seed = 1, b = null) => evaluate(lab, { params, b, seed, data: null }, { files });

test('as traced, the run does not follow the export', async () => {
  expect(nearnessOf((await run(traced)).a.result, traced).isNear).toBe(false);
});

test.for([1, 2, 3])('once fitted it stays down, and the story says why pods did not help (seed %i)', async (seed) => {
  const { result } = (await run(fitted, seed)).a;
  expect(nearnessOf(result, fitted).isNear).toBe(true);
  expect(result.unaided.ending).toBe('down');
  expect(result.degraded).toBe(0);
  expect(storyOf(result, fitted).join(' ')).toMatch(/does not help that .* 09:17: .*database, which is already full/);
});

test('what is fitted is marked, a second fit changes nothing, and what is measured is never changed', () => {
  expect(markOf(fitted.services[2], 'workers')).toBe('fitted');
  expect(fitOf(fitted).metrics.fitVerdict).toBe('kept');
  const services = traced.services.with(2, { ...traced.services[2], workers: 100, measured: 'workers' });
  const { metrics, params } = fitOf({ ...traced, services });
  expect(metrics.fitVerdict).toBe('none');
  expect(params.services).toEqual(services);
});

inSweep(test)('fixes are ranked with nobody responding', async () => {
  const { ranking, good } = (await run({ ...fitted, rank: true })).a.result;
  expect(ranking.candidates[0].sliPercent).toBeGreaterThan(90);
  expect(ranking.candidates.at(-1).good).toBeLessThan(good);
});

test('an export that leaves out what was blocked is not blocked twice, in either run of a comparison', async () => {
  const admitted = (minute) => (minute < 29 || minute >= 43 ? 1 : minute < 34 ? 0 : 0.5);
  const rows = Array.from(
    { length: 50 },
    (_, at) => `2026-03-14T09:${String(at).padStart(2, '0')}:00Z,${2400 * admitted(at)},0`,
  );
  const dipped = [file(['Time,Requests,Errors', ...rows].join('\n'))];
  const { demand } = measure(readSeries(dipped, traced), traced);
  expect(new Set(demand.traffic.map(({ perS }) => perS))).toEqual(new Set([40]));

  const b = { events: withoutResponses(traced).events };
  const { a: first, b: second } = await evaluate(lab, { params: traced, b, seed: 1, data: null }, { files: dipped });
  expect(second.result.good).toBeGreaterThan(0.97 * 2400 * 50);
  expect(withResponsesAsOne(differences(lab, first, second), first.params, second.params)).toEqual([
    'Nobody responds: what people did at 09:17, 09:29 and 09:34 is left out',
  ]);
  expect(second.notices.join()).not.toContain('differs from yours');
});
