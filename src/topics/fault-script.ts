// What a reader does while a figure plays is kept as a list of timestamped rows.
import { DAY_MS } from '#sims/math/time.ts';
import { choice, duration, type ChoiceParam, type DurationParam } from '#contract/params.ts';

const MAX_SCRIPT_ROWS = 200;

/** What the lists of a script have in common. */
export const SCRIPT = { group: 'Script', rowName: 'change', maxRows: MAX_SCRIPT_ROWS };

export const SCRIPT_MOMENT: DurationParam = duration({ label: 'At', default: 0, min: 0, max: DAY_MS });

/** The field of a script's row that says what a service's health becomes. */
export function becomes<Name extends string>(options: Record<Name, string>, usual: NoInfer<Name>): ChoiceParam<Name> {
  return choice({ label: 'Becomes', options, default: usual });
}

/** Says when a script can take no more, or holds a row that the run never reaches. */
export function scriptNotices(name: string, rows: readonly { at: number }[], endMs: number): (string | false)[] {
  return [
    rows.length >= MAX_SCRIPT_ROWS &&
      `“${name}” is at its limit of ${MAX_SCRIPT_ROWS} rows. Move the playhead back, or reset the figure.`,
    rows.some(({ at }) => at >= endMs) &&
      `A change to “${name}” comes as the run ends, or later. Move the playhead back, or lengthen the run.`,
  ];
}
