import type { Component } from 'svelte';
import type { PanelProps, ViewProps } from '#contract/widget.ts';

export interface Views {
  View: Component<ViewProps>;
  Panel: Component<PanelProps> | undefined;
}

const views = import.meta.glob<Views['View']>('../widgets/*/View.svelte', { import: 'default' });
const panels = import.meta.glob<Component<PanelProps>>('../widgets/*/Panel.svelte', { import: 'default' });

export async function loadViews(id: string): Promise<Views> {
  const [View, Panel] = await Promise.all([
    views[`../widgets/${id}/View.svelte`]!(),
    panels[`../widgets/${id}/Panel.svelte`]?.(),
  ]);
  return { View, Panel };
}
