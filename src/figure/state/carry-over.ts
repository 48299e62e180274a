// The second run of a comparison holds its own copy of any list that it changes. A correction to the first run must
// reach that copy, or it would turn into one more difference between the two.
import type { ListRow, Params, Values } from '#contract/params.ts';

type Rows = readonly ListRow[];

function carryRows(before: Rows, after: Rows, second: Rows): Rows {
  const isSame = (one: ListRow, other: ListRow): boolean => Object.keys(one).every((name) => one[name] === other[name]);
  const rows = after.map((row, index) => {
    const place = after.length === before.length ? index : before.findIndex((old) => isSame(old, row));
    const own = Object.entries(second[place] ?? {}).filter(([name, value]) => value !== before[place]![name]);
    return { ...row, ...Object.fromEntries(own) };
  });
  return [...rows, ...second.slice(before.length)];
}

/** What differs in the second run, once the first has gone from `before` to `after`. */
export function carryOver(params: Params, before: Values, after: Values, second: Values): Values {
  const carried = { ...second };
  for (const [name, param] of Object.entries(params)) {
    if (param.kind !== 'list' || !(name in second)) continue;
    const [was, now, own] = [before[name], after[name], second[name]] as [Rows, Rows, Rows];
    // Rows are matched by their place, which tells nothing once the second run has dropped one.
    if (own.length < was.length) continue;
    const rows = carryRows(was, now, own);
    if (rows.length <= param.maxRows) carried[name] = rows;
  }
  return carried;
}
