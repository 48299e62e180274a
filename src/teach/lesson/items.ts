// The kinds of item in a lesson. A draft is stored at every key, so these hold what was typed, finished or not.
import * as v from 'valibot';
import { MAX_READ_CHARS } from '#link/link.ts';
import { OWN_PREFIXES } from '#progress/tags.ts';

export const MAX_TITLE_CHARS = 200;
export const MAX_TEXT_CHARS = 2000;
export const MOST = { options: 8, controls: 6, goals: 4 };
export const ID_LETTERS = 12;
/** A lesson comes from anyone, so its addresses cannot lead out of the book. */
const PATH = /^\/([a-z\d-]+\/)*(#\S*)?$/;

const text = (most: number) =>
  v.pipe(v.string('It must be text.'), v.maxLength(most, `It passes the limit of ${most} characters.`));
const words = (most: number) => v.optional(text(most), '');
export const fields = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> =>
  v.strictObject(entries, ({ expected }) => (expected === 'never' ? 'There is no such field.' : 'It is missing.'));
const listOf = <Entry extends v.GenericSchema>(entry: Entry, most: number) =>
  v.pipe(v.array(entry, 'It must be a list.'), v.maxLength(most, `It passes the limit of ${most} entries.`));
const oneOf = <const Names extends string[]>(names: Names) =>
  v.picklist(names, `It must be one of ${names.join(', ')}.`);
const ownId = (prefix: string) =>
  v.pipe(
    text(MAX_TITLE_CHARS),
    v.regex(
      new RegExp(`^${prefix}[a-z\\d]{${ID_LETTERS}}$`),
      `It must be "${prefix}" and ${ID_LETTERS} random digits or small letters.`,
    ),
  );

export const title = words(MAX_TITLE_CHARS);
export const toggle = v.optional(v.boolean('It must be true or false.'));
const notes = words(MAX_TEXT_CHARS);
/** A quantity, as it is typed in a field. */
const typed = v.optional(
  v.pipe(v.union([v.string(), v.number()], 'It must be text or a number.'), v.transform(String), text(MAX_TITLE_CHARS)),
  '',
);
const asked = { id: ownId(OWN_PREFIXES.question), prompt: notes, hint: notes, worked: notes, notes };

const FIRST_KINDS = [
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
] as const;

export const ItemShape = v.variant(
  'kind',
  [
    ...FIRST_KINDS,
    fields({ kind: v.literal('reading'), slug: text(MAX_TITLE_CHARS), notes }),
    fields({ kind: v.literal('drill'), id: ownId(OWN_PREFIXES.drill), link: text(MAX_READ_CHARS), title, notes }),
    fields({
      kind: v.literal('choice'),
      ...asked,
      options: listOf(fields({ text: title, correct: toggle, why: notes }), MOST.options),
    }),
    fields({
      kind: v.literal('number'),
      ...asked,
      unit: oneOf(['number', '%', '/s', '×', 'duration']),
      answer: typed,
      /** In percent. */
      tolerance: typed,
    }),
    fields({
      kind: v.literal('challenge'),
      ...asked,
      of: words(MAX_READ_CHARS),
      may: listOf(fields({ control: text(MAX_TITLE_CHARS), answer: typed, min: typed, max: typed }), MOST.controls),
      goals: listOf(
        fields({ metric: text(MAX_TITLE_CHARS), is: oneOf(['atLeast', 'atMost', 'never']), value: typed }),
        MOST.goals,
      ),
      /** A hash of what the builder last found to fail as given and to pass with the answer. */
      checked: v.optional(text(MAX_TITLE_CHARS)),
    }),
  ],
  'A slide’s kind must be figure, question, link, text, reading, drill, choice, number or challenge.',
);

export type Item = v.InferOutput<typeof ItemShape>;
export type ItemOf<Kind extends Item['kind']> = Extract<Item, { kind: Kind }>;
export type OwnQuestionItem = ItemOf<'choice' | 'number' | 'challenge'>;

export const isOfVersion1 = ({ kind }: Item): boolean =>
  FIRST_KINDS.some(({ entries }) => entries.kind.literal === kind);

export const isOwnQuestion = (item: Item): item is OwnQuestionItem => 'prompt' in item;

export const hasOwnId = (item: Item): item is OwnQuestionItem | ItemOf<'drill'> =>
  isOwnQuestion(item) || item.kind === 'drill';

/** A copy is another question, so that answers to one never count for the other. */
export function withNewId(item: Item): Item {
  if (!hasOwnId(item)) return item;
  const letters = Array.from(crypto.getRandomValues(new Uint32Array(ID_LETTERS)), (drawn) => (drawn % 36).toString(36));
  return { ...item, id: OWN_PREFIXES[item.kind === 'drill' ? 'drill' : 'question'] + letters.join('') };
}

/** Each own question's number among the lesson's, from 1. */
export function ownNumbers(items: Item[]): number[] {
  let count = 0;
  return items.map((item) => (count += Number(isOwnQuestion(item))));
}
