import type { Measure } from '#quantities/format.ts';
import type { Params, Values } from './params.ts';
import type { AnyWidget, Metric, Preset } from './widget.ts';

/** A widget's definition without its code. Pages carry this; only workers load the model. */
export interface Card {
  id: string;
  title: string;
  summary: string;
  version: number;
  changes: Record<number, string>;
  params: Params;
  presets: Record<string, Preset<Values>>;
  assumptions: string[];
  random: boolean;
  metrics: Record<string, Metric>;
  columns: Record<string, Measure>;
  files: { prompt: string; maxFiles: number } | null;
}

export function cardOf(id: string, widget: AnyWidget): Card {
  const {
    title,
    summary,
    version,
    changes = {},
    params,
    presets,
    assumptions,
    random = false,
    columns,
    files,
  } = widget;
  const metrics = Object.fromEntries(
    Object.entries(widget.metrics).map(([name, { value, ...metric }]) => [name, metric]),
  );
  const filesCard = files ? { prompt: files.prompt, maxFiles: files.maxFiles } : null;
  return {
    id,
    title,
    summary,
    version,
    changes,
    params,
    presets,
    assumptions,
    random,
    metrics,
    columns,
    files: filesCard,
  };
}
