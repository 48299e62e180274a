import { isResponse } from './event-kinds.ts';
import type { Params } from './params.ts';

/** Null if nobody responds within the run. */
export function withoutResponses(p: Params): Params | null {
  const responds = p.events.some((row) => isResponse(row) && row.from < p.duration);
  return responds ? { ...p, events: p.events.filter((row) => !isResponse(row)) } : null;
}
