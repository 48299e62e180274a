import type { MarkdownHeading } from 'astro';
import { render } from 'astro:content';
import type { Chapter } from '#book/outline.ts';
import { exercisesId } from '#questions/questions.ts';

export type Section = Pick<MarkdownHeading, 'slug' | 'text'>;

/** The sections of a chapter's page: its own, and the two that follow every text. */
export async function sectionsOf(chapter: Chapter): Promise<Section[]> {
  const { headings } = await render(chapter.entry);
  return [
    ...headings.filter(({ depth }) => depth === 2).map(({ slug, text }) => ({ slug, text })),
    { slug: exercisesId(chapter), text: 'Exercises' },
    { slug: 'sources', text: 'Sources' },
  ];
}
