// Where each number came from. A row, or the link itself, lists its cells under each mark: `measured=work.p99`.
import { text } from '#contract/params.ts';

const CELLS = {
  default: '',
  maxLength: 300,
  shape: { pattern: '(\\w+(\\.\\w+)*)?', expected: 'the names of settings, with a dot between them' },
  hidden: true,
  isAside: true,
};

export const MARK_FIELDS = {
  measured: text({ ...CELLS, label: 'Measured', hint: 'Settings that were read from evidence or configuration.' }),
  inferred: text({ ...CELLS, label: 'Derived', hint: 'Settings that were worked out from measured ones.' }),
  fitted: text({ ...CELLS, label: 'Fitted', hint: 'Settings that were chosen to make the run match an export.' }),
};

export type Mark = 'measured' | 'derived' | 'fitted' | 'assumed';
type Marked = Partial<Record<keyof typeof MARK_FIELDS | 'derived', unknown>>;

const LISTS = { measured: 'measured', inferred: 'derived', fitted: 'fitted' } as const;
const LIST_NAMES = Object.keys(LISTS) as (keyof typeof LISTS)[];
const cellsIn = (list: unknown): string[] =>
  String(list ?? '')
    .split('.')
    .filter(Boolean);

/** A service's `derived` cell names the one that was worked out from its capacity. */
export function markOf(row: Marked, cell: string): Mark {
  const list = LIST_NAMES.find((name) => cellsIn(row[name]).includes(cell));
  return row.derived === cell ? 'derived' : list ? LISTS[list] : 'assumed';
}

/** In a scenario that is drawn from somebody's report, nothing was measured here. */
export const markWord = (mark: Mark, { report }: { report: string }): Mark | 'reported' =>
  mark === 'measured' && report !== '' ? 'reported' : mark;

/** The cells to change so that these have this mark. */
export function marking(row: Marked, cells: readonly string[], mark: Mark): Record<string, string> {
  const lists = LIST_NAMES.map((name) => {
    const others = cellsIn(row[name]).filter((cell) => !cells.includes(cell));
    return [name, [...others, ...(LISTS[name] === mark ? cells : [])].join('.')];
  });
  return { ...Object.fromEntries(lists), ...(cells.includes(row.derived as string) && { derived: 'none' }) };
}

/** Beside a report, an event that it gives no time for is a guess. */
export function isAssumedTime(event: object, { report }: { report: string }): boolean {
  return report !== '' && ['assumed', 'fitted'].includes(markOf(event, 'from'));
}
