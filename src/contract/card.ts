import type { AnyWidget, Metric } from './widget.ts';

/** A widget's definition without its code. Pages carry this; only workers load the model. */
export interface Card extends Required<
  Pick<
    AnyWidget,
    'title' | 'summary' | 'version' | 'changes' | 'params' | 'presets' | 'assumptions' | 'random' | 'columns'
  >
> {
  id: string;
  metrics: Record<string, Metric>;
  files: { prompt: string; maxFiles: number } | null;
}

export function cardOf(id: string, widget: AnyWidget): Card {
  const { title, summary, version, changes = {}, params, presets, assumptions, random = false, columns } = widget;
  const metrics = Object.fromEntries(
    Object.entries(widget.metrics).map(([name, { value, ...metric }]) => [name, metric]),
  );
  const files = widget.files ? { prompt: widget.files.prompt, maxFiles: widget.files.maxFiles } : null;
  return { id, title, summary, version, changes, params, presets, assumptions, random, metrics, columns, files };
}
