// A setting that was made with a reader's data, and what must travel with that data.
import { READING_GROUP } from '#importers/file-reading.ts';
import type { Params, Values } from '#contract/params.ts';
import type { Card } from '#contract/card.ts';
import type { Setting } from './setting.ts';

export const readingParams = ({ params }: Pick<Card, 'params'>): Params =>
  Object.fromEntries(Object.entries(params).filter(([, { group }]) => group === READING_GROUP));

/** Those of `values` that say how a file is read. */
export const readingOf = (card: Pick<Card, 'params'>, values: Values): Values =>
  Object.fromEntries(Object.keys(readingParams(card)).map((name) => [name, values[name]!]));

export const hasOwnData = ({ data, fileNames }: Setting): boolean => data !== null || fileNames.length > 0;

/** `setting`, on the data of `owner` and read as it is there. */
export function withDataOf(card: Card, owner: Setting, setting: Setting): Setting {
  if (!hasOwnData(owner)) return setting;
  const params = { ...setting.params, ...readingOf(card, owner.params) };
  return { ...setting, params, data: owner.data, fileNames: owner.fileNames };
}

/** A browser numbers a second download of the same name. */
const plainName = (name: string): string => name.replace(/ ?\(\d+\)(?=\.\w+$|$)/, '').toLowerCase();

/** The names in `names` that none of `others` has. */
export function namesNotIn(names: readonly string[], others: readonly string[]): string[] {
  return names.filter((name) => !others.some((other) => plainName(other) === plainName(name)));
}

/** What is still to be given. A file of another name is taken to stand in for all that is wanted. */
export function missingNames(wanted: readonly string[], given: readonly { name: string }[]): string[] {
  const names = given.map(({ name }) => name);
  return namesNotIn(names, wanted).length > 0 ? [] : namesNotIn(wanted, names);
}

export const quoteNames = (names: readonly string[]): string => names.map((name) => `“${name}”`).join(' and ');

export function askFor(names: readonly string[]): string {
  const it = names.length > 1 ? 'them' : 'it';
  return `This figure was made with ${quoteNames(names)}, and has no result until you give ${it}. If the link was sent to you, ask its sender for ${it}, or for the copy that was saved with the link.`;
}
