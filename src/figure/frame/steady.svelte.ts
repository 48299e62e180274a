import { tick, untrack } from 'svelte';

/**
 * Keeps the control in use where it is when a new result changes the height of what stands above it.
 * `watch` reads whatever may do so. Returns the handler that notes which control that is.
 */
export function holdSteady(watch: () => unknown): (event: Event) => void {
  let held: Element | null = null;
  $effect.pre(() => {
    watch();
    const control = held;
    if (!control?.isConnected || !control.closest('figure:hover, figure:focus-within')) return;
    const { top } = control.getBoundingClientRect();
    void untrack(tick).then(() => {
      const movedPx = control.isConnected ? control.getBoundingClientRect().top - top : 0;
      if (Math.abs(movedPx) > 1 && top > 0 && top < innerHeight) scrollBy({ top: movedPx, behavior: 'instant' });
    });
  });
  return ({ target }) => (held = (target as Element).closest('svg') ?? (target as Element));
}
