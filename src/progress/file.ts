// Progress as a file, for a backup or another device.
import { Refusal } from '#sims/kernel/limits.ts';
import { isRecord, readEntry } from './entry.ts';
import { PROGRESS_VERSION } from './keys.ts';
import type { Lifetime, Progress, ProgressStore } from './store.ts';

export const MAX_FILE_BYTES = 1_000_000;
const MOST_ENTRIES = 1000;
const FORMAT = 'past-the-knee-progress';

export function writeProgressFile({ name, entries, damaged, newer }: Progress): string {
  const file = {
    format: FORMAT,
    version: PROGRESS_VERSION,
    name,
    answers: Object.fromEntries(entries),
    unread: { ...damaged, ...newer },
  };
  return `${JSON.stringify(file)}\n`;
}

function parseFile(text: string): { name: unknown; answers: [string, unknown][] } {
  let file: unknown;
  try {
    file = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw new Refusal('This file is not JSON, or it was cut short. Export it again.');
  }
  if (!isRecord(file) || file.format !== FORMAT)
    throw new Refusal('This is not a progress file. Choose one that “Export my progress” made.');
  if (typeof file.version === 'number' && file.version > PROGRESS_VERSION)
    throw new Refusal(`This file is of version ${file.version}. Import it into a newer copy of the book.`);
  if (file.version !== PROGRESS_VERSION || !isRecord(file.answers))
    throw new Refusal('This file has lost its version or its answers. Export it again.');
  const answers = Object.entries(file.answers);
  if (answers.length > MOST_ENTRIES)
    throw new Refusal('This file has more than the limit of 1,000 answers. Export it again.');
  return { name: file.name, answers };
}

/** Adds to what the store has. A file that is refused changes nothing. */
export function importProgress(
  store: ProgressStore,
  text: string,
): { whole: number; damaged: string[]; lifetime: Lifetime } {
  const { name, answers } = parseFile(text);
  const damaged: string[] = [];
  let lifetime: Lifetime = 'device';
  for (const [id, value] of answers) {
    const { entry, isWhole } = readEntry(value);
    const isId = /^[a-z][a-z0-9-]*$/.test(id);
    if (!isWhole || !isId) damaged.push(id);
    const saved = isId ? store.add(id, entry) : 'device';
    if (saved !== 'device') lifetime = saved;
  }
  if (typeof name === 'string' && name && !store.read().name) store.rename(name);
  return { whole: answers.length - damaged.length, damaged, lifetime };
}
