// What one step changes, in a few words, given the day with it and the day without it.
import type { Ending } from '#sims/judge/recovery.ts';
import { formatCount, formatDuration } from '#quantities/format.ts';

/** Smaller differences than these are within the luck of one run. */
const NOISE = { requests: 10, share: 0.03, pageMs: 4000 };

export interface Effect {
  text: string;
  matters: boolean;
}

interface Day {
  ending: Ending;
  failed: number;
}

const matters = (text: string): Effect => ({ text, matters: true });
const moot = (text: string): Effect => ({ text, matters: false });

export function effectOnPage(isDone: boolean, withMs: number | null, withoutMs: number | null): Effect {
  if (withMs === null && withoutMs === null) return moot('no page either way');
  if (withoutMs === null) return matters(isDone ? 'without it, nobody is paged' : 'would get someone paged');
  if (withMs === null) return matters(isDone ? 'spares someone a page' : 'would spare someone a page');
  const gainMs = withoutMs - withMs;
  if (Math.abs(gainMs) <= NOISE.pageMs) return moot('no real difference on this day');
  return matters(
    `${isDone ? 'pages' : 'would page'} ${formatDuration(Math.abs(gainMs))} ${gainMs > 0 ? 'sooner' : 'later'}`,
  );
}

export function effectOnCustomers(isDone: boolean, withIt: Day, without: Day): Effect {
  if (without.ending === 'down') {
    if (withIt.ending === 'down') return moot('the shop stays down either way');
    return matters(isDone ? 'without it, the shop stays down' : 'would let the shop recover');
  }
  const saved = without.failed - withIt.failed;
  if (Math.abs(saved) <= Math.max(NOISE.requests, NOISE.share * without.failed))
    return moot('no real difference on this day');
  const verb = saved > 0 ? 'save' : 'cost';
  return matters(`${isDone ? `${verb}s` : `would ${verb}`} ${formatCount(Math.abs(saved))} requests`);
}
