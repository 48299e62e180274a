// How a page of the book is changed to live in a package.

export const LAUNCH_PAGE = 'teach/alone/own/index.html';
export const LESSON_FILE = 'teach/lesson.json';
export const SCRIPT_FILE = 'in-package.js';
/** Finds the script's tag on the launch page, and on no other. */
export const LAUNCH_MARK = 'script[data-launch]';

const NEEDED = [LAUNCH_PAGE, 'teach/catalogue.json', 'teach/questions.json'];
/** The teacher's pages, those that would keep a record beside the system's, and the heavy ones that a learner never meets. */
const LEFT_OUT = /^(teach|progress|offline|print|embed|previews)\/|^(404\.html$|\.)/;

export const isPacked = (path: string): boolean => NEEDED.includes(path) || !LEFT_OUT.test(path);

/** The first script of every page. It is sent as its own source, so it can use nothing from outside itself. */
function inPackage(): void {
  // A learning system's file server may not answer for a folder.
  const toFile = (address: URL | HTMLAnchorElement): boolean =>
    address.origin === location.origin && address.pathname.endsWith('/') && Boolean((address.pathname += 'index.html'));
  for (const type of ['click', 'auxclick', 'contextmenu']) {
    addEventListener(
      type,
      ({ target }) => {
        const link = (target as Element).closest?.('a');
        if (link instanceof HTMLAnchorElement) toFile(link);
      },
      true,
    );
  }
  window.navigation?.addEventListener('navigate', (event) => {
    const address = new URL(event.destination.url);
    if (!event.cancelable || event.destination.sameDocument || !toFile(address)) return;
    event.preventDefault();
    location.href = address.href;
  });

  // A page in the course's frame shares the learner's record. One in a tab of its own keeps nothing.
  if (document.currentScript!.hasAttribute('data-launch')) return;
  const course = frameElement?.ownerDocument;
  const isInCourse = Boolean(course?.querySelector('script[data-launch]'));
  if (isInCourse && !course!.documentElement.hasAttribute('data-lms')) return;
  for (const name of ['localStorage', 'sessionStorage'] as const) {
    Object.defineProperty(window, name, {
      get: () => {
        if (isInCourse) return parent[name];
        throw new Error('A packaged page keeps nothing outside its course.');
      },
    });
  }
}

export const packageScript = (): string => `(${inPackage})();\n`;

/** `base` is the path that the book is served at, to which an exported copy has pinned its pages. */
export function packagePage(html: string, path: string, base: string): string {
  const root = '../'.repeat(path.split('/').length - 1) || './';
  const isLeftOut = (href: string): boolean =>
    href.startsWith(root) && !isPacked(href.slice(root.length).replace(/^\..*/, ''));
  const script = `<script src="${root}${SCRIPT_FILE}"${path === LAUNCH_PAGE ? ' data-launch' : ''}></script>`;
  return html
    .replace(/((?:href|src|action|-url)=")(\/(?!\/)[^"]*)/g, (whole, lead: string, address: string) =>
      address.startsWith(base) ? lead + root + address.slice(base.length) : whole,
    )
    .replace(/<(header|footer)\b.*?<\/\1>/gs, (bar) =>
      bar.replace(/<a\b[^>]*? href="([^"]*)".*?<\/a>/gs, (link, href: string) => (isLeftOut(href) ? '' : link)),
    )
    .replace(/(<a\b[^>]*?) href="([^"]*)"/g, (whole, lead: string, href: string) => (isLeftOut(href) ? lead : whole))
    .replace(/<meta charset[^>]*>/, (charset) => charset + script);
}
