// From what the reader says that each column holds to the parameters that say the same.
import type { FileColumn, FileReading } from '#importers/file-reading.ts';

type Uses = FileReading['uses'];

/** Where there is only one use, as for latencies, giving it to a column takes it from the others. */
export function withUse<Column extends FileColumn>(
  columns: Column[],
  uses: Uses,
  changed: number,
  use: string,
): Column[] {
  const isExclusive = Object.keys(uses).length === 1 && use !== '';
  return columns.map((column, at) => ({ ...column, use: at === changed ? use : isExclusive ? '' : column.use }));
}

export function keysFor(columns: FileColumn[], uses: Uses): Record<string, string> {
  const named = (use: string): string => columns.flatMap((column) => (column.use === use ? column.key : [])).join();
  // An empty value means "detect", and would find the same column again.
  const nothing = Object.keys(uses).length === 1 ? '' : 'none';
  const keys = Object.fromEntries(Object.keys(uses).map((use) => [use, named(use) || nothing]));
  // But errors=none says that nothing failed, which leaving a column out does not.
  return keys.errors === 'none' && keys.good === 'none' ? { ...keys, errors: '', good: '' } : keys;
}
