import { Refusal } from '#sims/kernel/limits.ts';
import { quote } from '#contract/values.ts';
import { challengeOf } from '../own/own-challenge.ts';
import { drillIn } from '../own/drill-link.ts';
import { plainQuestionOf } from '../own/own-question.ts';
import { questionSlides } from '../question-slides.ts';
import { textSlide, type Catalogue, type Deck, type Slide, type TextSlide } from '../slide.ts';
import { isOwnQuestion, ownNumbers, type Item } from './items.ts';
import type { Lesson } from './lesson.ts';
import { slideOfLink } from './pasted-links.ts';

const linesOf = (text: string): string[] => text.split('\n').filter((line) => line.trim());

function entryOf<Entry>(entries: Record<string, Entry>, what: string, name: string): Entry {
  if (!Object.hasOwn(entries, name)) throw new Refusal(`This copy of the book has no ${what} called ${quote(name)}.`);
  return entries[name]!;
}

interface Found {
  slide: Slide;
  notices: string[];
  /** Why the item cannot be shown. */
  fault?: string;
}

function find(item: Item, catalogue: Catalogue, number: number): Found {
  if (isOwnQuestion(item)) {
    const own = item.kind === 'challenge' ? challengeOf(item, number, catalogue.cards) : plainQuestionOf(item, number);
    return { slide: { ...questionSlides(own, '/').ask, own }, notices: [] };
  }
  if (item.kind === 'reading') {
    const { title, question, path, minutes } = entryOf(catalogue.readings, 'chapter', item.slug);
    const eyebrow = `Read · about ${minutes} minutes`;
    return { slide: textSlide(title, { eyebrow, lines: [question], path, showsAddress: true }), notices: [] };
  }
  if (item.kind === 'drill') {
    const { keys, notices } = drillIn(item.link, catalogue.cards);
    const lines = ['Take the pager. Find the cause on the dashboards, and act while the clock runs.'];
    // A room can type the address of one of the book's own.
    const linkWords = /^preset=[\w-]+$/.test(keys) ? undefined : 'Open the drill';
    const rest = { eyebrow: 'Drill', lines, path: `/drill/#${keys}`, showsAddress: true, linkWords };
    return { slide: textSlide(item.title.trim() || 'An incident to play', rest), notices };
  }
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

/** An item that this copy of the book cannot show keeps its place, and says why. `number` is that of an own question. */
export function slideOf(item: Item, catalogue: Catalogue, number = 1): Found {
  try {
    const { slide, notices } = find(item, catalogue, number);
    return { slide: { ...slide, notes: [...linesOf(item.notes), ...slide.notes] }, notices };
  } catch (error) {
    const fault = (error as Error).message;
    const title = isOwnQuestion(item) ? `Question ${number} is not finished` : 'This slide cannot be shown';
    return { slide: textSlide(title, { lines: [fault], notes: linesOf(item.notes) }), notices: [fault], fault };
  }
}

/** Each question is followed by its answer, but a prediction's figure comes between the two. */
export function slidesOf(
  items: Item[],
  catalogue: Catalogue,
  pathOfStep: (step: number) => string = () => '/',
): Slide[] {
  const slides: Slide[] = [];
  let heldBack: TextSlide[] = [];
  const numbers = ownNumbers(items);
  items.forEach((item, index) => {
    const { slide } = slideOf(item, catalogue, numbers[index]);
    if (slide.kind === 'question' && slide.own) slide.path = pathOfStep(index + 1);
    slides.push(slide, ...heldBack);
    heldBack = [];
    if (slide.kind !== 'question') return;
    const { answer, figure } = slide.own ? questionSlides(slide.own, slide.path) : catalogue.questions[slide.id]!;
    const next = items[index + 1];
    if (next?.kind === 'figure' && next.name === figure) heldBack = [answer];
    else slides.push(answer);
  });
  return slides;
}

export const nameOf = ({ title }: Lesson): string => title.trim() || 'A lesson';

/** `pathOfStep` gives the page where the class finds one of the lesson's own questions. */
export function deckOfLesson(lesson: Lesson, catalogue: Catalogue, pathOfStep?: (step: number) => string): Deck {
  const [name, { titleSlide = true, slides }] = [nameOf(lesson), lesson];
  const opening = textSlide(name, { eyebrow: 'A teacher’s own lesson, made with Past the Knee' });
  const shown = slidesOf(slides, catalogue, pathOfStep);
  const widgets = shown.flatMap((slide) => (slide.kind === 'figure' ? slide.widget : []));
  const cards = Object.fromEntries(widgets.map((id) => [id, catalogue.cards[id]!]));
  return { title: name, slides: titleSlide || shown.length === 0 ? [opening, ...shown] : shown, cards };
}

export function itemOf(entry: { figure: string } | { question: string }): Item {
  return 'figure' in entry
    ? { kind: 'figure', name: entry.figure, notes: '' }
    : { kind: 'question', id: entry.question, notes: '' };
}
