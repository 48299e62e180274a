import type { Params } from './params.ts';

export const STEPS = ['sli', 'alerts', 'timeouts', 'retries', 'queues', 'proxy'] as const;
export type Step = (typeof STEPS)[number];

const TASKS: Record<Step | 'test', string[]> = {
  sli: [
    'An SLI and an SLO for the main journey',
    'Counted where the caller stands; late answers are bad.',
    'Every critical dependency has one more nine, or a fallback.',
  ],
  alerts: [
    'Burn-rate alerts in place of the fixed threshold',
    'For 30 days: page at 14.4× (1 h and 5 min) and 6× (6 h and 30 min).',
    'Open a ticket at 1× (3 days and 6 h).',
  ],
  timeouts: [
    'A timeout on every call, and one deadline',
    'Each timeout is the healthy p99.9 plus a margin.',
    'The time left is passed on, and checked before each call.',
  ],
  retries: [
    'Retries at one layer',
    'With jitter, a cap and a budget; off in every other layer.',
    'Writes carry an idempotency key.',
  ],
  queues: [
    'A bound on every queue',
    'Capacity × the wait we can afford, well inside the timeout.',
    'Expired requests are dropped and counted.',
  ],
  proxy: ['Concurrency limits in the proxy', 'About three times rate × latency, for each proxy.'],
  test: [
    'The recovery test',
    'A minute of too much traffic, then normal load. Nobody helps.',
    'Again with a dependency slow, and with some of its calls hanging.',
  ],
};

/** The last box stays empty, because only the reader's own service can pass that test. */
export function checklistOf(p: Params): string {
  const items = [...STEPS, 'test' as const].map((step, index) => {
    const [title, ...details] = TASKS[step];
    return [`- [${step !== 'test' && p[step] ? 'x' : ' '}] **${index + 1}. ${title}**`, ...details].join('\n  - ');
  });
  return `## Reliability checklist\n\n${items.join('\n')}\n`;
}
