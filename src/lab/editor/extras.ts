// What can be added by name to a service or a call: the lab's own defences, and the simulator's parts.
import { callFactsOf, sizingOf } from '#sims/scenarios/system/capacity.ts';
import { isOn, type CallFacts, type PartType, type ServiceFacts } from '#sims/scenarios/system/part.ts';
import type { NameSetting } from '#sims/scenarios/system/settings.ts';
import type { ListRow, ScalarParam } from '#contract/params.ts';
import type { Params } from '../scenario/params.ts';
import { CALL_PARTS, cellOf, cellsOf, partIn, SERVICE_PARTS } from '../scenario/parts.ts';
import { CALL_FIELDS, SERVICE_FIELDS, type CallRow, type ServiceRow } from '../scenario/rows.ts';
import { isEntryRow, suits } from '../scenario/specs.ts';
import { systemIfSound } from '../scenario/to-system.ts';

/** One entry in a menu of things to add. */
export interface Offered {
  title: string;
  about: string;
  chapter?: string;
}

export interface Extra<Facts = ServiceFacts & CallFacts> extends Offered {
  isDefence: boolean;
  cells: string[];
  /** The cells that hold a name, and whose names those are. */
  naming?: Record<string, NameSetting['names']>;
  /** Where its first cell does not say. */
  isOn?(row: ListRow): boolean;
  start(facts: Facts, row: ListRow): ListRow;
}

const defence = <Facts>(
  title: string,
  about: string,
  chapter: string,
  cells: string[],
  start: Extra<Facts>['start'],
): Extra<Facts> => ({ title, about, chapter, cells, start, isDefence: true });

const OWN_FOR_SERVICES: Extra<ServiceFacts>[] = [
  defence(
    'Bounded queue',
    'Refuses arrivals at once while this many wait in a copy.',
    'busy-and-serving-nobody#a-queue-that-can-say-no',
    ['limit'],
    (facts) => ({
      limit: Math.max(1, Number(Math.round(facts.capacityPerS / facts.copies).toPrecision(2))),
    }),
  ),
  defence(
    'Queue order',
    'Serves the newest first, or drops what has waited, once a queue stands.',
    'busy-and-serving-nobody#six-queues-one-burst',
    ['queue'],
    () => ({
      queue: 'lifo',
    }),
  ),
  defence(
    'Drop expired requests',
    'Does no work for a caller who has given up.',
    'busy-and-serving-nobody#six-queues-one-burst',
    ['dropExpired'],
    () => ({
      dropExpired: true,
    }),
  ),
  defence(
    'Load shedding',
    'Refuses the least critical requests first, as a copy fills.',
    'busy-and-serving-nobody#whom-to-refuse',
    ['shedAt'],
    (facts) => ({
      shedAt: 2 * facts.workers,
    }),
  ),
  {
    title: 'Spread of work times',
    about: 'Gives the work a p99, and makes its time the median.',
    chapter: 'room-to-spare#one-slow-request-holds-up-the-rest',
    isDefence: false,
    cells: ['p99'],
    start: (_, { work }) => ({ p99: 4 * (work as number) }),
  },
];

const OWN_FOR_CALLS: Extra<CallFacts>[] = [
  defence('Backoff', 'Waits before each retry.', 'asking-again#jitter', ['backoff', 'base', 'cap'], () => ({
    backoff: 'full',
  })),
  defence(
    'Retry budget',
    'Stops retrying while too many calls fail.',
    'asking-again#a-budget-for-retries',
    ['budget'],
    () => ({ budget: 'grpc' }),
  ),
  defence(
    'Pass the deadline on',
    'Tells the service how long the request has left.',
    'slow-is-worse-than-dead#work-for-nobody',
    ['deadline'],
    () => ({
      deadline: true,
    }),
  ),
  defence(
    'Bulkhead',
    'Refuses calls past a number in flight.',
    'slow-is-worse-than-dead#limit-the-share',
    ['concurrency'],
    ({ to }) => ({
      concurrency: to.workers * to.copies,
    }),
  ),
  defence(
    'Circuit breaker',
    'Stops calling for a while when too many calls fail.',
    'knowing-when-to-stop#the-call-that-you-know-will-fail',
    ['breaker', 'openAt', 'openFor', 'window', 'slowOver', 'trials'],
    () => ({ breaker: true }),
  ),
  defence(
    'Client throttling',
    'Sends fewer calls as fewer are accepted.',
    'busy-and-serving-nobody#where-to-say-no',
    ['throttle'],
    () => ({ throttle: 2 }),
  ),
  defence(
    'Outlier ejection',
    'Stops calling a copy that keeps failing.',
    'knowing-when-to-stop#one-bad-host',
    ['eject'],
    () => ({ eject: 50 }),
  ),
  defence(
    'Fallback',
    'Gives a lesser answer when the call fails.',
    'knowing-when-to-stop#what-to-do-instead',
    ['fallback'],
    () => ({ fallback: true }),
  ),
  {
    title: 'On some requests',
    about: 'Only a share of requests make this call.',
    isDefence: false,
    cells: ['share'],
    start: () => ({ share: 50 }),
  },
  {
    title: 'Repeated',
    about: 'Each request makes this call several times.',
    isDefence: false,
    cells: ['times'],
    start: () => ({ times: 2 }),
  },
  {
    title: 'In parallel',
    about: 'Goes out with its repeats, and with the calls beside it that are parallel too.',
    chapter: 'the-slowest-of-a-hundred#everyones-dashboard-is-green',
    isDefence: false,
    cells: ['parallel'],
    start: () => ({ parallel: true }),
  },
];

const JUDGING = ['criticality', 'threshold', 'sli'] as const;
const OWN_FOR_TRAFFIC: Extra<CallFacts> = {
  title: 'Importance',
  about: 'Says how critical this traffic is, and how it is judged.',
  chapter: 'busy-and-serving-nobody#whom-to-refuse',
  isDefence: false,
  cells: [...JUDGING],
  isOn: (row) => JUDGING.some((cell) => row[cell] !== CALL_FIELDS[cell].default),
  start: () => ({ criticality: 'low' }),
};

/** Any other part is offered as a behaviour. */
const DEFENDING_PARTS = ['adaptive', 'autoscaler', 'balance', 'cache', 'hedge', 'probes', 'rateLimit'];

function extraOf(type: PartType): Extra {
  const { name, title, about, chapter, settings } = type;
  const naming = Object.entries(settings).flatMap(([cell, setting]) =>
    'names' in setting ? [[cell, setting.names]] : [],
  );
  return {
    title,
    about,
    chapter,
    isDefence: DEFENDING_PARTS.includes(name),
    cells: Object.keys(settings).map(cellOf),
    naming: Object.fromEntries(naming),
    isOn: (row) => isOn(partIn(row, type)),
    start: (facts) => cellsOf(type, type.suggest(facts)),
  };
}

const FOR_SERVICES: Extra[] = [...OWN_FOR_SERVICES, ...SERVICE_PARTS.map(extraOf)];
const CALL_EXTRAS = new Map(CALL_PARTS.map((type) => [type, extraOf(type)]));

const isCall = (row: ListRow): row is CallRow => 'to' in row;
export const fieldsOf = (row: ListRow): Record<string, ScalarParam> => (isCall(row) ? CALL_FIELDS : SERVICE_FIELDS);

export function extrasFor(row: ListRow): Extra[] {
  if (!isCall(row)) return FOR_SERVICES;
  const parts = CALL_PARTS.filter((type) => suits(type, row)).map((type) => CALL_EXTRAS.get(type)!);
  return [...OWN_FOR_CALLS, ...(isEntryRow(row) ? [OWN_FOR_TRAFFIC] : []), ...parts];
}

export function hasExtra(row: ListRow, { isOn, cells: [first] }: Extra): boolean {
  return isOn ? isOn(row) : row[first!] !== fieldsOf(row)[first!]!.default;
}

/** The cells that switch it on, sized for this row. Null while the system cannot be wired. */
export function cellsToAdd(p: Params, row: ListRow, extra: Extra): ListRow | null {
  const system = systemIfSound(p);
  if (!system) return null;
  const sizing = sizingOf(system);
  const facts = isCall(row)
    ? callFactsOf(system, sizing, system.calls[p.calls.indexOf(row)]!)
    : sizing[p.services.indexOf(row as ServiceRow)];
  return extra.start(facts as ServiceFacts & CallFacts, row);
}

export function cellsToRemove(row: ListRow, { cells }: Extra): ListRow {
  return Object.fromEntries(cells.map((cell) => [cell, fieldsOf(row)[cell]!.default]));
}

const MAIN_CELLS = 3;

/** The first few settings and any name are shown, and the rest folded. Adding and removing it work a plain switch. */
export function layoutOf(row: ListRow, { cells, naming = {} }: Extra): { main: string[]; folded: string[] } {
  const settings = cells.slice(fieldsOf(row)[cells[0]!]!.kind === 'toggle' ? 1 : 0);
  const shown = settings.length > MAIN_CELLS ? MAIN_CELLS - 1 : MAIN_CELLS;
  const main = settings.filter((cell, at) => at < shown || cell in naming);
  return { main, folded: settings.filter((cell) => !main.includes(cell)) };
}
