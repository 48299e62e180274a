import type { Values } from '#contract/params.ts';
import type { FigureState } from '../state/figure-state.svelte.ts';
import { MAX_WRITTEN_CHARS, writeLink } from '#link/link.ts';
import { pack } from '#link/packing.ts';
import { runOnce } from '#run/runner.ts';
import { savedName, withHeading } from '#link/saved-file.ts';
import { settled } from '../state/settled.ts';
import type { Condensed } from '#run/worker.ts';

/** For the site's address, and the keys that say how to read the data. */
const SPARE_CHARS = 400;

type Given = Pick<FigureState, 'card' | 'setting' | 'upload'>;

/** Boils the reader's files down to what gives the same result. */
async function condense({ card, setting: { params, b, seed }, upload }: Given, roomChars: number): Promise<Condensed> {
  const inputs = { params, b, seed, data: null };
  return (await runOnce({ id: card.id, inputs, upload, condenseToChars: roomChars })).condensed!;
}

/** The keys of a link that holds the reader's data. They may be longer than `mostChars`. */
export async function linkWithData({ card, setting, upload }: Given, mostChars = MAX_WRITTEN_CHARS): Promise<string> {
  const roomChars = Math.max(1, mostChars - SPARE_CHARS - writeLink(card, setting).length);
  const { text, params } = await condense({ card, setting, upload }, roomChars);
  // Choices about reading the old file mean nothing for the new one.
  const b = setting.b && Object.fromEntries(Object.entries(setting.b).filter(([name]) => !(name in params)));
  return writeLink(card, { ...setting, b, params: { ...setting.params, ...params } as Values, data: await pack(text) });
}

/** For a file, where nothing need be made coarser. */
export async function wholeLink(figure: FigureState): Promise<string> {
  await settled(figure);
  return figure.upload ? linkWithData(figure, Infinity) : figure.link;
}

/** A copy of the reader's data to send beside a link. It has no limit on its size, so nothing is made coarser. */
export async function savedCopy({ card, setting, upload }: Given): Promise<{ name: string; text: string }> {
  const { text, params } = await condense({ card, setting, upload }, Infinity);
  const values = { ...setting.params, ...params } as Values;
  return { name: savedName(setting.fileNames), text: withHeading(card, setting.fileNames, values, text) };
}
