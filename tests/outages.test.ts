// What each outage's page claims. New files in content/outages join by themselves.
import { describe, expect, test } from 'vitest';
import { tagsOf } from '#book/outline.ts';
import { beats } from '#lab/drill/make.ts';
import { eventKeyOf } from '#lab/picture/event-key.ts';
import { nameOf } from '#lab/scenario/event-names.ts';
import { assumedParagraphs } from '#outages/assumed.ts';
import { assumedIn, calmFaultOf, faultOf, faultsWhenMoved, scenarioOf, SEEDS } from '#outages/claims.ts';
import { outages } from '#outages/outages.ts';
import { MAX_WRITTEN_CHARS, readLink, writeLink } from '#link/link.ts';
import { linkFromPreset } from '#link/from-preset.ts';
import { loadCard } from '#run/build-time.ts';
import { fewOf, sampleOf } from './depth.ts';
import { play } from './play.ts';

const card = await loadCard('lab');
/** For the site's address. */
const ADDRESS_CHARS = 200;

describe.each(sampleOf(outages))('$slug', ({ slug, dossier, ...text }) => {
  const claims = dossier.claims.map((claim) => ({ claim, says: claim.says, p: scenarioOf(card, slug, claim.keys) }));

  test('prints its timeline, its sources of numbers and its claims', () => {
    for (const name of ['Reported', 'Provenance', 'Claims'])
      expect(tagsOf(text, name), name).toMatchObject([{ attributes: { of: slug } }]);
  });

  test('names every event, and no name is cut in the key on a phone', () => {
    const p = scenarioOf(card, slug);
    expect(p.events.filter((event) => !nameOf(event, p.events))).toEqual([]);
    expect(eventKeyOf(p, 300).entries.filter(({ words }) => words.endsWith('…'))).toEqual([]);
  });

  test('changed in any one number, it has a link that fits and reopens whole', () => {
    const { setting } = readLink(card, `preset=${slug}`);
    const changed = assumedIn(setting.params).flatMap(({ moved }) => moved(1.2) ?? []);
    // The first is of the traffic or a service, and the last of an event.
    for (const params of new Set([changed[0], ...sampleOf(changed), changed.at(-1)])) {
      const whole = writeLink(card, { ...setting, params });
      const short = linkFromPreset(card, { ...setting, params });
      expect(short.length + ADDRESS_CHARS).toBeLessThan(MAX_WRITTEN_CHARS);
      for (const keys of [whole, short])
        expect(readLink(card, keys)).toMatchObject({ setting: { params }, notices: [] });
    }
  });

  test('in its drill, doing nothing and all that failed on the day score worse than the reference', async () => {
    const { brief, debrief } = (await play(`drill#preset=${slug}&debrief=on`)).result;
    expect(beats(debrief.reference.spentPercent, debrief.nothing.spentPercent)).toBe(true);
    for (const names of sampleOf(dossier.failedActions)) {
      const actions = names.split('.').map((name) => `${brief.pageAtMs}ms:${name}`);
      const { shift, rollouts } = (await play(`drill#preset=${slug}&actions=${actions.join(';')}`)).result;
      expect(rollouts).toHaveLength(actions.length);
      expect(beats(debrief.reference.spentPercent, shift.spentPercent), names).toBe(true);
    }
  }, 60_000);

  test('puts every assumed number of its system into words', () => {
    const p = scenarioOf(card, slug);
    const bold = assumedParagraphs(p).flatMap(({ phrases }) => phrases.filter(({ mark }) => mark === 'assumed'));
    const ofSystem = assumedIn(p).filter(({ row, mark }) => mark === 'assumed' && !p.events.includes(row));
    expect(ofSystem.filter(({ shown }) => !bold.some(({ text }) => text.startsWith(shown)))).toEqual([]);
  });

  test('stays well with no trigger', async () => {
    expect(await calmFaultOf(scenarioOf(card, slug))).toBeNull();
  });

  test.each(claims)('$says: names only assumed numbers, each of which has one name', ({ claim, p }) => {
    const ids = assumedIn(p).map(({ id }) => id);
    expect(ids).toEqual(expect.arrayContaining(claim.hangsOn));
    expect(ids, 'Give each event a tag.').toEqual([...new Set(ids)]);
  });

  const runs = SEEDS.flatMap((seed) => claims.map((each) => ({ ...each, seed })));
  test.each(sampleOf(runs))('$says: seed $seed', async ({ claim, p, seed }) => {
    expect(await faultOf(claim, p, seed)).toBeNull();
  });

  const moves = claims
    .filter(({ claim }) => !claim.seedsOnly)
    .flatMap((each) => assumedIn(each.p).map((quantity) => ({ ...each, quantity })));
  test.each(fewOf(moves))('$says: $quantity.id, a fifth either way', async ({ claim, quantity }) => {
    const faults = (await faultsWhenMoved(claim, quantity)).filter(Boolean);
    if (claim.hangsOn.includes(quantity.id)) expect(faults, 'It does not hang on this.').not.toEqual([]);
    else expect(faults).toEqual([]);
  });
});
