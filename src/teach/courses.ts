// Each chapter and each plan is a course, with slides, a worksheet and a key.
import { chapters, type Chapter } from '#book/outline.ts';
import { pointAsText } from '#book/quote-model.ts';
import type { Question } from '#questions/question.ts';
import { questionsOf, requireQuestion } from '#questions/questions.ts';
import { bookCatalogue } from './catalogue.ts';
import type { Item, ItemOf } from './lesson/items.ts';
import { withoutNotes, type Lesson } from './lesson/lesson.ts';
import { deckOfLesson, itemOf } from './lesson/to-slides.ts';
import { SHOP_DRILL } from './own/drill-link.ts';
import { readPlans, shownItem, timeOf, type Part, type Plan } from './plans.ts';
import type { Catalogue, Deck } from './slide.ts';

export interface Course {
  id: string;
  /** "Chapter 5" or "Lesson plan". */
  label: string;
  title: string;
  aims: string[];
  misconceptions: Plan['misconceptions'];
  /** The same slides, for a teacher to change. */
  lesson: Lesson;
  /** For a learner with no teacher: a plan's chapters are steps, and there are no notes. */
  alone: Lesson;
  deck: Deck;
  questions: Question[];
  /** Its questions, and the outages that it plays, in order. */
  onPaper: (Question | { drill: string })[];
  plan: Plan | null;
}

const POINTS_A_SLIDE = 4;

type Words = Partial<Pick<ItemOf<'text'>, 'eyebrow' | 'path' | 'showsAddress'>> & { lines: string[]; notes?: string[] };

function textItem(title: string, { lines, notes = [], ...rest }: Words): Item {
  return { kind: 'text', title, text: lines.join('\n'), notes: notes.join('\n'), ...rest };
}

function listItems(title: string, { lines, ...rest }: Words): Item[] {
  const count = Math.ceil(lines.length / POINTS_A_SLIDE);
  const each = Math.ceil(lines.length / count);
  return Array.from({ length: count }, (_, index) =>
    textItem(title, { lines: lines.slice(index * each, (index + 1) * each), ...rest }),
  );
}

function warnings(misconceptions: Course['misconceptions']): string[] {
  return misconceptions.map(({ belief, answer }) => `Listen for “${belief}” ${answer}`);
}

/** The deck is made from the lesson, so a teacher who adapts it starts with every slide. */
async function courseOf(
  about: Omit<Course, 'lesson' | 'alone' | 'deck' | 'questions' | 'onPaper'>,
  slides: Item[],
  catalogue: Catalogue,
  steps = slides,
): Promise<Course> {
  const lesson = { title: about.title, titleSlide: false, slides };
  const questions = await Promise.all(
    slides.flatMap((item) => (item.kind === 'question' ? [requireQuestion(item.id)] : [])),
  );
  const onPaper =
    about.plan?.parts
      .flatMap(({ show }) => show)
      .flatMap((entry): Course['onPaper'] =>
        'drill' in entry ? [entry] : questions.filter(({ id }) => 'question' in entry && id === entry.question),
      ) ?? questions;
  const alone = withoutNotes({ ...lesson, slides: steps });
  return { ...about, lesson, alone, deck: deckOfLesson(lesson, catalogue), questions, onPaper };
}

async function chapterCourse(chapter: Chapter, catalogue: Catalogue): Promise<Course> {
  const { slug, label, title, question, path } = chapter;
  const { aims, misconceptions } = (await questionsOf(chapter)).teaching;
  const points = await Promise.all(chapter.points.map(pointAsText));
  const items = [
    textItem(title, { eyebrow: label, lines: [question], notes: aims.map((aim) => `Aim: ${aim}`), path }),
    ...catalogue.chapters[chapters.indexOf(chapter)]!.entries.map(itemOf),
    ...listItems('What to remember', { lines: points, path, notes: warnings(misconceptions) }),
  ];
  return courseOf({ id: slug, label, title, aims, misconceptions, plan: null }, items, catalogue);
}

function partItems(plan: Plan, part: Part, catalogue: Catalogue): Item[] {
  const reading = chapters.filter(({ slug }) => part.read.includes(slug));
  const lines = [
    ...part.points,
    ...reading.map(({ label, title }) => `${label}. ${title}`),
    ...(part.open ? [part.open.title] : []),
  ];
  const notes = [part.do, ...part.ask.map((question) => `Ask: ${question}`)];
  const path = part.open?.path ?? reading[0]?.path;
  return [
    textItem(part.title, { eyebrow: timeOf(plan, part), lines, notes, path, showsAddress: part.open && true }),
    ...part.show.map((entry) => shownItem(entry, catalogue)),
    ...listItems('Talk it over', { lines: part.ask, path }),
  ];
}

function openedSteps({ title, path }: NonNullable<Part['open']>): Item[] {
  // The last page of every lesson has the result code.
  if (path === '/progress/') return [];
  return [path === '/drill/' ? SHOP_DRILL : textItem(title, { lines: [], path, showsAddress: true })];
}

/** The part's slides, with its chapters after the first, and the page that it opens after its questions. */
function partSteps(plan: Plan, part: Part, catalogue: Catalogue): Item[] {
  const { title, minutes, points, read, show, open, ask } = part;
  const lines = read
    .map((slug) => chapters.find((chapter) => chapter.slug === slug)!)
    .map(({ label, title }) => `${label}. ${title}`);
  const steps = [
    ...read.map((slug): Item => ({ kind: 'reading', slug, notes: '' })),
    ...show.map((entry) => shownItem(entry, catalogue)),
    ...(open ? openedSteps(open) : []),
    ...listItems('Think it over', { lines: ask }),
  ];
  return steps.length > 0
    ? [
        textItem(title, { eyebrow: `${minutes} min`, lines: [...(plan.selfPaced ? [part.do] : lines), ...points] }),
        ...steps,
      ]
    : [];
}

function planCourse(plan: Plan, catalogue: Catalogue): Promise<Course> {
  const { id, title, aims, misconceptions, before, parts } = plan;
  const items = [
    textItem('Past the Knee', {
      eyebrow: title,
      lines: ['Why services fall over, and how to stop them.'],
      notes: before,
    }),
    ...listItems('By the end, you can', { lines: aims, notes: warnings(misconceptions) }),
    ...parts.flatMap((part) => partItems(plan, part, catalogue)),
  ];
  const steps = [
    textItem('By the end, you can', { lines: aims }),
    ...parts.flatMap((part) => partSteps(plan, part, catalogue)),
  ];
  return courseOf({ id, label: 'Lesson plan', title, aims, misconceptions, plan }, items, catalogue, steps);
}

/** The plans, then the chapters. */
export async function allCourses(): Promise<Course[]> {
  const catalogue = await bookCatalogue();
  const plans = await readPlans(catalogue);
  return Promise.all([
    ...plans.map((plan) => planCourse(plan, catalogue)),
    ...chapters.map((chapter) => chapterCourse(chapter, catalogue)),
  ]);
}
