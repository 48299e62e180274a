import type { Spans } from '#sims/record/spans.ts';

/** The requests in the server, oldest first. */
export function presentAt(
  { arrivedMs, startedMs, leftMs }: Spans,
  timeMs: number,
): Record<'queued' | 'working', number[]> {
  const [queued, working]: [number[], number[]] = [[], []];
  for (let span = 0; arrivedMs[span]! <= timeMs; span++)
    if (leftMs[span]! > timeMs) (startedMs[span]! <= timeMs ? working : queued).push(span);
  return { queued, working };
}
