import { describe, expect, test } from 'vitest';
import { MAX_WRITTEN_CHARS } from '#link/link.ts';
import { bookCatalogue } from './catalogue.ts';
import { allCourses } from './courses.ts';
import { lessonIn, lessonKeys, readLesson, writeLesson } from './lesson/lesson.ts';
import { deckOfLesson } from './lesson/to-slides.ts';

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
      plan?.parts.flatMap(({ open }) => open?.path ?? []) ?? [],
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
