// Locust's stats_history.csv. Its per-second columns look backwards over several seconds, so its totals are used.
import { MINUTE_MS } from '#sims/math/time.ts';
import { unlessRefused } from '../question.ts';
import { numberReader } from '../table/numbers.ts';
import { columnNamed, hasColumns, keepRows, type Column, type Table } from '../table/table.ts';
import { readTimes } from '../table/times.ts';

const WANTED = ['Timestamp', 'Total Request Count', 'Total Failure Count'];
const LONGEST_STEP_BACK_MS = 10 * MINUTE_MS;

/** The clock may be set back during a run. A reading with a higher total is the later one, whatever its stamp. */
function withSteadyClock(table: Table, [times, totals, , ...names]: Column[]): Column {
  const [cells, { ms }] = [[...times!.cells], readTimes(times!)];
  const { values } = numberReader(table, [totals!], 'auto')(totals!, []);
  const lastRows = new Map<string, number>();
  cells.forEach((_, row) => {
    const name = names.map((column) => column.cells[row]).join();
    const last = lastRows.get(name) ?? row;
    const backMs = ms[last]! - ms[row]!;
    if (backMs > 0 && backMs <= LONGEST_STEP_BACK_MS && values[row]! > values[last]!)
      [cells[row], ms[row]] = [cells[last]!, ms[last]!];
    lastRows.set(name, row);
  });
  return { ...times!, cells };
}

export function locust(table: Table): Table | null {
  if (!hasColumns(table, ...WANTED)) return null;
  // With --csv-full-history each endpoint has rows too.
  const names = columnNamed(table, 'Name')?.cells ?? [];
  const isTotal = (name = ''): boolean => /^aggregated/i.test(name);
  const hasParts = names.filter(isTotal).length < 0.9 * names.length;
  const isPartsOnly = hasParts && !names.some(isTotal);
  const rows = hasParts && !isPartsOnly ? keepRows(table, (row) => isTotal(names[row])) : table;
  const wanted = isPartsOnly ? [...WANTED, 'Type', 'Name'] : WANTED;
  const columns = wanted.flatMap((name) => columnNamed(rows, name) ?? []);
  // A doubt about its times or numbers is raised when they are read with the reader's choices.
  columns[0] = unlessRefused(() => withSteadyClock(rows, columns), columns[0]!);
  return { ...rows, format: 'Locust', columns, amount: 'counter', startsAtZero: true, isSummary: true };
}
