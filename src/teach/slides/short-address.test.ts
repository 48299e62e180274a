import { expect, test } from 'vitest';
import { loadCard } from '#run/build-time.ts';
import { WIDGET_IDS } from '#run/definitions.ts';
import { readLink } from '#link/link.ts';
import { isLoopback, shortKeys } from './short-address.ts';

test.each(WIDGET_IDS)('the short address of each preset of %s opens the same setting', async (id) => {
  const card = await loadCard(id);
  for (const preset of Object.keys(card.presets)) {
    const keys = `preset=${preset}&seed=7`;
    const { setting } = readLink(card, keys);
    expect(readLink(card, shortKeys(card, setting))).toEqual({ setting, notices: [] });
    expect(shortKeys(card, setting).length).toBeLessThanOrEqual(keys.length);
  }
});

test('a short address keeps a comparison and the playhead, and drops the title', async () => {
  const card = await loadCard('overload');
  const { setting } = readLink(card, 'retries=2&b.queue=lifo&t=70s&title=Ours');
  expect(readLink(card, shortKeys(card, setting)).setting).toEqual({ ...setting, title: '' });
});

test('only names for this machine are loopback', () => {
  const names = [
    'localhost',
    'book.localhost',
    '127.0.0.1',
    '[::1]',
    '0.0.0.0',
    '192.168.1.4',
    '127.example.org',
    'notlocalhost',
  ];
  expect(names.filter(isLoopback)).toEqual(names.slice(0, 5));
});
