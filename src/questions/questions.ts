// Loads content/questions/ while the site is built, and checks it against the chapters and the models.
import { chapters, tagsIn, type Chapter } from '#book/outline.ts';
import { yamlFolder } from '#book/yaml-content.ts';
import { QuestionFile, type Teaching, type WrittenFile, type WrittenQuestion } from './question-schema.ts';
import type { Placing, Question } from './question.ts';
import { resolveQuestion } from './resolve-question.ts';
import { questionTag } from '#progress/tags.ts';

export interface ChapterQuestions {
  /** In the order in which the text places them. */
  predictions: Question[];
  exercises: Question[];
  teaching: Teaching;
}

const files = import.meta.glob<string>('/content/questions/*.yaml', { query: '?raw', import: 'default', eager: true });
const folder = yamlFolder('questions', files, QuestionFile);
const loaded = new Map<string, Promise<ChapterQuestions>>();

/** So that a chapter can be read while it is being written. A test requires the file. */
const UNWRITTEN: WrittenFile = {
  predictions: [],
  exercises: [],
  teaching: { aims: [], figures: {}, misconceptions: [] },
};

const writtenFor = ({ slug }: Chapter): WrittenFile => (folder.ids.includes(slug) ? folder.get(slug) : UNWRITTEN);

/** Stored progress knows a question by its id, and a result code by the id's tag. */
export function checkIds(ids: string[]): void {
  for (const [first, second] of Map.groupBy(ids, questionTag).values()) {
    if (first === second) throw new Error(`Two questions have the id "${first}". Ids are unique in the book.`);
    if (second) throw new Error(`"${first}" and "${second}" would look the same in a result code. Rename the newer.`);
  }
}

/** Each prediction with the figure that follows it, in the order of the text. */
function placePredictions(chapter: Chapter, predictions: WrittenQuestion[]): [WrittenQuestion, string][] {
  const places = tagsIn(chapter.body, 'Predict');
  const figureTags = tagsIn(chapter.body, 'Figure');
  for (const { id } of predictions) {
    if (places.filter(({ attributes }) => attributes.id === id).length !== 1)
      throw new Error(`The text must have <Predict id="${id}" /> exactly once.`);
  }
  return places.map(({ at, attributes: { id } }) => {
    const written = predictions.find((prediction) => prediction.id === id);
    const figure = chapter.figures[figureTags.findIndex((tag) => tag.at > at)];
    if (!written) throw new Error(`The text places "${id}", which is not among the predictions.`);
    if (!figure) throw new Error(`No figure follows the prediction "${id}".`);
    return [written, figure.name];
  });
}

function blaming(place: string): (error: Error) => never {
  return (error) => {
    throw new Error(`${place}: ${error.message}`, { cause: error });
  };
}

export async function resolveChapter(chapter: Chapter, file: WrittenFile): Promise<ChapterQuestions> {
  const names = chapter.figures.map(({ name }) => name);
  const unknown = Object.keys(file.teaching.figures).find((name) => !names.includes(name));
  if (unknown) throw new Error(`teaching.figures names "${unknown}". The figures are ${names.join(', ')}.`);

  const numeral = chapter.label.split(' ')[1];
  const resolve = (written: WrittenQuestion, placing: Placing): Promise<Question> =>
    resolveQuestion(written, placing).catch(blaming(`"${written.id}"`));
  const [predictions, exercises] = await Promise.all([
    Promise.all(
      placePredictions(chapter, file.predictions).map(([written, figure], index) =>
        resolve(written, { role: 'prediction', label: `Prediction ${numeral}.${index + 1}`, figure }),
      ),
    ),
    Promise.all(
      file.exercises.map((written, index) =>
        resolve(written, { role: 'exercise', label: `Exercise ${numeral}.${index + 1}`, figure: null }),
      ),
    ),
  ]);
  return { predictions, exercises, teaching: file.teaching };
}

export interface ChapterIds {
  predictions: string[];
  exercises: string[];
}

const idsIn = ({ predictions, exercises }: ChapterIds): string[] => [...predictions, ...exercises];
let idsBySlug: Map<string, ChapterIds> | undefined;

/** The ids of every chapter's questions. It runs no model. */
export function questionIds(): Map<string, ChapterIds> {
  if (idsBySlug) return idsBySlug;
  const entries = chapters.map((chapter): [string, ChapterIds] => {
    const { predictions, exercises } = writtenFor(chapter);
    return [chapter.slug, { predictions: predictions.map(({ id }) => id), exercises: exercises.map(({ id }) => id) }];
  });
  checkIds(entries.flatMap(([, ids]) => idsIn(ids)));
  return (idsBySlug = new Map(entries));
}

export function questionsOf(chapter: Chapter): Promise<ChapterQuestions> {
  const { slug } = chapter;
  questionIds();
  if (!loaded.has(slug))
    loaded.set(slug, resolveChapter(chapter, writtenFor(chapter)).catch(blaming(`content/questions/${slug}.yaml`)));
  return loaded.get(slug)!;
}

/** A chapter's predictions, then its exercises. */
export async function allQuestionsOf(chapter: Chapter): Promise<Question[]> {
  const { predictions, exercises } = await questionsOf(chapter);
  return [...predictions, ...exercises];
}

export async function requireQuestion(id: string): Promise<Question> {
  const chapter = chapters.find(({ slug }) => idsIn(questionIds().get(slug)!).includes(id));
  if (!chapter) throw new Error(`No question has the id "${id}". Add it to the chapter's file in content/questions/.`);
  return (await allQuestionsOf(chapter)).find((question) => question.id === id)!;
}
