import { valuesOf } from '#lab/scenario/from-system.ts';
import { labKeys } from '#lab/scenario/link.ts';
import { badDay } from './bad-day.ts';
import type { Params } from './params.ts';

/** The lab always counts as callers do and alerts on burn rate, so the first two steps are done there. */
export default function toLab(p: Params): string {
  return labKeys({ ...valuesOf(badDay(p)), slo: p.slo });
}
