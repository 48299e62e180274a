import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '#sims/kernel/limits.ts';
import { readCorpus } from '../scripts/record/corpus.ts';
import { importWidget, runLink, widgetIds } from '#cli/run.ts';
import { casesOf } from './depth.ts';

const SCRAPS = [
  '',
  '&',
  '=',
  '%',
  '%ZZ',
  ';',
  ':',
  '-',
  '0',
  'none',
  '1e999',
  'NaN',
  '<script>',
  '](',
  '障害',
  '&b.',
  '&t=1y',
  '&data=AAAA',
];

test.for(widgetIds())('a damaged link to %s runs or is refused, and never prints NaN', async (id) => {
  const links = readCorpus(id)
    .filter(({ link }) => link.includes('#v='))
    .map(({ link }) => link.split('#')[1]);
  const damage = fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom(...SCRAPS));
  const property = fc.asyncProperty(
    fc.constantFrom(...links),
    fc.array(damage, { minLength: 1, maxLength: 3 }),
    async (keys, cuts) => {
      const damaged = cuts.reduce(
        (text, [at, length, scrap]) =>
          text.slice(0, at % text.length) + scrap + text.slice((at % text.length) + length),
        keys,
      );
      const { finding, metrics, table, error } = await runLink(`${id}#${damaged}`).catch((error) => ({ error }));
      if (error) expect(error).toBeInstanceOf(Refusal);
      // A refusal does not count as a run, and the property fails if there is nothing else.
      fc.pre(!error);
      if (!damaged.includes('NaN')) expect(finding).not.toMatch(/NaN|undefined|Infinity/);
      expect(
        [metrics, ...table].flatMap(Object.values).filter((cell) => typeof cell === 'number' && !Number.isFinite(cell)),
      ).toEqual([]);
    },
  );
  const numRuns = casesOf((await importWidget(id)).heavy ? 2 : 15);
  await fc.assert(property, { seed: 1, numRuns, maxSkipsPerRun: 10, endOnFailure: true });
});
