// The learner's progress, in the first place that will take it. Nothing here throws.
import { hashOf } from '#contract/hash.ts';
import { BLANK_ENTRY, mergeEntries, readEntry, type Attempt, type Entries, type Entry } from './entry.ts';
import { ANY_VERSION_PREFIX, BOOKMARK_KEY, ENTRY_PREFIX, PROGRESS_VERSION, STORAGES } from './keys.ts';

export type Shelf = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

/** How long what was saved will last. */
export type Lifetime = 'device' | 'tab' | 'page';

export interface Progress {
  name: string;
  entries: Entries;
  /** Stored text that this version cannot read in full, by its key. */
  damaged: Record<string, string>;
  newer: Record<string, string>;
}

const LIFETIMES: Lifetime[] = ['device', 'tab', 'page'];
// An id has no "@", so these cannot be taken for questions.
const NAME_KEY = `${ENTRY_PREFIX}@name`;
const DAMAGED_PREFIX = `${ENTRY_PREFIX}@damaged:`;

export function memoryShelf(): Shelf {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length() {
      return items.size;
    },
  };
}

function orNull<T>(risky: () => T): T | null {
  try {
    return risky();
  } catch {
    return null;
  }
}

const parseEntry = (text: string): ReturnType<typeof readEntry> => readEntry(orNull(() => JSON.parse(text)));

export class ProgressStore {
  private readonly shelves: (() => Shelf)[];
  private readonly listeners = new Set<() => void>();

  constructor(device: () => Shelf, tab: () => Shelf) {
    const page = memoryShelf();
    this.shelves = [device, tab, () => page];
  }

  read(): Progress {
    const progress: Progress = { name: '', entries: new Map(), damaged: {}, newer: {} };
    for (const [key, text] of this.shelves.flatMap((shelf) => this.itemsOn(shelf))) {
      if (key === NAME_KEY) progress.name = text;
      else if (key.startsWith(DAMAGED_PREFIX)) progress.damaged[key] = text;
      else if (key.startsWith(ENTRY_PREFIX)) {
        const id = key.slice(ENTRY_PREFIX.length);
        const { entry, isWhole } = parseEntry(text);
        if (!isWhole) progress.damaged[key] = text;
        progress.entries.set(id, mergeEntries(progress.entries.get(id) ?? BLANK_ENTRY, entry));
      } else if (parseInt(key.slice(ANY_VERSION_PREFIX.length)) > PROGRESS_VERSION) progress.newer[key] = text;
    }
    return progress;
  }

  entry(id: string): Entry {
    const texts = this.shelves.map((shelf) => orNull(() => shelf().getItem(ENTRY_PREFIX + id)));
    return texts.reduce((all, text) => (text === null ? all : mergeEntries(all, parseEntry(text).entry)), BLANK_ENTRY);
  }

  /** Merges with what is stored now, which another tab may have written. */
  add(id: string, news: Partial<Entry>): Lifetime {
    const merged = JSON.stringify(mergeEntries(this.entry(id), { ...BLANK_ENTRY, ...news }));
    return this.write(ENTRY_PREFIX + id, merged, (shelf) => {
      const old = shelf.getItem(ENTRY_PREFIX + id);
      if (old !== null && !parseEntry(old).isWhole) shelf.setItem(`${DAMAGED_PREFIX}${id}:${hashOf(old)}`, old);
    });
  }

  attempt(id: string, made: Omit<Attempt, 'atMs'>): Lifetime {
    // A clock that was put back must not turn a later answer into the first.
    const attempt = { atMs: Math.max(Date.now(), (this.entry(id).last?.atMs ?? 0) + 1), ...made };
    return this.add(id, { first: attempt, last: attempt, solved: made.right });
  }

  rename(name: string): Lifetime {
    return this.write(NAME_KEY, name);
  }

  /** Takes the bookmark too, and leaves the records of a newer version alone. */
  clear(): void {
    for (const shelf of this.shelves) {
      for (const [key] of this.itemsOn(shelf)) if (key.startsWith(ENTRY_PREFIX)) orNull(() => shelf().removeItem(key));
      orNull(() => shelf().removeItem(BOOKMARK_KEY));
    }
    this.announce();
  }

  /** Calls back now and after each change, until the returned function is called. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    listener();
    return () => this.listeners.delete(listener);
  }

  announce(): void {
    for (const listener of this.listeners) listener();
  }

  private itemsOn(open: () => Shelf): [key: string, text: string][] {
    const items = orNull(() => {
      const shelf = open();
      const keys = Array.from({ length: shelf.length }, (_, index) => shelf.key(index) ?? '');
      return keys
        .filter((key) => key.startsWith(ANY_VERSION_PREFIX))
        .map((key): [string, string] => [key, shelf.getItem(key) ?? '']);
    });
    return items ?? [];
  }

  private write(key: string, text: string, prepare?: (shelf: Shelf) => void): Lifetime {
    const at = this.shelves.findIndex((shelf) =>
      orNull(() => {
        prepare?.(shelf());
        shelf().setItem(key, text);
        return true;
      }),
    );
    for (const shelf of this.shelves.slice(at + 1)) orNull(() => shelf().removeItem(key));
    this.announce();
    return LIFETIMES[at]!;
  }
}

export const store = new ProgressStore(
  () => window[STORAGES[0]],
  () => window[STORAGES[1]],
);

if (typeof window !== 'undefined') {
  // Another tab may have written, or another page while this one waited behind the Back button.
  for (const type of ['storage', 'pageshow']) addEventListener(type, () => store.announce());
}

export function lifetimeWarning(lifetime: Lifetime): string {
  if (lifetime === 'device') return '';
  return `This browser's storage is full or blocked, so your answers last only until you ${lifetime === 'tab' ? 'close this tab' : 'leave this page'}. Copy your result code or export your progress before then.`;
}
