// What the words, the table and the picture all say of a firing.
import { formatMoment } from '#importers/moment.ts';
import type { CostedFiring } from './alerts.ts';
import type { Verdict } from './model.ts';

/** "06:41 on Sat 14 Mar". */
export const momentOf = ({ fromMs, offsetMs }: CostedFiring, { startMs }: Verdict): string =>
  formatMoment(startMs + fromMs, offsetMs);

export const lengthMsOf = ({ fromMs, untilMs }: CostedFiring, { spanMs }: Verdict): number =>
  (untilMs ?? spanMs) - fromMs;

/** Equal costs keep their order in time. */
export const costliestFirst = <Item extends { errors: number }>(items: readonly Item[]): Item[] =>
  items.toSorted((one, other) => other.errors - one.errors);

/** To twelve figures, like the totals that it comes from. */
export const percentOf = (part: number, whole: number): number | null =>
  whole > 0 ? Number(((100 * part) / whole).toPrecision(12)) : null;
