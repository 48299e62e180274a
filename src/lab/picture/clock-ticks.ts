import { DAY_MS, SECOND_MS } from '#sims/math/time.ts';
import { domainOf, type Scale } from '#charts/scale.ts';
import { timeTicks } from '#charts/ticks.ts';
import { dayWords } from '../model/reported.ts';
import { momentWords, timeOfDayMs, type Timed } from '../scenario/clock.ts';

/** On round times of day, if the run has a clock and is long enough to show on one. With a date, midnight names its day. */
export function clockTicks(p: Timed & { date?: string }, x: Scale): { ticks?: number[]; format?(ms: number): string } {
  const [startMs, [, longestMs]] = [timeOfDayMs(p.clock), domainOf(x)];
  if (startMs === null || longestMs < 10 * SECOND_MS) return {};
  const { values } = timeTicks([startMs, startMs + longestMs], Math.min(10, (x(longestMs) - x(0)) / 56));
  function format(ms: number): string {
    if (!p.date) return momentWords(ms, p);
    const isMidnight = (startMs! + ms) % DAY_MS === 0;
    return isMidnight ? dayWords(Date.parse(p.date) + startMs! + ms) : momentWords(ms, { ...p, duration: DAY_MS });
  }
  return { ticks: values.map((ms) => ms - startMs), format };
}
