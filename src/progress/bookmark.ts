import { BOOKMARK_KEY } from './keys.ts';

/** Where the reader last was. */
export interface Bookmark {
  /** Its slug. */
  chapter: string;
  /** A heading's id, or nothing above the first. */
  section: string;
  finished: boolean;
}

export function saveBookmark(bookmark: Bookmark): void {
  try {
    localStorage.setItem(BOOKMARK_KEY, JSON.stringify(bookmark));
  } catch {
    // With storage full or blocked, the front page greets a new reader.
  }
}
