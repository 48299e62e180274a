import { describe, expect, test } from 'vitest';
import { MAX_WRITTEN_CHARS } from '#link/link.ts';
import { stepsOf } from './alone/steps.ts';
import { bookCatalogue } from './catalogue.ts';
import { allCourses } from './courses.ts';
import { lessonIn, lessonKeys, readLesson, writeLesson } from './lesson/lesson.ts';
import { deckOfLesson } from './lesson/to-slides.ts';
import { drillIn } from './own/drill-link.ts';
import { listedInBook } from './own/listed.ts';

const catalogue = await bookCatalogue();
const courses = await allCourses();
const ROOM_FOR_A_HOST = 200;

describe.each(courses)('$id', ({ lesson, deck, plan }) => {
  test('is adapted whole, through a file and a link', async () => {
    const keys = await lessonKeys(readLesson(writeLesson(lesson)));
    expect(keys.length).toBeLessThan(MAX_WRITTEN_CHARS - ROOM_FOR_A_HOST);
    const { slides } = deckOfLesson(await lessonIn(keys), catalogue);
    expect(slides).toEqual(deck.slides);
    expect(slides.filter(({ showsAddress }) => showsAddress).map(({ path }) => path)).toEqual(
      plan?.parts.flatMap(({ open, show }) => [
        ...(open ? [open.path] : []),
        ...show.flatMap(({ drill }) => (drill ? `/drill/#preset=${drill}` : [])),
      ]) ?? [],
    );
  });

  test('gives no answer before its vote', () => {
    const { slides } = deck;
    const at = ({ title }) => slides.findIndex((slide) => slide.title === title);
    const early = slides.flatMap((slide, index) => {
      if (slide.kind === 'figure')
        return !slide.vote && /\b(vot|guess|bets?\b|hands|predict(ion|s)|sketch)/i.test(slide.notes.join())
          ? [slide.title]
          : [];
      if (slide.kind !== 'question') return [];
      const { answer, figure } = catalogue.questions[slide.id];
      const figureAt = figure ? at(catalogue.figures[figure]) : -1;
      const isFigureLater = figureAt < 0 || (figureAt > index && slides[figureAt].vote?.prompt === slide.prompt);
      return isFigureLater && slides.indexOf(answer) > Math.max(index, figureAt) ? [] : [slide.title];
    });
    expect(early).toEqual([]);
  });
});

test('the ninety minutes have 40 slides, and those that answer a vote start covered', () => {
  const { slides } = courses.find(({ id }) => id === '90-minutes').deck;
  expect(slides).toHaveLength(40);
  expect(slides.flatMap(({ vote }, index) => (vote ? [index + 1] : []))).toEqual([8, 12, 14, 17, 22, 28]);
});

test('the game day’s drills are unplayed steps, named in the results, and come on paper before their questions', () => {
  const { alone, onPaper } = courses.find(({ id }) => id === 'game-day');
  const drills = stepsOf(alone, catalogue, {}).filter(({ kind }) => kind === 'drill');
  expect(drills.map(({ keys }) => drillIn(`drill#${keys}`, catalogue.cards).setting.params)).toMatchObject(
    ['tuesday', 'canva-2024', 'slack-2022', 'dynamodb-2015'].map((incident) => ({
      incident,
      actions: [],
      debrief: false,
    })),
  );
  const named = listedInBook(catalogue);
  expect(drills.map(({ id }) => named.find((each) => each.id === id).label)).toEqual(drills.map(({ title }) => title));
  expect(onPaper.slice(0, 4).map(({ drill, id }) => drill ?? id)).toEqual([
    'canva-2024',
    'canva-which-item',
    'canva-shed-level',
    'slack-2022',
  ]);
});
