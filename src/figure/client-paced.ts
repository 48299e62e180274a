// The `client:paced` directive. It is written into each page that uses it, so it runs before any script has arrived.
import type { ClientDirective } from 'astro';

declare module 'astro' {
  interface AstroClientDirectives {
    /** Hydrates an island in a task of its own: at once, or when it is this near to the screen, such as "400px". */
    'client:paced'?: true | string;
  }
}

const SLOW_AFTER_MS = 800;

function whenWithin(rootMargin: string, island: HTMLElement): Promise<void> {
  return new Promise((resolve) => {
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        observer.disconnect();
        resolve();
      },
      { rootMargin },
    );
    // An island has no box of its own.
    for (const child of island.children) observer.observe(child);
  });
}

const pause = (ms = 0): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

// A chapter's openings come at its end. DOMContentLoaded would also wait for the page's other scripts.
const parsed = new Promise((resolve) => document.addEventListener('readystatechange', resolve));

const paced: ClientDirective = async (load, { value: margin }, island) => {
  // The stylesheet then shows a still, unless the live picture has already taken its place.
  void whenWithin('0px', island)
    .then(() => pause(SLOW_AFTER_MS))
    .then(() => island.toggleAttribute('data-seen'));
  if (typeof margin === 'string') await whenWithin(margin, island);
  const [hydrate] = await Promise.all([load(), parsed]);
  // Islands that share a script would otherwise all hydrate in the task that runs it.
  await pause();
  await hydrate();
};
export default paced;
