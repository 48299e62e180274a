import { formatCell, formatClock } from '#quantities/format.ts';
import type { Card } from '#contract/card.ts';
import { compareMetrics, comparisonFinding, differences, RUN_NAMES } from '#run/comparison.ts';
import type { Evaluation, Run } from '#run/evaluate.ts';
import { assumptionsOf, inputsOf } from '#link/inputs.ts';
import { hasOwnData } from '#link/own-data.ts';
import { readingIn } from '#run/report.ts';
import type { Setting } from '#link/setting.ts';

/** What every export says, as plain text that each format escapes in its own way. */
export interface Summary {
  title: string;
  note: string;
  finding: string;
  changes: string[];
  /** A header row, then a row for each metric. */
  outcomes: string[][];
  inputs: [label: string, value: string][];
  assumptions: string[];
  notices: string[];
  credit: string;
}

/** A reader's files by name, and how they were read. */
function sourceOf(setting: Setting, { result }: Run): Summary['inputs'] {
  if (!hasOwnData(setting)) return [];
  return [['Data', setting.fileNames.join(' and ') || 'from the link'], ...(readingIn(result)?.facts ?? [])];
}

export function summarise(card: Card, setting: Setting, { a, b, fingerprint }: Evaluation, timeMs: number): Summary {
  const outcomes = b
    ? [['Outcome', ...RUN_NAMES], ...compareMetrics(card, a, b).map((metric) => [metric.label, metric.a, metric.b])]
    : [
        ['Outcome', 'Value'],
        ...Object.entries(card.metrics).map(([name, metric]) => [
          metric.label,
          formatCell(a.metrics[name] ?? null, metric),
        ]),
      ];
  const credit = [
    `Past the Knee: ${card.title}`,
    'a model, not a measurement',
    card.random && `seed ${setting.seed}`,
    a.playback && `at ${formatClock(timeMs, a.playback.durationMs)}`,
    `fingerprint ${fingerprint}`,
  ];
  return {
    title: setting.title.trim() || card.title,
    note: setting.note.trim(),
    finding: b ? comparisonFinding(card, a, b) : a.finding,
    changes: b ? differences(card, a, b) : [],
    outcomes,
    inputs: [...inputsOf(card, setting, a.params), ...sourceOf(setting, a)],
    assumptions: assumptionsOf(card, setting),
    notices: [...new Set([...a.notices, ...(b?.notices ?? [])])],
    credit: credit.filter(Boolean).join(' · '),
  };
}

export function inputsLine({ inputs }: Summary): string {
  return inputs.map(([label, value]) => `${label}: ${value}`).join('; ');
}
