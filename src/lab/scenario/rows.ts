// The lab's description of a system.
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '#sims/math/time.ts';
import { CALLERS, MAX_COPIES, MAX_SERVICES } from '#sims/scenarios/system/description.ts';
import { choice, count, defaultsOf, duration, list, number, percent, rate, text, toggle } from '#contract/params.ts';
import type { ListRow, ValuesOf } from '#contract/params.ts';
import { EVENT_KINDS, KINDS, usedBy, type EventKind } from './event-kinds.ts';
import { MARK_FIELDS } from './marks.ts';
import { CALL_PARTS, fieldsOfParts, SERVICE_PARTS } from './parts.ts';

const WORD = { default: '', maxLength: 40 };
export const NAME = { ...WORD, isName: true };
const ID = text({
  ...WORD,
  label: 'First name',
  isAside: true,
  hint: 'Set by a rename, so that it keeps its luck and its place in a comparison.',
});
const NO_LIMIT = { default: Infinity, max: 1e7, none: 'none' };
const NO_TIME_LIMIT = { default: Infinity, min: 0.01, max: DAY_MS, none: 'none' };
export const MOMENT = { min: 0, max: 7 * DAY_MS };
const WITH_BREAKER = { usedWhen: { param: 'breaker', is: [true] } };
const WITH_BACKOFF = { param: 'backoff', is: ['fixed', 'exponential', 'grpc', 'equal', 'full', 'decorrelated'] };

// A link may give a row's first fields by place, so their order is fixed for good.
const OWN_SERVICE_FIELDS = {
  name: text({ ...NAME, label: 'Name' }),
  workers: count({
    label: 'Workers',
    default: 8,
    min: 1,
    max: 1e6,
    hint: 'Requests that one copy can work on at once.',
  }),
  work: duration({
    label: 'Work time',
    default: 10,
    min: 0.01,
    max: HOUR_MS,
    hint: 'The mean, or the median if you give a p99.',
  }),
  p99: duration({ ...NO_TIME_LIMIT, label: 'Work time p99', none: 'unknown' }),
  copies: count({ label: 'Copies', default: 1, min: 1, max: MAX_COPIES }),
  limit: count({ ...NO_LIMIT, label: 'Queue limit', min: 0, hint: 'Arrivals past it are refused at once.' }),
  queue: choice({
    label: 'Queue',
    options: { fifo: 'Oldest first', lifo: 'Newest first', codel: 'CoDel' },
    default: 'fifo',
  }),
  dropExpired: toggle({ label: 'Drop expired requests', default: false }),
  shedAt: count({
    ...NO_LIMIT,
    label: 'Shed load at',
    min: 1,
    hint: 'Requests inside one copy. Sheddable ones are refused from 40% of it.',
  }),
  derived: choice({
    label: 'Derived',
    options: { none: 'nothing', work: 'work time', workers: 'workers' },
    default: 'none',
  }),
};

const OWN_CALL_FIELDS = {
  from: text({ ...NAME, label: 'From' }),
  to: text({ ...NAME, label: 'To' }),
  timeout: duration({ ...NO_TIME_LIMIT, label: 'Timeout' }),
  retries: count({ label: 'Retries', default: 0, min: 0, max: 100, onSlides: true }),
  retryOn: choice({
    label: 'Retry after',
    options: { timeouts: 'Timeouts', errors: 'Errors too', all: 'Refusals too' },
    default: 'timeouts',
  }),
  backoff: choice({
    label: 'Backoff',
    options: {
      none: 'None',
      fixed: 'Fixed wait',
      exponential: 'Exponential',
      grpc: 'gRPC’s, ±20%',
      equal: 'Equal jitter',
      full: 'Full jitter',
      decorrelated: 'Decorrelated',
    },
    default: 'none',
  }),
  base: duration({ label: 'First wait', default: 100, min: 0, max: DAY_MS, usedWhen: WITH_BACKOFF }),
  cap: duration({ label: 'Longest wait', default: 10 * SECOND_MS, min: 0, max: DAY_MS, usedWhen: WITH_BACKOFF }),
  budget: choice({
    label: 'Retry budget',
    options: {
      none: 'None',
      grpc: 'gRPC’s',
      envoy: 'Envoy’s',
      finagle: 'Finagle’s',
      google: 'Google’s 10%',
      aws: 'AWS’s',
    },
    default: 'none',
  }),
  deadline: toggle({ label: 'Pass the deadline on', default: false }),
  concurrency: count({
    ...NO_LIMIT,
    label: 'Concurrency limit',
    min: 1,
    hint: 'A bulkhead: calls past it are refused.',
  }),
  breaker: toggle({ label: 'Circuit breaker', default: false }),
  openAt: percent({
    ...WITH_BREAKER,
    label: 'Opens at',
    default: 50,
    min: 1,
    hint: 'The share of calls that failed or were slow.',
  }),
  window: count({ ...WITH_BREAKER, label: 'Calls judged', default: 100, min: 1, max: 100_000 }),
  openFor: duration({ ...WITH_BREAKER, label: 'Stays open', default: MINUTE_MS, min: 1, max: DAY_MS }),
  slowOver: duration({ ...NO_TIME_LIMIT, ...WITH_BREAKER, label: 'Slow means over' }),
  throttle: number({
    ...NO_LIMIT,
    label: 'Throttle K',
    min: 1,
    max: 100,
    hint: 'Calls sent for each one accepted. 2 is usual.',
  }),
  eject: percent({
    label: 'Eject outliers, up to',
    default: Infinity,
    none: 'off',
    hint: 'The share of copies that may be out.',
  }),
  fallback: toggle({ label: 'Fall back on failure', default: false }),
  trials: count({ ...WITH_BREAKER, label: 'Trial calls', default: 10, min: 1, max: 100_000 }),
  share: percent({ label: 'Made on', default: 100, hint: 'The share of requests that make this call.' }),
  times: count({ label: 'Times', default: 1, min: 1, max: 1000, hint: 'How often each of them makes it.' }),
  parallel: toggle({
    label: 'In parallel',
    default: false,
    hint: 'Goes out together with its repeats, and with the calls beside it that are parallel too.',
  }),
  load: rate({
    ...NO_LIMIT,
    label: 'Traffic',
    min: 0,
    max: 1e9,
    hint: 'Makes “from” the name of another kind of traffic, which enters by this call.',
  }),
  criticality: choice({
    label: 'Criticality',
    options: { highest: 'Highest', high: 'High', low: 'Low', lowest: 'Lowest' },
    default: 'highest',
    hint: 'Of the traffic that enters here. A service that sheds load refuses the lowest first.',
  }),
  threshold: duration({
    ...NO_TIME_LIMIT,
    label: 'Good means within',
    none: 'as for all',
    hint: 'For the traffic that enters here.',
  }),
  sli: toggle({ label: 'Counts in the SLI', default: true, hint: 'Otherwise this traffic is judged apart.' }),
};

export const EVENT_FIELDS = {
  kind: choice({
    label: 'What happens',
    options: Object.fromEntries(KINDS.map((kind) => [kind, EVENT_KINDS[kind].title])) as Record<EventKind, string>,
    default: 'slow',
  }),
  service: text({
    ...NAME,
    label: 'Service',
    hint: 'Or, where it is about traffic, a kind of traffic; all by default.',
  }),
  from: duration({ ...MOMENT, label: 'Starts at', default: MINUTE_MS }),
  length: duration({ ...MOMENT, ...usedBy('length'), label: 'Lasts', default: 30 * SECOND_MS, none: 'for good' }),
  factor: number({ ...usedBy('factor'), label: 'Factor', unit: '×', default: 2, min: 0, max: 1e6 }),
  share: percent({ ...usedBy('share'), label: 'Share', default: 100 }),
  copies: count({ ...NO_LIMIT, ...usedBy('copies'), label: 'Copies', min: 1, none: 'all' }),
  steps: count({ ...NO_LIMIT, ...usedBy('steps'), label: 'Steps', min: 1, max: 1000, none: 'a ramp' }),
  setting: text({
    ...WORD,
    ...usedBy('setting'),
    label: 'Setting',
    hint: 'The name of a cell of the service, or of the calls to it.',
  }),
  value: text({ ...WORD, ...usedBy('setting'), label: 'New value' }),
  caller: text({ ...NAME, ...usedBy('setting'), label: 'Caller', hint: 'Changes only the call from here.' }),
  tag: text({
    ...WORD,
    label: 'Tag',
    isAside: true,
    shape: { pattern: '[\\w-]*', expected: 'one word' },
    hint: 'A word by which “without” and action items know it.',
  }),
  called: text({
    ...WORD,
    label: 'Called',
    isAside: true,
    hint: 'A few words of your own, for the timeline, the finding and the write-up.',
  }),
  ...MARK_FIELDS,
};

export const SERVICE_FIELDS = { ...OWN_SERVICE_FIELDS, id: ID, ...MARK_FIELDS, ...fieldsOfParts(SERVICE_PARTS) };
export const CALL_FIELDS = { ...OWN_CALL_FIELDS, id: ID, ...MARK_FIELDS, ...fieldsOfParts(CALL_PARTS) };

/** Each has the cells of every part too. */
export type ServiceRow = ValuesOf<typeof SERVICE_FIELDS> & ListRow;
export type CallRow = ValuesOf<typeof CALL_FIELDS> & ListRow;
export type EventRow = ValuesOf<typeof EVENT_FIELDS>;

export const serviceRow = (row: Partial<ServiceRow>): ServiceRow => ({ ...defaultsOf(SERVICE_FIELDS), ...row });
export const callRow = (row: Partial<CallRow>): CallRow => ({ ...defaultsOf(CALL_FIELDS), from: CALLERS, ...row });
export const eventRow = (row: Partial<EventRow>): EventRow => ({ ...defaultsOf(EVENT_FIELDS), ...row });

export const SYSTEM_PARAMS = {
  load: rate({ label: 'Requests a second', default: 100, min: 0, max: 1e9, hidden: true, onSlides: true }),
  duration: duration({
    ...MOMENT,
    label: 'Length of the run',
    default: 5 * MINUTE_MS,
    min: SECOND_MS,
    hidden: true,
    scope: 'both',
  }),
  services: list({
    label: 'Services',
    rowName: 'service',
    named: { leading: 3, placed: 10 },
    fields: SERVICE_FIELDS,
    default: [serviceRow({ name: 'api', workers: 12, work: 100 })],
    minRows: 1,
    maxRows: MAX_SERVICES,
    hidden: true,
  }),
  calls: list({
    label: 'Calls',
    rowName: 'call',
    named: { leading: 4, placed: 20 },
    fields: CALL_FIELDS,
    default: [callRow({ to: 'api', timeout: 2 * SECOND_MS, retries: 3 })],
    minRows: 1,
    maxRows: 120,
    hidden: true,
  }),
  events: list({
    label: 'Events',
    rowName: 'event',
    named: { leading: 5, placed: 7 },
    fields: EVENT_FIELDS,
    default: [eventRow({ service: 'api', factor: 5 })],
    maxRows: 40,
    hidden: true,
  }),
  slo: percent({
    label: 'SLO',
    scope: 'both',
    default: 99.9,
    min: 1,
    group: 'The promise',
    hint: 'Over 30 days. It sets the budget and the alerts.',
  }),
  threshold: duration({
    ...NO_TIME_LIMIT,
    label: 'Good means within',
    scope: 'both',
    group: 'The promise',
    hint: 'A slower answer counts as bad.',
  }),
  sheddable: percent({
    label: 'Sheddable traffic',
    default: 0,
    group: 'The promise',
    hint: 'What a service that sheds load refuses first.',
  }),
};

export type SystemValues = ValuesOf<typeof SYSTEM_PARAMS>;
