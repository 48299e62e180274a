// A drill, as a lesson holds it: the link of one that has not begun.
import { Refusal } from '#sims/kernel/limits.ts';
import { hashOf } from '#contract/hash.ts';
import { quote } from '#contract/values.ts';
import { MAX_READ_CHARS, readLink, splitLink, writeLink } from '#link/link.ts';
import { pack } from '#link/packing.ts';
import { openingSetting, type Setting } from '#link/setting.ts';
import { OWN_PREFIXES } from '#progress/tags.ts';
import { ID_LETTERS, type ItemOf } from '../lesson/items.ts';
import type { Catalogue } from '../slide.ts';

type Cards = Catalogue['cards'];

/** What a plan sets where its class opens the drill's page. */
export const SHOP_DRILL: ItemOf<'drill'> = {
  kind: 'drill',
  id: 'own-drill-shoptuesday1',
  link: 'drill#preset=blind',
  title: 'The on-call drill',
  notes: '',
};

/** The book's outages as a plan sets them, by slug. Stored answers go by these ids, so they can never change. */
export function outageDrills({ readings }: Catalogue): Map<string, ItemOf<'drill'>> {
  const outages = Object.entries(readings).filter(([, { path }]) => path.startsWith('/outages/'));
  return new Map(
    outages.map(([slug, { title }]) => {
      const id = OWN_PREFIXES.drill + hashOf(slug).padStart(ID_LETTERS, '0');
      return [slug, { kind: 'drill', id, link: `drill#preset=${slug}`, title, notes: '' }];
    }),
  );
}

export function drillIn(link: string, cards: Cards): { keys: string; setting: Setting; notices: string[] } {
  const { id, keys } = splitLink(link);
  if (id !== 'drill')
    throw new Refusal(
      `${quote(link)} is not a link to a drill. In the lab, press “Make this a drill”, and copy its link.`,
    );
  return { keys, ...readLink(cards.drill!, keys) };
}

async function drillOfScenario(keys: string, cards: Cards): Promise<{ setting: Setting; notices: string[] }> {
  const { setting: scenario, notices } = readLink(cards.lab!, keys);
  const setting = { ...openingSetting(cards.drill!), seed: scenario.seed };
  setting.params.scenario = await pack(writeLink(cards.lab!, { ...scenario, timeMs: null }));
  return { setting, notices };
}

/** Of a drill's link, played or not, or of a lab scenario that has a drill's keys. */
export async function freshDrill(
  pasted: string,
  cards: Cards,
): Promise<{ link: string; setting: Setting; notices: string[] }> {
  const { id, keys } = splitLink(pasted);
  const { setting: given, notices } = id === 'lab' ? await drillOfScenario(keys, cards) : drillIn(pasted, cards);
  const setting = {
    ...given,
    params: { ...given.params, actions: [], debrief: false },
    timeMs: null,
    b: null,
    title: '',
    note: '',
  };
  const link = `drill#${writeLink(cards.drill!, setting)}`;
  if (link.length > MAX_READ_CHARS)
    throw new Refusal('This drill passes the limit of 64 kB for a link. Shorten its words or its data.');
  return { link, setting, notices };
}
