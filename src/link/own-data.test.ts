import { expect, test } from 'vitest';
import { loadCard } from '#run/build-time.ts';
import { loadWidget, WIDGET_IDS } from '#run/definitions.ts';
import { evaluate } from '#run/evaluate.ts';
import { summarise } from '#figure/export/summary.ts';
import { readLink, writeLink } from './link.ts';
import { openingSetting } from './setting.ts';

const card = await loadCard('backtest');
const fileOf = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });
const run = async (keys, files = []) => evaluate(await loadWidget('backtest'), readLink(card, keys).setting, { files });

test('a link that is cut anywhere in its settings still asks for its file', async () => {
  const setting = { ...openingSetting(card), title: 'Outage', fileNames: ['a & b (1).csv'] };
  const keys = writeLink(card, setting);
  expect(readLink(card, keys)).toEqual({ setting, notices: [] });
  for (let length = keys.indexOf('&title'); length <= keys.length; length++)
    await expect(run(keys.slice(0, length))).rejects.toThrow('made with “a & b (1).csv”');
});

test('with one of a link’s two files, the other is asked for', async () => {
  const requests = fileOf('requests (1).csv', 'time,requests\n2026-03-14 06:29,10\n2026-03-14 06:30,10');
  await expect(run('file=requests.csv&file=errors.csv', [requests])).rejects.toThrow('made with “errors.csv”,');
});

test('a link of the first release whose series did not fit asks for the file that was saved with it', async () => {
  const keys = 'v=1&values=count&step=1min&start=2026-03-07T00:00:00Z&decimal=point&title=Outage';
  await expect(run(keys)).rejects.toThrow('“backtest-data.csv”');
  const { a } = await run(keys, [fileOf('backtest-data.csv', 'requests,errors\n100,0\n100,2\n100,0')]);
  expect(a.metrics).toMatchObject({ requests: 300, errors: 2 });
});

test('no export of a reader’s data speaks of a sample', async () => {
  const readers = (await Promise.all(WIDGET_IDS.map(loadCard))).filter(({ files }) => files);
  expect(readers.length).toBeGreaterThan(2);
  for (const reader of readers) {
    const a = { params: openingSetting(reader).params, metrics: {}, notices: [] };
    const { inputs, assumptions } = summarise(reader, readLink(reader, 'file=mine.csv').setting, { a }, 0);
    expect(inputs.join('; ').split('; ')).toContain('Data: mine.csv');
    expect(JSON.stringify([inputs, assumptions])).not.toMatch(/invented|"Sample"/);
  }
});
