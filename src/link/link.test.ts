import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadCard } from '#run/build-time.ts';
import { readLink, splitLink, writeLink } from './link.ts';
import { pack, unpack } from './packing.ts';
import { openingSetting } from './setting.ts';

const card = { ...(await loadCard('overload')), version: 1 };
const opening = openingSetting(card);
const shared = {
  ...opening,
  params: { ...opening.params, timeout: 2000, queue: 'lifo' },
  b: { retries: 0 },
  seed: 7,
  timeMs: 63_250,
};

test('a link is readable, starts with its version and ends with its checksum', () => {
  expect(writeLink(card, shared)).toMatch(/^v=1&queue=lifo&timeout=2s&b\.retries=0&seed=7&t=63\.25s&sum=\w{5}$/);
});

test('any title and note survive, in a link with nothing that Markdown or chat would cut', async () => {
  const words = fc.string({ unit: 'binary' }).map((text) => `${text} [a](b) *_~ +&=#.`.trim());
  const property = fc.property(words, words, (title, note) => {
    const keys = writeLink(card, { ...shared, title, note });
    expect(keys).toMatch(/^[\w%&=.:;-]+\w$/);
    expect(readLink(card, keys)).toEqual({ setting: { ...shared, title, note }, notices: [] });
  });
  await fc.assert(property, { seed: 1 });
});

test('a link cut anywhere after its version still runs, and says so', () => {
  const keys = writeLink(card, shared);
  for (let length = 3; length < keys.length; length++)
    expect(readLink(card, keys.slice(0, length)).notices[0]).toMatch(/cut short or edited/);
});

test('a bad or unknown key is named, and the rest holds', () => {
  const { setting, notices } = readLink(
    card,
    'retries=many&colour=red&__proto__=1&b.constructor=2&preset=toString&load=90',
  );
  expect(notices.join(' ')).toMatch(/preset.*retries.*colour.*__proto__.*b\.constructor/);
  expect(setting).toEqual({ ...opening, params: { ...opening.params, load: 90 } });
});

test('keys override a preset in either order, and come from ? as from #', () => {
  expect(readLink(card, 'retries=1&preset=bounded').setting.params).toMatchObject({ retries: 1, queue: 'bounded' });
  expect(splitLink('https://example.org/book/w/overload/?load=1#burst=2')).toEqual({
    id: 'overload',
    keys: 'load=1&burst=2',
  });
});

test('an older link says what has been corrected since', () => {
  const corrected = { ...card, version: 2, changes: { 2: 'Retries were counted twice.' } };
  expect(readLink(corrected, writeLink(card, shared)).notices).toEqual([
    expect.stringContaining('Retries were counted twice.'),
  ]);
});

test('a link past the limits is refused', async () => {
  expect(() => readLink(card, `note=${'a'.repeat(70_000)}`)).toThrow(/64 kB/);
  await expect(unpack(await pack('0'.repeat(6_000_000)))).rejects.toThrow(/5 MB/);
});

test('packed data comes back whole, and cut data is named as such', async () => {
  const text = Array.from({ length: 500 }, (_, row) => `${row},é`).join('\n');
  const packed = await pack(text);
  expect(new TextDecoder().decode(await unpack(packed))).toBe(text);
  await expect(unpack(packed.slice(0, -40))).rejects.toThrow(/cut short/);
});
