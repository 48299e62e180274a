import { MINUTE_MS } from '#sims/math/time.ts';
import type { Result } from './model.ts';

/** How long the slow calls were reported to take. */
export const REPORTED = { fromMs: 4 * MINUTE_MS, untilMs: 5 * MINUTE_MS };

/** The timeline always holds the reported minutes, so that every explanation is measured against them. */
export function shownMs({ callMs, settledMs }: Result): number {
  return Math.ceil(Math.max(REPORTED.untilMs, settledMs, callMs === Infinity ? 0 : callMs));
}
