import { Refusal } from '#sims/kernel/limits.ts';
import type { AnyWidget } from '#contract/widget.ts';

const modules = import.meta.glob<AnyWidget>('../widgets/*/definition.ts', { import: 'default' });

export const WIDGET_IDS: string[] = Object.keys(modules).map((path) => path.split('/')[2]!);

export function loadWidget(id: string): Promise<AnyWidget> {
  const load = modules[`../widgets/${id}/definition.ts`];
  if (!load) throw new Refusal(`There is no widget called "${id}". There are: ${WIDGET_IDS.join(', ')}.`);
  return load();
}
