// Each of these runs inside the page.

/** Moves a figure's first control back and forth. Returns each wait until the new picture is painted. */
export async function nudgeControl(figure: HTMLElement, times: number): Promise<number[]> {
  const waits: number[] = [];
  const painted = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const picture = figure.querySelector('.picture')!;
  const redrawn = (before: string): Promise<unknown> =>
    new Promise((resolve) => {
      const check = (): void =>
        void ((figure.dataset.state !== 'running' || picture.innerHTML !== before) && resolve(observer.disconnect()));
      const observer = new MutationObserver(check);
      observer.observe(figure, { subtree: true, attributes: true, childList: true, characterData: true });
      setTimeout(check);
    });
  for (let turn = 0; turn < times; turn++) {
    const range = figure.querySelector<HTMLInputElement>(':is(.controls, .panel) input[type=range]');
    const other =
      figure.querySelector('.controls input:is([type=radio]:not(:checked), [type=checkbox])') ??
      figure.querySelector('.tap:not([aria-pressed=true])');
    if (!range && !other) return waits;
    const [before, startMs] = [picture.innerHTML, performance.now()];
    if (range) {
      range.valueAsNumber += (turn % 2 === 0 || range.value === range.min) && range.value !== range.max ? 1 : -1;
      range.dispatchEvent(new Event('input', { bubbles: true }));
    } else other!.dispatchEvent(new MouseEvent('click', { bubbles: true }));
    await redrawn(before);
    await painted();
    waits.push(performance.now() - startMs);
    while (figure.dataset.state === 'running') await painted();
  }
  return waits;
}

export async function framesPerSecond(forMs: number): Promise<number> {
  const startMs = await new Promise(requestAnimationFrame);
  let [frames, nowMs] = [0, startMs];
  for (; nowMs - startMs < forMs; frames++) nowMs = await new Promise(requestAnimationFrame);
  return (frames * 1000) / (nowMs - startMs);
}

/** From the start of navigation. */
export interface Opening {
  pictureMs: number;
  readyMs: number;
}

/** Runs before the page's scripts, and leaves a promise of an `Opening` in `window.opening`. */
export function watchOpening(): void {
  const paintedWhen = (selector: string): Promise<number> =>
    new Promise((resolve) => {
      const check = (): unknown =>
        document.querySelector(selector) ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(check);
      requestAnimationFrame(check);
    });
  // Only the live picture has boxes that can be pressed.
  const pictureMs = paintedWhen('figure .picture :is(.tap, [role=toolbar])');
  const opening = paintedWhen('figure:is([data-state=ready], [data-state=refused])').then(async (readyMs) => {
    if (document.querySelector('figure[data-state=refused]')) throw new Error(`${location.hash} was refused.`);
    return { pictureMs: await pictureMs, readyMs };
  });
  Object.assign(window, { opening });
}
