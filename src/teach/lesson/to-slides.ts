import { Refusal } from '#sims/kernel/limits.ts';
import { quote } from '#contract/values.ts';
import { textSlide, type Catalogue, type Deck, type Slide, type TextSlide } from '../slide.ts';
import type { Item, Lesson } from './lesson.ts';
import { slideOfLink } from './pasted-links.ts';

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim());

function entryOf<Entry>(entries: Record<string, Entry>, what: string, name: string): Entry {
  if (!Object.hasOwn(entries, name)) throw new Refusal(`This copy of the book has no ${what} called ${quote(name)}.`);
  return entries[name]!;
}

function find(item: Item, catalogue: Catalogue): { slide: Slide; notices: string[] } {
  if (item.kind === 'figure') return { slide: entryOf(catalogue.figures, 'figure', item.name), notices: [] };
  if (item.kind === 'question') return { slide: entryOf(catalogue.questions, 'question', item.id).ask, notices: [] };
  if (item.kind === 'text') {
    const { title, text, eyebrow = '', path = '/', showsAddress } = item;
    const slide = textSlide(title || 'Untitled', { lines: linesOf(text), eyebrow, path, showsAddress });
    return { slide, notices: [] };
  }
  const { slide, notices } = slideOfLink(item.link, catalogue.cards);
  return { slide: item.title ? { ...slide, title: item.title, heading: item.title } : slide, notices };
}

/** An item that this copy of the book cannot show keeps its place, and says why. */
export function slideOf(item: Item, catalogue: Catalogue): { slide: Slide; notices: string[] } {
  try {
    const { slide, notices } = find(item, catalogue);
    return { slide: { ...slide, notes: [...linesOf(item.notes), ...slide.notes] }, notices };
  } catch (error) {
    const notices = [(error as Error).message];
    return { slide: textSlide('This slide cannot be shown', { lines: notices, notes: linesOf(item.notes) }), notices };
  }
}

/** Each question is followed by its answer, but a prediction's figure comes between the two. */
export function slidesOf(items: Item[], catalogue: Catalogue): Slide[] {
  const slides: Slide[] = [];
  let heldBack: TextSlide[] = [];
  items.forEach((item, index) => {
    const { slide } = slideOf(item, catalogue);
    slides.push(slide, ...heldBack);
    heldBack = [];
    if (slide.kind !== 'question') return;
    const { answer, figure } = catalogue.questions[slide.id]!;
    const next = items[index + 1];
    if (next?.kind === 'figure' && next.name === figure) heldBack = [answer];
    else slides.push(answer);
  });
  return slides;
}

export function deckOfLesson({ title, titleSlide = true, slides }: Lesson, catalogue: Catalogue): Deck {
  const name = title.trim() || 'A lesson';
  const opening = textSlide(name, { eyebrow: 'A teacher’s own lesson, made with Past the Knee' });
  const shown = slidesOf(slides, catalogue);
  const widgets = shown.flatMap((slide) => (slide.kind === 'figure' ? slide.widget : []));
  const cards = Object.fromEntries(widgets.map((id) => [id, catalogue.cards[id]!]));
  return { title: name, slides: titleSlide || shown.length === 0 ? [opening, ...shown] : shown, cards };
}

export function itemOf(entry: { figure: string } | { question: string }): Item {
  return 'figure' in entry
    ? { kind: 'figure', name: entry.figure, notes: '' }
    : { kind: 'question', id: entry.question, notes: '' };
}
