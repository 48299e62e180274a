import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { byMinute, file, sample } from '#tests/reader-files.ts';
import { defaultsOf } from '#contract/params.ts';
import { loadWidget } from '#run/definitions.ts';
import { evaluate } from '#run/evaluate.ts';

const references = JSON.parse(readFileSync(new URL('../../tests/reference/files.json', import.meta.url), 'utf8'));
const readable = references.filter((entry) => entry.expect || /ratio-nan|rounded|cut-off|curl/.test(entry.data[0]));

async function expectSameWhenCondensed(id, files, choices = {}) {
  const widget = await loadWidget(id);
  const params = { ...defaultsOf(widget.params), ...choices };
  const run = (params, files) => evaluate(widget, { params, b: null, seed: 1, data: null }, { files });
  const { a, fingerprint } = await run(params, files);
  const small = await widget.files.condense(await widget.files.read(files, params, () => {}), params, 7500);
  const again = await run({ ...params, ...small.params }, [file(small.text)]);
  expect([again.a.metrics, again.a.table, again.fingerprint]).toEqual([a.metrics, a.table, fingerprint]);
  return small.text;
}

test.for(readable.map(({ link, data }) => [data[0], link, data]))('%s', async ([, link, data]) => {
  const files = data.map((path) => sample(path));
  const choices = data[0].includes('ratio-nan') ? { errors: '#1', errorValues: 'fraction' } : {};
  const text = await expectSameWhenCondensed(link.split('#')[0], files, choices);
  expect(text.length).toBeLessThanOrEqual(files[0].bytes.length);
});

test('choices, zones, fractions and a long gap at the start all survive', async () => {
  await expectSameWhenCondensed('backtest', [sample('unclear/percent-or-fraction.csv')], {
    errorValues: 'percent',
    stamps: 'end',
    zone: 'Asia/Tokyo',
  });
  await expectSameWhenCondensed('backtest', [
    byMinute('rps,errors/s', [...Array(200).fill('null,null'), '0.3333333,0.01234567', '0,0', '7.1,1e-7']),
  ]);
  await expectSameWhenCondensed('backtest', [file('time,requests,errors\n00:00,5,1\n00:01,4,0')], { zone: '+01:00' });
  await expectSameWhenCondensed('timeout-picker', [file('1.234\n1.235')], { unit: 'ms' });
});
