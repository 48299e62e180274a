import { quoteAsText, type NumTag } from '#book/quote-model.ts';
import type { Sentence } from '#book/read-mdx.ts';

/** One of a chapter's closing points, with the model's numbers. */
export async function pointAsText(point: Sentence): Promise<string> {
  const pieces = point.map((piece) => (typeof piece === 'string' ? piece : quoteAsText(piece as NumTag)));
  return (await Promise.all(pieces)).join('').trim();
}
