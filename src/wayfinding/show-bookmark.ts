import type { Bookmark } from '#progress/bookmark.ts';
import { BOOKMARK_KEY } from '#progress/keys.ts';
import type { Section } from './sections.ts';

/** A place that a bookmark can lead to. */
export interface Stop {
  slug?: string;
  href: string;
  label: string;
  title: string;
  sections: Section[];
}

/** Its source goes into the page, so it may use nothing from outside itself. */
function showBookmark(key: string): void {
  const link = document.querySelector<HTMLAnchorElement>('a.carry-on')!;
  const stops: Stop[] = JSON.parse(link.dataset.stops!);

  function show(): void {
    let bookmark: Bookmark | undefined;
    try {
      bookmark = JSON.parse(localStorage.getItem(key)!);
    } catch {
      // Blocked or damaged storage holds no bookmark.
    }
    const at = stops.findIndex(({ slug }) => slug && slug === bookmark?.chapter);
    link.hidden = at < 0;
    if (!bookmark || at < 0) return;
    const { finished, section: id } = bookmark;
    const { href, label, title, sections } = stops[finished ? at + 1 : at]!;
    const section = finished ? undefined : sections.find(({ slug }) => slug === id);
    link.href = section ? `${href}#${section.slug}` : href;
    link.querySelector('strong')!.textContent = `${label}: ${title}`;
    link.querySelector('small')!.textContent = finished ? `You finished “${stops[at]!.title}”` : (section?.text ?? '');
  }

  show();
  // Another tab may have moved it, or a chapter while this page waited behind the Back button.
  for (const type of ['storage', 'pageshow']) addEventListener(type, show);
}

/** It runs as the page is parsed, before there is anything below the link to move. */
export const SHOW_BOOKMARK = `(${showBookmark})(${JSON.stringify(BOOKMARK_KEY)})`;
