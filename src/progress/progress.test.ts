import { expect, test, vi } from 'vitest';
import savedFile from '#tests/stored/progress-every-kind.json?raw';
import { importProgress, writeProgressFile } from './file.ts';
import { memoryShelf, ProgressStore } from './store.ts';

const KEY = 'past-the-knee:progress:1:';
const chose = (answer, right = false) => ({ kind: 'choice', answer, right });
const blocked = () => {
  throw new DOMException('Access is denied', 'SecurityError');
};
const storeOn = (device = memoryShelf(), tab = memoryShelf()) =>
  new ProgressStore(
    () => device,
    () => tab,
  );

test('a version-1 record in storage is read', () => {
  const device = memoryShelf();
  const { answers } = JSON.parse(savedFile);
  for (const [id, entry] of Object.entries(answers)) device.setItem(KEY + id, JSON.stringify(entry));
  device.setItem(`${KEY}@name`, 'Zoë Ng');
  expect(storeOn(device).read()).toEqual({
    name: 'Zoë Ng',
    entries: new Map(Object.entries(answers)),
    damaged: {},
    newer: {},
  });
});

test('a version-1 file imports, twice over, and exports as it was', () => {
  const store = storeOn();
  importProgress(store, savedFile);
  expect(importProgress(store, `\ufeff${savedFile}`)).toEqual({ whole: 5, damaged: [], lifetime: 'device' });
  expect(JSON.parse(writeProgressFile(store.read()))).toEqual(JSON.parse(savedFile));
});

test('two tabs keep each other’s answers, and the first answer stays first', () => {
  const device = memoryShelf();
  const [left, right] = [storeOn(device), storeOn(device)];
  left.attempt('one', chose('A'));
  right.attempt('two', chose('B', true));
  right.attempt('one', chose('C', true));
  left.attempt('one', chose('D'));
  expect(left.read()).toEqual(right.read());
  expect(left.entry('one')).toMatchObject({ first: { answer: 'A' }, last: { answer: 'D' }, solved: true });
  expect(left.entry('two').solved).toBe(true);
});

test('a clock that is put back does not change the first answer', () => {
  const store = storeOn();
  store.attempt('one', chose('A'));
  const clock = vi.spyOn(Date, 'now').mockReturnValue(5);
  store.attempt('one', chose('B', true));
  clock.mockRestore();
  expect(store.entry('one').first.answer).toBe('A');
});

test('full storage keeps what it has, and new answers last for the tab', () => {
  const [device, tab] = [memoryShelf(), memoryShelf()];
  storeOn(device).attempt('one', chose('A'));
  const full = Object.assign(Object.create(device), { setItem: blocked });
  expect(storeOn(full, tab).attempt('one', chose('B', true))).toBe('tab');
  expect(storeOn(full, tab).entry('one')).toMatchObject({ first: { answer: 'A' }, solved: true });
  expect(storeOn(device, tab).add('one', {})).toBe('device');
  expect([storeOn(device).entry('one').solved, tab.length]).toEqual([true, 0]);
});

test('blocked storage keeps answers for the page', () => {
  const store = new ProgressStore(blocked, blocked);
  expect(store.attempt('one', chose('A'))).toBe('page');
  expect(store.read().entries.get('one').first.answer).toBe('A');
  store.clear();
  expect(store.read().entries.size).toBe(0);
});

test.each(['{"first":{"atMs":17', 'null', '[]', '', '{"first":{"atMs":1,"kind":"number","answer":"x","right":true}}'])(
  'the damaged record %j harms no other, and is set aside before it is replaced',
  (text) => {
    const device = memoryShelf();
    const store = storeOn(device);
    store.attempt('sound', chose('A', true));
    device.setItem(`${KEY}broken`, text);
    expect(store.read().entries.get('sound').solved).toBe(true);
    store.attempt('broken', chose('B'));
    expect(store.entry('broken')).toMatchObject({ first: { answer: 'B' }, solved: false });
    expect(Object.values(JSON.parse(writeProgressFile(store.read())).unread)).toEqual([text]);
  },
);

test('the readable fields of a damaged record are kept', () => {
  const device = memoryShelf();
  device.setItem(`${KEY}one`, JSON.stringify({ first: { atMs: 1, ...chose('A') }, last: 7, solved: true }));
  const { entries, damaged } = storeOn(device).read();
  expect(entries.get('one')).toMatchObject({ first: { answer: 'A' }, solved: true });
  expect(Object.keys(damaged)).toEqual([`${KEY}one`]);
});

test('a newer version’s record survives answering and clearing', () => {
  const device = memoryShelf();
  device.setItem('past-the-knee:progress:2:one', 'future');
  device.setItem('past-the-knee:theme', 'dark');
  const store = storeOn(device);
  store.attempt('one', chose('A'));
  store.rename('Ada');
  store.clear();
  expect(store.read()).toEqual({
    name: '',
    entries: new Map(),
    damaged: {},
    newer: { 'past-the-knee:progress:2:one': 'future' },
  });
  expect(device.getItem('past-the-knee:theme')).toBe('dark');
});

test.each([
  [savedFile.slice(0, 200), /cut short/],
  ['{"services":[]}', /not a progress file/],
  [JSON.stringify({ ...JSON.parse(savedFile), version: 2 }), /version 2/],
  [JSON.stringify({ ...JSON.parse(savedFile), answers: [] }), /lost its version or its answers/],
])('bad file %# is refused with its cause, and changes nothing', (text, cause) => {
  const store = storeOn();
  expect(() => importProgress(store, text)).toThrow(cause);
  expect(store.read().entries.size).toBe(0);
});

test('a file’s damaged answers are named, and the rest are taken', () => {
  const file = JSON.parse(savedFile);
  Object.assign(file.answers, { 'two-copies': 'x', '@name': file.answers['three-repairs'] });
  const store = storeOn();
  expect(importProgress(store, JSON.stringify(file))).toMatchObject({ whole: 4, damaged: ['two-copies', '@name'] });
  expect(store.read().name).toBe('Zoë Ng');
});
