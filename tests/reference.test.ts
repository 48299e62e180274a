// Expected results from independent models, run through the command line's own code.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { medianOf } from '#sims/record/median.ts';
import { runLink } from '#cli/run.ts';
import { messageOf } from '#run/evaluate.ts';
import { sampleOf } from './depth.ts';
import { rowOf } from './play.ts';

const folder = join(import.meta.dirname, 'reference');

function pick(report, path) {
  const [name, column] = path.split('.');
  return column === undefined ? report.metrics[name] : rowOf(report, name)[column];
}

describe.each(readdirSync(folder))('%s', (file) => {
  const cases = JSON.parse(readFileSync(join(folder, file), 'utf8'));
  test.for(sampleOf(cases).map((entry) => [[entry.link, ...(entry.data ?? [])].join(' '), entry]))(
    '%s',
    async ([, entry]) => {
      const { link, seeds = 1, data = [], expect: wanted = {}, says, refused, orRefused } = entry;
      const files = data.map((path) => ({ name: basename(path), bytes: readFileSync(join(folder, path)) }));
      const reports = [];
      for (let seed = 1; seed <= seeds; seed++) {
        const seeded = entry.seeds ? `${link}${link.includes('#') ? '&' : '#'}seed=${seed}` : link;
        reports.push(await runLink(seeded, files).catch((error) => ({ error: messageOf(error), notices: [] })));
      }
      const [{ error, notices }] = reports;
      // A message that only repeats the file's name has not named the cause.
      const expectCause = (said, cause) =>
        expect(files.reduce((text, { name }) => text.replaceAll(name, ''), said)).toMatch(new RegExp(cause, 'i'));
      if (says) expectCause([error ?? '', ...notices].join(' '), says);
      if (refused) expectCause(error ?? '', refused);
      if (orRefused && error) return expectCause(error, orRefused);
      for (const [path, target] of Object.entries(wanted)) {
        expect(error).toBeUndefined();
        const values = reports.map((report) => pick(report, path));
        if (target === null) {
          expect(values, path).toEqual(values.map(() => null));
          continue;
        }
        const slack = Math.abs(target) * 1e-6;
        const [low, high] = Array.isArray(target) ? target : [target - slack, target + slack];
        expect(values, path).not.toContain(null);
        expect(medianOf(values), path).toBeGreaterThanOrEqual(low);
        expect(medianOf(values), path).toBeLessThanOrEqual(high);
      }
    },
  );
});
