import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { movedNumbers, outageLinks, readCorpus, unpinned } from '../scripts/record/corpus.ts';
import { parameterReference } from '../scripts/record/parameter-reference.ts';
import { partReference } from '../scripts/record/part-reference.ts';
import { importWidget, runLink, widgetIds } from '#cli/run.ts';
import { cardOf } from '#contract/card.ts';
import { sampleOf } from './depth.ts';

describe.each(widgetIds())('the saved links of %s', (id) => {
  const entries = readCorpus(id);

  test('are current, and vary every parameter, option and list field (npm run record sees to it)', async () => {
    const card = cardOf(id, await importWidget(id));
    expect(new Set(entries.map(({ version }) => version))).toEqual(new Set([card.version]));
    expect(unpinned(card, entries)).toEqual([]);
    expect(entries.map(({ link }) => link)).toEqual(expect.arrayContaining(await outageLinks(id)));
  });

  test.for(sampleOf(entries).map((entry) => [entry.link.slice(0, 80), entry]))(
    '%s keeps its numbers',
    async ([, entry]) => {
      const report = await runLink(entry.link);
      expect(movedNumbers(entry.numbers, report)).toEqual([]);
      const said = report.notices.join(' ');
      expect(said).not.toMatch(/was ignored|cut short/);
      expect(said.includes('has been corrected')).toBe(Number(/#v=(\d+)/.exec(entry.link)?.[1]) < entry.version);
    },
  );
});

test('a new metric, row or wording moves no number, and a changed or missing one does', () => {
  const saved = { served: 10, 'api.waiting': 2, recoversAfterS: null };
  const metrics = { served: 10, recoversAfterS: null, fresh: 1, verdict: 'reworded' };
  const table = [
    { row: 'new', waiting: 9 },
    { row: 'api', waiting: 2 },
  ];
  expect(movedNumbers(saved, { metrics, table })).toEqual([]);
  expect(movedNumbers(saved, { metrics: { served: 11 }, table: [] })).toEqual(Object.keys(saved));
});

test('the parameter reference is current (npm run record rewrites it)', async () => {
  expect(readFileSync('docs/parameters.md', 'utf8')).toBe(await parameterReference());
  expect(readFileSync('docs/parts.md', 'utf8')).toBe(partReference());
});
