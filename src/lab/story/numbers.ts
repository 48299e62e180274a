// Every number that a scenario gives, by name, with where it came from.
import { CALLERS } from '#sims/scenarios/system/description.ts';
import type { ListRow, Params as Table, RangedParam, Values } from '#contract/params.ts';
import { nearestAllowed, readValue, showValue, writeValue } from '#contract/values.ts';
import { isUnused } from '#link/inputs.ts';
import { momentWords } from '../scenario/clock.ts';
import { EVENT_KINDS } from '../scenario/event-kinds.ts';
import { nameOf } from '../scenario/event-names.ts';
import { markOf, type Mark } from '../scenario/marks.ts';
import type { Params } from '../scenario/params.ts';
import { CALL_FIELDS, EVENT_FIELDS, SERVICE_FIELDS, SYSTEM_PARAMS, type EventRow } from '../scenario/rows.ts';
import { changesASetting, targetOf } from '../scenario/settings-over-time.ts';

export interface Quantity {
  /** `load`, `api.work`, `api>db.timeout`, or an event's tag or kind and its cell. */
  id: string;
  /** What it belongs to. */
  owner: string;
  row: Values;
  label: string;
  shown: string;
  mark: Mark;
  /** The scenario with it multiplied by `factor`; null if that changes nothing, or it is a moment. */
  moved(factor: number): Params | null;
}

/** These say something even at their defaults. */
const ALWAYS = ['load', 'workers', 'work', 'from', 'length', 'factor'];
/** Above this, as with an availability, it is a percentage's shortfall from 100 that has a size. */
const NEARLY_ALL_PERCENT = 90;

const isRanged = (field: Table[string] | undefined): field is RangedParam =>
  field?.kind === 'number' || field?.kind === 'duration';

function times(field: RangedParam, value: number, factor: number): number {
  const isShortfall = field.kind === 'number' && field.unit === '%' && value > NEARLY_ALL_PERCENT;
  const product = isShortfall ? 100 - (100 - value) * (2 - factor) : value * factor;
  return nearestAllowed(field, Number(product.toPrecision(6))) as number;
}

interface Owner {
  id: string;
  owner: string;
  row: Values;
  fields: Table;
  labels?: Record<string, string>;
  changed(cells: ListRow): Params;
}

function quantitiesIn({ id, owner, row, fields, labels, changed }: Owner, p: Params): Quantity[] {
  return Object.entries(fields).flatMap(([cell, own]): Quantity[] => {
    // An event's new value is text, in the terms of the setting that it changes.
    const target = cell === 'value' && changesASetting(row as EventRow) ? targetOf(row as EventRow).field : undefined;
    const field = target ?? own;
    if (!isRanged(field) || isUnused(own, row)) return [];
    const reading = target && readValue(field, String(row[cell]));
    const value = Number(reading && reading.problem === undefined ? reading.value : row[cell]);
    if (!Number.isFinite(value) || (!target && value === field.default && !ALWAYS.includes(cell))) return [];
    const isMoment = cell === 'from';
    function moved(factor: number): Params | null {
      const now = isMoment ? value : times(field as RangedParam, value, factor);
      if (now === value) return null;
      const cells: ListRow = { [cell]: target ? writeValue(field, now) : now };
      // A p99 cannot be under its median.
      if (cell === 'work' && now > Number(row.p99)) cells.p99 = now;
      if (cell === 'p99' && now < Number(row.work)) cells.work = now;
      return changed(cells);
    }
    const label = labels?.[cell] ?? field.label;
    const shown = isMoment ? momentWords(value, p) : showValue(field, value);
    return [{ id: id ? `${id}.${cell}` : cell, owner, row, label, shown, mark: markOf(row, cell), moved }];
  });
}

export function quantitiesOf(p: Params): Quantity[] {
  const inList = (list: 'services' | 'calls' | 'events', at: number): Pick<Owner, 'row' | 'changed'> => {
    const rows: readonly ListRow[] = p[list];
    return { row: rows[at]!, changed: (cells) => ({ ...p, [list]: rows.with(at, { ...rows[at], ...cells }) }) };
  };
  const { load, threshold, sheddable } = SYSTEM_PARAMS;
  const isCrowd = p.calls.some((row: ListRow) => row.from === CALLERS && Number(row.clients) > 0);
  const owners: Owner[] = [
    {
      id: '',
      owner: 'Traffic',
      row: p,
      fields: { ...(!isCrowd && { load }), threshold, sheddable },
      changed: (cells) => ({ ...p, ...cells }),
    },
    ...p.services.map(({ name }, at) => ({ id: name, owner: name, fields: SERVICE_FIELDS, ...inList('services', at) })),
    ...p.calls.map(({ from, to }, at) => ({
      id: `${from}>${to}`,
      owner: `${from} → ${to}`,
      fields: CALL_FIELDS,
      ...inList('calls', at),
    })),
    ...p.events.flatMap((event, at) => {
      const { tag, kind, service, from } = event;
      const { title, cells: labels } = EVENT_KINDS[kind];
      const owner =
        nameOf(event, p.events) || `${title}${(tag || service) && ` (${tag.replaceAll('-', ' ') || service})`}`;
      return from < p.duration
        ? [{ id: tag || kind, owner, fields: EVENT_FIELDS, labels, ...inList('events', at) }]
        : [];
    }),
  ];
  return owners.flatMap((owner) => quantitiesIn(owner, p));
}
