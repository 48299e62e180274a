// All that a chapter loads for its questions until one is touched, or has an answer to restore. Keep it tiny.
import { ENTRY_PREFIX, STORAGES } from '#progress/keys.ts';
import { setBlur } from './spoiler.ts';

const boxes = [...document.querySelectorAll<HTMLElement>('.ask.for-book')];

function isStored(box: HTMLElement): boolean {
  return STORAGES.some((storage) => {
    try {
      return window[storage].getItem(ENTRY_PREFIX + box.dataset.question);
    } catch {
      return false;
    }
  });
}

function reveal(figureName: string | undefined): void {
  for (const box of boxes) if (box.dataset.blurs === figureName) setBlur(box, false);
}

async function act(control: HTMLElement): Promise<void> {
  const box = control.closest<HTMLElement>('.ask')!;
  if (control.dataset.act === 'skip') setBlur(box, false);
  try {
    await (await import('./answering.ts')).act(box, control);
  } catch {
    setBlur(box, false);
    box.querySelector('.feedback')!.textContent = 'This could not be loaded. Check the connection and reload the page.';
  }
}

function restore(): void {
  // If this fails, the questions stay as they were built.
  if (boxes.some(isStored)) import('./answering.ts').catch(() => {});
}

const followFragment = (): void => reveal(location.hash.slice(1));

for (const box of boxes) setBlur(box, !isStored(box));
followFragment();
restore();
addEventListener('hashchange', followFragment);
addEventListener('storage', restore);

function hear(event: Event): void {
  const { type, target, pointerType } = event as PointerEvent;
  const closest = (selector: string): HTMLElement | null => (target as Element).closest?.(selector);
  // A finger may have come down only to scroll.
  if (type === 'pointerdown' && pointerType === 'touch') return;
  reveal(closest('figure')?.id ?? closest('[data-figure]')?.dataset.figure);
  const control = type === 'submit' ? closest('.ask form') : type === 'click' && closest('.ask [data-act]');
  if (control) void act(control);
}

for (const type of ['pointerdown', 'click', 'focusin', 'input', 'submit']) addEventListener(type, hear, true);
