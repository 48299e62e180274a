import { onMount, tick } from 'svelte';

/**
 * On a slow connection a reader can use a control before its script arrives, and hydration would undo that.
 * Call this while the component starts, after whatever starts the figure: it notes those changes and makes them again.
 */
export function keepEarlyInput(figureSelector: string): void {
  if (import.meta.env.SSR) return;
  const inputs = (): HTMLInputElement[] => [
    ...document.querySelectorAll<HTMLInputElement>(`${figureSelector} .controls input`),
  ];
  const changes = inputs().flatMap(({ type, value, defaultValue, checked, defaultChecked }, index) => {
    const isChanged =
      type === 'radio'
        ? checked && !defaultChecked
        : type === 'checkbox'
          ? checked !== defaultChecked
          : value !== defaultValue;
    return isChanged ? [{ index, value, checked }] : [];
  });
  onMount(async () => {
    await tick();
    for (const { index, ...state } of changes) {
      const input = inputs()[index];
      for (const type of ['input', 'change'])
        if (input) Object.assign(input, state).dispatchEvent(new Event(type, { bubbles: true }));
    }
  });
}
