// What is remembered of one question. docs/progress.md describes the format.

export interface Attempt {
  atMs: number;
  kind: 'choice' | 'number' | 'sketch' | 'challenge';
  /** An option's text, a number, a sketch's heights in percent, or a challenge's link keys. */
  answer: string | number | number[];
  right: boolean;
}

export interface Entry {
  first: Attempt | null;
  last: Attempt | null;
  solved: boolean;
  /** A hint, the worked answer or the figure that answers it was seen before it was solved. */
  helped: boolean;
  skipped: boolean;
}

export type Entries = Map<string, Entry>;

export const BLANK_ENTRY: Entry = { first: null, last: null, solved: false, helped: false, skipped: false };

const isText = (answer: unknown): boolean => typeof answer === 'string';
const FITS = new Map<unknown, (answer: unknown) => boolean>([
  ['choice', isText],
  ['challenge', isText],
  ['number', (answer) => Number.isFinite(answer) && (answer as number) >= 0],
  ['sketch', (answer) => Array.isArray(answer) && answer.length > 1 && answer.every(Number.isFinite)],
]);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function readAttempt(value: unknown): Attempt | null {
  if (!isRecord(value)) return null;
  const { atMs, kind, answer, right } = value;
  const isSound = Number.isFinite(atMs) && typeof right === 'boolean' && FITS.get(kind)?.(answer);
  return isSound ? ({ atMs, kind, answer, right } as Attempt) : null;
}

/** Keeps every field that can be read. */
export function readEntry(value: unknown): { entry: Entry; isWhole: boolean } {
  const fields = isRecord(value) ? value : {};
  const [first, last] = [readAttempt(fields.first), readAttempt(fields.last)];
  const { solved, helped, skipped } = fields;
  const entry = {
    first: first ?? last,
    last: last ?? first,
    solved: solved === true || Boolean(first?.right || last?.right),
    helped: helped === true,
    skipped: skipped === true,
  };
  const hasAttempts = (first && last) || (fields.first === null && fields.last === null);
  return {
    entry,
    isWhole: Boolean(hasAttempts) && [solved, helped, skipped].every((flag) => typeof flag === 'boolean'),
  };
}

export function mergeEntries(a: Entry, b: Entry): Entry {
  const attempts = [a.first, a.last, b.first, b.last].filter((one) => one !== null).sort((x, y) => x.atMs - y.atMs);
  return {
    first: attempts[0] ?? null,
    last: attempts.at(-1) ?? null,
    solved: a.solved || b.solved,
    helped: a.helped || b.helped,
    skipped: a.skipped || b.skipped,
  };
}

/** Anyone may guess wrong, so a prediction is done once it is made. */
export function isDone(entry: Entry | undefined, role: 'prediction' | 'exercise'): boolean {
  return Boolean(role === 'prediction' ? entry?.first : entry?.solved);
}
