import { tagsIn } from '#book/outline.ts';
import { quoteModel } from '#book/quote-model.ts';
import { formatCell } from '#quantities/format.ts';

async function quoted({ of = '', show = '', seeds, digits = '3', unit }: Record<string, string>): Promise<string> {
  const { value, measure } = await quoteModel({ of, show, seeds: seeds ? Number(seeds) : undefined });
  return formatCell(value, unit === 'off' ? { ...measure, unit: 'number' } : measure, Number(digits));
}

/** What a chapter's text lists under "What to remember", as plain sentences. */
export async function pointsOf(body: string): Promise<string[]> {
  const section = body.split(/^## What to remember\s*$/m)[1]?.split(/^## /m)[0] ?? '';
  const numbers = await Promise.all(tagsIn(section, 'Num').map(({ attributes }) => quoted(attributes)));
  return section
    .replace(/<Num\s[^>]*>/g, () => numbers.shift()!)
    .replace(/<Note>.*?<\/Note>|<\/?[A-Z][^>]*>|[*`]/gs, '')
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .split(/\n\s*- |\n\n/)
    .map((point) => point.trim())
    .filter(Boolean);
}
