// Enlarges a slide as far as it will go. It is laid out at the smallest size that holds it, then scaled to the screen.

/** Arrangements of a figure and its controls, which slides.css draws. An earlier one wins a near tie. */
const LAYOUTS = ['beside', 'tall', 'split', 'under'];
/** A challenge can also put its goals and verdict beside the picture. */
const CHALLENGE_LAYOUTS = [...LAYOUTS, 'aside'];
/** The least text is 15 px on a screen of 1280 by 720, and in proportion on others. */
const LEAST_TEXT = { px: 15, width: 1280, height: 720 };
const WORTH_A_CHANGE = 0.97;
const WIDEST_PX = 4000;
/** A picture redraws after its width changes, so a fit can call for another. */
const MOST_FREE_FITS = 8;

/** The least width from `low` at which `fits` holds, given that it then holds for all greater ones. */
function leastWidth(low: number, fits: (width: number) => boolean): number {
  if (fits(low)) return low;
  let high = WIDEST_PX;
  while (high - low > 4) {
    const middle = Math.round((low + high) / 2);
    if (fits(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** An attachment for the slide, whose parent is the screen. */
export function fitToScreen(slide: HTMLElement): () => void {
  const screen = slide.parentElement!;
  let width = 0;
  let freeFits = MOST_FREE_FITS;
  let isHeld = false;
  let frame = 0;

  function layOut(at: number): void {
    const scale = screen.clientWidth / at;
    const leastPx = LEAST_TEXT.px * Math.min(innerWidth / LEAST_TEXT.width, innerHeight / LEAST_TEXT.height);
    slide.style.width = `${at}px`;
    slide.style.setProperty('--scale', String(scale));
    slide.style.setProperty('--least', `${leastPx / scale}px`);
  }

  function fits(tried: number): boolean {
    layOut(tried);
    const spills = [...slide.querySelectorAll('.panel, .figure > .controls')].some(
      (part) => part.scrollWidth > part.clientWidth + 2,
    );
    return (
      !spills && slide.offsetWidth <= tried && slide.offsetHeight * screen.clientWidth <= tried * screen.clientHeight
    );
  }

  function fit(): void {
    // On a phone the stylesheet lets the slide flow and scroll.
    if (getComputedStyle(slide).position !== 'absolute') return void slide.style.removeProperty('width');
    if (isHeld || (freeFits <= 0 && fits(width))) return;
    const floor = freeFits-- > 0 ? 0 : width;
    let best = { layout: '', width: Infinity };
    const figureLayouts = slide.querySelector('.ask') ? CHALLENGE_LAYOUTS : LAYOUTS;
    for (const layout of slide.querySelector('.figure') ? figureLayouts : LAYOUTS.slice(0, 1)) {
      slide.dataset.layout = layout;
      const least = leastWidth(Math.max(floor, Math.ceil(parseFloat(getComputedStyle(slide).minWidth))), fits);
      if (least < best.width * WORTH_A_CHANGE) best = { layout, width: least };
    }
    width = best.width;
    slide.dataset.layout = best.layout;
    layOut(width);
  }

  function fitSoon(): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  }

  function release(): void {
    isHeld = false;
    fitSoon();
  }

  const observer = new ResizeObserver((entries) => {
    if (entries.some(({ target }) => target === screen)) freeFits = MOST_FREE_FITS;
    fitSoon();
  });
  observer.observe(screen);
  observer.observe(slide);

  // Once in use, a slide shrinks only if it must, and never while a control is being dragged.
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  slide.addEventListener('input', () => (freeFits = 0), options);
  slide.addEventListener('pointerdown', () => ([isHeld, freeFits] = [true, 0]), options);
  for (const type of ['pointerup', 'pointercancel', 'change']) addEventListener(type, release, options);

  fit();
  return () => {
    listening.abort();
    observer.disconnect();
    cancelAnimationFrame(frame);
  };
}
