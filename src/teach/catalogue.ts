// Turns the book's figures and questions into slides, while the site is built.
import { chapters, type Chapter, type PlacedFigure } from '#book/outline.ts';
import { loadCard, readOwnLink } from '#run/build-time.ts';
import { WIDGET_IDS } from '#run/definitions.ts';
import { splitLink } from '#link/link.ts';
import { answerKey, mistakesOf } from '#questions/answer-key.ts';
import type { Question } from '#questions/question.ts';
import { questionsOf } from '#questions/questions.ts';
import { textSlide, type Catalogue, type FigureSlide, type QuestionSlides } from './slide.ts';

/** A teaching note that has the room commit itself before it sees the figure. */
const CALLS_A_VOTE = /\b(vote|bets|guesses|show of hands|ask which [^.]*will)\b/i;

function voteOn(prediction: Question | undefined, note = ''): FigureSlide['vote'] {
  if (!prediction) return CALLS_A_VOTE.test(note) ? { prompt: 'What do you expect?', options: [] } : undefined;
  const options = prediction.kind === 'choice' ? prediction.options.map(({ text }) => text) : [];
  return { prompt: prediction.prompt, options };
}

async function figureSlide(figure: PlacedFigure, note: string | undefined): Promise<FigureSlide> {
  const { card } = await readOwnLink(figure.link);
  const shown = (figure.controls ?? '').split(' ').filter(Boolean);
  return {
    kind: 'figure',
    title: `Figure ${figure.number} · ${figure.section}`,
    notes: note ? [note] : [],
    widget: figure.widget,
    keys: splitLink(figure.link).keys,
    caption: figure.caption ?? '',
    controls: Object.fromEntries(shown.map((name) => [name, card.params[name]!])),
    withPanel: figure.panel !== 'off',
  };
}

function questionSlides(question: Question, chapter: Chapter): QuestionSlides {
  const { id, label, prompt, hints, figure } = question;
  const { answer, worked } = answerKey(question);
  const path = `${chapter.path}#question-${id}`;
  const mistakes = mistakesOf(question).map(({ text, why }) => `If they say “${text}”: ${why}`);
  const notes = [`Answer: ${answer || worked}`, ...hints.map((hint) => `Hint: ${hint}`), ...mistakes];
  return {
    ask: { kind: 'question', id, title: label, prompt, notes, path },
    answer: textSlide(answer || 'The curve', {
      eyebrow: `${label} · Answer`,
      lines: [worked],
      notes: mistakes,
      isAnswer: true,
      path,
    }),
    figure,
  };
}

async function gather(): Promise<Catalogue> {
  const catalogue: Catalogue = { cards: {}, figures: {}, questions: {}, chapters: [] };
  for (const id of WIDGET_IDS) catalogue.cards[id] = await loadCard(id);
  for (const chapter of chapters) {
    const { predictions, exercises, teaching } = await questionsOf(chapter);
    const entries: Catalogue['chapters'][number]['entries'] = [];
    for (const figure of chapter.figures) {
      const { name } = figure;
      const note = teaching.figures[name];
      const asked = predictions.filter((prediction) => prediction.figure === name);
      const slide = await figureSlide(figure, note);
      catalogue.figures[name] = { ...slide, vote: voteOn(asked.at(-1), note) };
      entries.push(...asked.map(({ id }) => ({ question: id })), { figure: name });
    }
    for (const question of [...predictions, ...exercises])
      catalogue.questions[question.id] = questionSlides(question, chapter);
    entries.push(...exercises.map(({ id }) => ({ question: id })));
    catalogue.chapters.push({ title: `${chapter.label}. ${chapter.title}`, entries });
  }
  return catalogue;
}

let gathered: Promise<Catalogue> | undefined;

export function bookCatalogue(): Promise<Catalogue> {
  return (gathered ??= gather());
}
