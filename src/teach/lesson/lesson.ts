// A teacher's own lesson, as a file or a link holds it. docs/teaching.md describes the format.
import * as v from 'valibot';
import { Refusal } from '#sims/kernel/limits.ts';
import { MAX_READ_CHARS } from '#link/link.ts';
import { pack, unpack } from '#link/packing.ts';

const FORMAT = 'past-the-knee-lesson';
const VERSION = 1;
const MAX_FILE_BYTES = 5_000_000;
export const MAX_ITEMS = 200;
export const MAX_TITLE_CHARS = 200;
export const MAX_TEXT_CHARS = 2000;
/** A lesson comes from anyone, so its addresses cannot lead out of the book. */
const PATH = /^\/([a-z\d-]+\/)*(#\S*)?$/;

const text = (most: number) =>
  v.pipe(v.string('It must be text.'), v.maxLength(most, `It passes the limit of ${most} characters.`));
const words = (most: number) => v.optional(text(most), '');
const fields = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, ({ expected }) => (expected === 'never' ? 'There is no such field.' : 'It is missing.'));
const [title, notes] = [words(MAX_TITLE_CHARS), words(MAX_TEXT_CHARS)];
const toggle = v.optional(v.boolean('It must be true or false.'));

const ItemShape = v.variant(
  'kind',
  [
    fields({ kind: v.literal('figure'), name: text(MAX_TITLE_CHARS), notes }),
    fields({ kind: v.literal('question'), id: text(MAX_TITLE_CHARS), notes }),
    fields({ kind: v.literal('link'), link: text(MAX_READ_CHARS), title, notes }),
    fields({
      kind: v.literal('text'),
      eyebrow: v.optional(text(MAX_TITLE_CHARS)),
      title,
      text: words(MAX_TEXT_CHARS),
      path: v.optional(v.pipe(text(MAX_READ_CHARS), v.regex(PATH, 'It must be a page of the book, such as /drill/.'))),
      showsAddress: toggle,
      notes,
    }),
  ],
  'A slide’s kind must be figure, question, link or text.',
);

const FileShape = fields({
  format: v.literal(FORMAT),
  version: v.literal(VERSION, `It must be the number ${VERSION}.`),
  title,
  /** False if the first of `slides` opens the lesson, and no slide is made from its title. */
  titleSlide: toggle,
  slides: v.pipe(
    v.array(ItemShape, 'It must be a list.'),
    v.maxLength(MAX_ITEMS, `It passes the limit of ${MAX_ITEMS} slides. Split the lesson in two.`),
  ),
});

export type Item = v.InferOutput<typeof ItemShape>;

export type TextItem = Extract<Item, { kind: 'text' }>;

export type Lesson = Omit<v.InferOutput<typeof FileShape>, 'format' | 'version'>;

export function writeLesson({ title, titleSlide, slides }: Lesson, indent = 2): string {
  return JSON.stringify({ format: FORMAT, version: VERSION, title, titleSlide, slides }, null, indent);
}

function parseJson(json: string): { format?: unknown; version?: unknown } | null {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new Refusal(`A lesson is JSON in UTF-8, and this is not, or was cut short (${(error as Error).message}).`);
  }
}

export function readLesson(json: string): Lesson {
  const data = parseJson(json);
  if (data?.format !== FORMAT) throw new Refusal(`This is not a lesson: its "format" should be "${FORMAT}".`);
  if (typeof data.version === 'number' && data.version > VERSION) {
    throw new Refusal(
      `This lesson is in version ${data.version} of the format, and this copy of the book reads version ${VERSION}. Open it in a newer copy.`,
    );
  }
  const result = v.safeParse(FileShape, data);
  if (result.success) {
    const { format, version, ...lesson } = result.output;
    return lesson;
  }
  const [{ path = [], message }] = result.issues;
  const keys = path.map(({ key }) => (typeof key === 'number' ? `slide ${key + 1}` : `"${key}"`));
  throw new Refusal(`This lesson has a fault at ${keys.slice(keys.length > 1 ? 1 : 0).join(', ')}. ${message}`);
}

export async function readLessonFile(file: Blob): Promise<Lesson> {
  if (file.size > MAX_FILE_BYTES) throw new Refusal('This file passes the limit of 5 MB for a lesson.');
  return readLesson(await file.text());
}

/** The letters may end in a full stop, which a chat program would drop, so a closing key follows them. */
export async function lessonKeys(lesson: Lesson): Promise<string> {
  return `lesson=${await pack(writeLesson(lesson, 0))}&slide=1`;
}

/** Null if the keys hold no lesson. */
export async function lessonIn(keys: string): Promise<Lesson | null> {
  const packed = new URLSearchParams(keys.replaceAll('&amp;', '&')).get('lesson');
  if (packed === null) return null;
  if (packed.length > MAX_READ_CHARS)
    throw new Refusal('This link is longer than the limit of 64 kB. Ask its sender for a file.');
  return readLesson(new TextDecoder().decode(await unpack(packed)));
}
