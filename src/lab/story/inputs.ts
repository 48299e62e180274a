// A scenario in sentences, each number with where it came from.
import type { PartType } from '#sims/scenarios/system/part.ts';
import { CALLERS } from '#sims/scenarios/system/description.ts';
import { formatCount, formatDuration, formatNumber, formatPercent } from '#quantities/format.ts';
import type { ListRow, ScalarParam } from '#contract/params.ts';
import { showValue } from '#contract/values.ts';
import type { Result } from '../model/model.ts';
import { momentWords } from '../scenario/clock.ts';
import { isResponse } from '../scenario/event-kinds.ts';
import { markOf, markWord, type Mark } from '../scenario/marks.ts';
import { heldCaches } from '../scenario/caches.ts';
import type { Params } from '../scenario/params.ts';
import { CALL_PARTS, cellOf, partsOn, SERVICE_PARTS } from '../scenario/parts.ts';
import { CALL_FIELDS, SERVICE_FIELDS, type CallRow, type EventRow, type ServiceRow } from '../scenario/rows.ts';
import { isEntryRow } from '../scenario/specs.ts';
import { listed } from './amounts.ts';
import { happeningOf, type Show } from './happenings.ts';

export interface Phrase {
  text: string;
  mark?: Mark | 'reported';
}

// A part writes its own sentence, so a number carries its mark through it between two of Unicode's noncharacters.
const MARKED = /\ufdd0(measured|derived|fitted|assumed) (.*?)\ufdd1/;
const markedIn =
  (row: object): Show =>
  (cell, text) =>
    `\ufdd0${markOf(row, cell)} ${text}\ufdd1`;

function phrasesOf(words: string): Phrase[] {
  const pieces = words.split(MARKED);
  return pieces.flatMap((text, at): Phrase[] =>
    at % 3 === 1 || text === '' ? [] : [at % 3 === 0 ? { text } : { text, mark: pieces[at - 1] as Mark }],
  );
}

export function inTermsOf(p: Params, phrases: Phrase[]): Phrase[] {
  return phrases.map((phrase) => (phrase.mark === 'measured' ? { ...phrase, mark: markWord(phrase.mark, p) } : phrase));
}

/** As plain text, where a number with no mark is assumed. */
export function plainWords(phrases: Phrase[]): string {
  return phrases.map(({ text, mark }) => (mark && mark !== 'assumed' ? `${text} (${mark})` : text)).join('');
}

const all = (clauses: (string | false)[]): string[] => clauses.filter((clause) => clause !== false);

/** Ways to write one row's cells. */
function cellsOf<Row extends ListRow>(row: Row, fields: Record<string, ScalarParam>, types: readonly PartType[]) {
  const show = markedIn(row);
  const value = (cell: string): string => show(cell, showValue(fields[cell]!, row[cell]!));
  return {
    value,
    counted: (cell: string, one: string, many = `${one}s`): string =>
      show(cell, `${formatCount(Number(row[cell]))} ${row[cell] === 1 ? one : many}`),
    parts: partsOn(row, types).map(({ type, rules }) => type.words(rules, (name) => value(cellOf(name)))),
  };
}

const more = (clauses: string[]): string => clauses.map((clause) => ` It ${clause}.`).join('');

function serviceWords(row: ServiceRow): string {
  const { value, counted, parts } = cellsOf(row, SERVICE_FIELDS, SERVICE_PARTS);
  const workers = counted('workers', 'worker');
  const size = row.copies > 1 ? `${counted('copies', 'copy', 'copies')} of ${workers}` : workers;
  const tail =
    row.p99 === Infinity ? ' on average' : row.p99 > row.work ? ` at the median, and ${value('p99')} at p99` : '';
  const queue = all([
    row.limit < Infinity && `queues at most ${counted('limit', 'request')}${row.copies > 1 ? ' in each copy' : ''}`,
    row.queue === 'lifo' && 'takes the newest first',
    row.queue === 'codel' && 'manages its queue with CoDel',
    row.dropExpired && 'drops expired requests',
    row.shedAt < Infinity && `sheds load once a copy holds ${value('shedAt')}`,
  ]);
  return `${row.name} has ${size}, and its own work takes ${value('work')}${tail}.${more([...(queue.length > 0 ? [listed(queue)] : []), ...parts])}`;
}

const RETRIED = { timeouts: 'a timeout', errors: 'a timeout or an error', all: 'any failure' };
const BACKOFFS: Record<CallRow['backoff'], string> = {
  none: '',
  fixed: '',
  exponential: 'exponential backoff',
  grpc: 'gRPC’s backoff',
  equal: 'equal jitter',
  full: 'full jitter',
  decorrelated: 'decorrelated jitter',
};

function callWords(row: CallRow, load: string, p: Params): string {
  const isToCache = heldCaches(p).some(({ store }) => store === row.to);
  const { value, counted, parts } = cellsOf(row, CALL_FIELDS, CALL_PARTS);
  const shape = all([
    row.share < 100 && ` on ${value('share')} of requests`,
    row.times > 1 && ` ${counted('times', 'time')}${row.share < 100 ? ' each' : ''}`,
    row.parallel && ' in parallel',
  ]).join(',');
  const sends = Number(row.clients) > 0 ? 'goes' : `is ${row.from === CALLERS ? load : value('load')} and goes`;
  const lead = isEntryRow(row)
    ? `Traffic${row.from === CALLERS ? '' : ` from ${row.from}`} ${sends} to ${row.to}`
    : `${row.from} calls ${row.to}`;
  const waits =
    row.backoff === 'none'
      ? 'at once'
      : row.backoff === 'fixed'
        ? `${value('base')} later`
        : `with ${BACKOFFS[row.backoff]} from ${value('base')} to ${value('cap')}`;
  const budget = row.budget === 'none' ? '' : `, within a budget (${CALL_FIELDS.budget.options[row.budget]})`;
  const slow = row.slowOver < Infinity ? ` or take over ${value('slowOver')}` : '';
  const clauses = all([
    row.retries > 0 &&
      `is retried up to ${counted('retries', 'time')} after ${RETRIED[row.retryOn]}, ${waits}${budget}`,
    row.deadline && 'passes its deadline on',
    row.concurrency < Infinity && `is limited to ${value('concurrency')} in flight`,
    row.breaker &&
      `has a breaker that opens for ${value('openFor')} when ${value('openAt')} of ${counted('window', 'call')} fail${slow}`,
    row.throttle < Infinity && `is throttled at the client, with a K of ${value('throttle')}`,
    row.eject < Infinity && `ejects up to ${value('eject')} of copies as outliers`,
    row.fallback && (isToCache ? 'may fail without failing the request' : 'falls back to a lesser answer'),
    row.criticality !== 'highest' && `has ${row.criticality} criticality`,
    row.threshold < Infinity && `is good within ${value('threshold')}`,
    !row.sli && 'does not count in the SLI',
  ]);
  const [first, ...rest] = [...clauses, ...parts];
  const timeout = row.timeout < Infinity ? `a timeout of ${value('timeout')}` : 'no timeout';
  return `${lead}${shape}, with ${timeout}.${first ? ` The call ${first}.` : ''}${more(rest)}`;
}

function promiseWords(p: Params): string {
  const show = markedIn(p);
  const within = p.threshold < Infinity ? `, each within ${show('threshold', formatDuration(p.threshold))}` : '';
  const sheddable =
    p.sheddable > 0 ? ` ${show('sheddable', formatPercent(p.sheddable))} of traffic may be shed first.` : '';
  return `The target is ${show('slo', formatPercent(p.slo, 8))} of requests good over 30 days${within}.${sheddable} The run covers ${momentWords(0, p)} to ${momentWords(p.duration, p)}.`;
}

export const markedHappening = (row: EventRow): Phrase[] => phrasesOf(happeningOf(row, markedIn(row)));

/** An event's own numbers. What people did is on record, and is not marked unless the sharer marked it. */
export function eventPhrases(row: EventRow): Phrase[] {
  const phrases = markedHappening(row);
  return isResponse(row) ? phrases.map(({ text, mark }) => (mark === 'assumed' ? { text } : { text, mark })) : phrases;
}

/** A paragraph for each kind of traffic, each service with its calls, and the promise. Events are the timeline's. */
export function inputsOf(p: Params, { measured }: Pick<Result, 'measured'>): Phrase[][] {
  const load =
    measured && p.use === 'traffic'
      ? markedIn({ measured: 'load' })('load', 'as in the export')
      : markedIn(p)('load', `${formatNumber(p.load, 6)}/s`);
  const callsWhere = (holds: (row: CallRow) => boolean): string[] =>
    p.calls.filter(holds).map((row) => callWords(row, load, p));
  return [
    ...callsWhere(isEntryRow),
    ...p.services.map((row) => [serviceWords(row), ...callsWhere(({ from }) => from === row.name)].join(' ')),
    promiseWords(p),
  ].map((words) => inTermsOf(p, phrasesOf(words)));
}
