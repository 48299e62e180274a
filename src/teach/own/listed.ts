// A lesson's own questions and drills, as the table of results lists them.
import type { Listed } from '#results/catalogue.ts';
import { readingId } from '#progress/own-steps.ts';
import { isOwnQuestion, ownNumbers, type Item } from '../lesson/items.ts';
import type { Lesson } from '../lesson/lesson.ts';
import { nameOf, slideOf } from '../lesson/to-slides.ts';
import type { Catalogue } from '../slide.ts';
import { outageDrills, SHOP_DRILL } from './drill-link.ts';

const listed = (id: string, words: string, place: string): Listed => ({
  id,
  role: 'exercise',
  label: words,
  prompt: words,
  chapter: place,
  marking: null,
});

/** In the lesson's order. */
export function listedIn(lesson: Lesson, catalogue: Catalogue): Listed[] {
  const numbers = ownNumbers(lesson.slides);
  return lesson.slides.flatMap((item: Item, index): Listed[] => {
    const { slide, fault } = slideOf(item, catalogue, numbers[index]);
    if (item.kind === 'reading') return fault ? [] : [listed(readingId(item.slug), slide.title, nameOf(lesson))];
    if (item.kind === 'drill') return [listed(item.id, fault ? item.title || 'A drill' : slide.title, nameOf(lesson))];
    if (!isOwnQuestion(item)) return [];
    const own = slide.kind === 'question' ? slide.own : undefined;
    const marking = own?.kind === 'choice' || own?.kind === 'number' ? own : null;
    return [
      {
        ...listed(item.id, item.prompt.trim() || slide.title, `Question ${numbers[index]} of “${nameOf(lesson)}”`),
        marking,
      },
    ];
  });
}

/** The book's texts, and the drills that its plans set, can be named without the lesson. */
export const listedInBook = (catalogue: Catalogue): Listed[] => [
  ...Object.entries(catalogue.readings).map(([slug, { title }]) => listed(readingId(slug), title, '')),
  ...[SHOP_DRILL, ...outageDrills(catalogue).values()].map(({ id, title }) => listed(id, title, '')),
];
