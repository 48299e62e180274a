// Which series are the requests, and which the errors.
import { Refusal } from '#sims/kernel/limits.ts';
import { SERIES_CHOICES, type SeriesChoices } from '../choices.ts';
import { hasPercentiles } from '../formats/wrong-kinds.ts';
import { isLatencyName } from '../latencies/names.ts';
import { columnKeys, listed, namedColumns, setting } from '../messages.ts';
import { Doubt } from '../question.ts';
import { inContext } from './context.ts';
import { doubtAbout, likeliestRoles } from './doubts.ts';
import { SLOW_ROWS } from './log-counts.ts';
import { withoutRepeats } from './overlap.ts';
import type { Role } from './statuses.ts';
import { isShare, type Roles, type Track } from './tracks.ts';

type Use = keyof Roles;

export interface Cast extends Roles {
  /** The file, or the reader, says that nothing failed. */
  hasNoErrors: boolean;
  /** For a histogram: by what share its successes may exceed its total. */
  tolerance?: number;
}

const USES = ['errors', 'good', 'requests'] as const;

const namesOf = (tracks: Track[]): string[] => tracks.map(({ name }) => name);
const isNone = (typed: string): boolean => typed.toLowerCase() === 'none';
const hasCounts = (list: Track[]): boolean => list.length > 0 && !list.some(isShare);

/** The reader's choices overrule the names. */
function withChoices(found: Track[], choices: SeriesChoices): { tracks: Track[]; picks: Record<Use, number[]> } {
  const chosen = (use: Use): number[] =>
    choices[use] && !isNone(choices[use]) ? namedColumns(choices[use], namesOf(found), use) : [];
  const slow = found.flatMap(({ isLog, name }, at) => (isLog && name === SLOW_ROWS && choices.errors ? at : []));
  const picks = {
    requests: chosen('requests'),
    errors: [...new Set([...chosen('errors'), ...slow])],
    good: chosen('good'),
  };
  const tracks = inContext(found).map((track, at): Track => {
    const picked = USES.find((use) => picks[use].includes(at));
    if (picked) return { ...track, role: picked };
    const use = track.role === 'other' ? 'good' : track.role;
    const isOverruled = use !== null && use !== 'unrelated' && choices[use] !== '';
    // Told that only the 500s are errors, the 503s are still requests.
    const isStillTraffic = use === 'errors' && track.status?.role && !choices.good;
    return isOverruled ? { ...track, role: isStillTraffic ? 'other' : 'unrelated' } : track;
  });
  return { tracks, picks };
}

function question(doubt: string, roles: Roles, tracks: Track[], choices: SeriesChoices): Doubt {
  const unknown = tracks.filter(({ role }) => role === null);
  const { errorValues, ...likeliest } = likeliestRoles(roles, unknown);
  const keys = columnKeys(namesOf(tracks));
  const named = (use: Use): string => likeliest[use].map((track) => keys[tracks.indexOf(track)]).join();
  if (USES.some((use) => named(use).length > SERIES_CHOICES[use].maxLength))
    throw new Refusal(`${doubt} There are too many series to choose among: add them up in the query, by status.`);
  // Without a value a key is detected again. For the errors, "none" would say that nothing failed.
  const valueOf = (use: Use): string =>
    named(use) || (use !== 'errors' && (roles[use].length > 0 || !named('requests')) ? 'none' : '');
  const open = USES.toReversed().filter((use) => !choices[use] && valueOf(use));
  const answer = Object.fromEntries(open.map((use) => [use, valueOf(use)]));
  return new Doubt(doubt, errorValues && choices.errorValues === 'auto' ? { ...answer, errorValues } : answer);
}

function nothingToCount(found: Track[]): Refusal {
  if (found.length === 0)
    return new Refusal('There are times in the file, but no column of numbers. Export the requests and the errors.');
  const names = listed(namesOf(found));
  if (found.some(({ table }) => hasPercentiles(table)))
    return new Refusal(
      `${names} are summaries, such as percentiles, and count no requests. Export requests and errors, or a histogram’s buckets.`,
    );
  const threshold = found.some(({ name }) => isLatencyName(name))
    ? ` If each row is one request, set ${setting('slowerThan', '300ms')}.`
    : '';
  return new Refusal(
    `The names ${names} do not say which are requests and which errors. Set ${setting('requests')} and ${setting('errors')}.${threshold}`,
  );
}

export function castOf(found: Track[], choices: SeriesChoices, hasEmptyFile: boolean, notices: string[]): Cast {
  const { tracks, picks } = withChoices(found, choices);
  const having = (role: Role | null): Track[] => tracks.filter((track) => track.role === role);
  const use = (role: Use): Track[] =>
    choices[role] ? picks[role].map((at) => tracks[at]!) : withoutRepeats(having(role));

  let requests = use('requests');
  const errors = choices.good && !choices.errors && requests.length > 0 ? [] : use('errors');
  let good = errors.length > 0 && requests.length > 0 ? [] : use('good');
  if (hasCounts(good) && !choices.good) good = [...good, ...withoutRepeats(having('other'))];
  if (errors.length > 0 && !hasCounts(good)) good = [];
  const doubt = doubtAbout({ requests, errors, good }, having(null), choices);
  if (doubt) throw question(doubt, { requests, errors, good }, tracks, choices);

  const isEveryStatus =
    good.length > 0 &&
    good.every(({ status }) => status?.role) &&
    (having('other').length > 0 || good[0]!.table.isWholeAnswer === true);
  const lacksErrors = errors.length === 0 && (requests.length === 0 ? hasCounts(good) : good.length === 0);
  const isImplied = lacksErrors && (hasEmptyFile || (requests.length === 0 && isEveryStatus));
  if (isImplied && !isNone(choices.errors)) {
    notices.push(
      `${hasEmptyFile ? 'One file has no series' : 'No series has a 5xx status'}, which is taken as no errors. Check that the query would have matched them.`,
    );
  }
  if (lacksErrors && isNone(choices.errors)) notices.push(`${setting('errors', 'none')} says that no request failed.`);
  if (lacksErrors && requests.length === 0) [requests, good] = [good, []];
  if (requests.length + errors.length + good.length === 0) throw nothingToCount(found);
  // An empty series from a query is one that never counted. An empty column is an export gone wrong.
  const isBlank = (track: Track): boolean => !track.table.isSummary && track.numbers().values.every(Number.isNaN);
  if (errors.length > 0 && errors.every(isBlank)) {
    throw new Refusal(
      `${listed(namesOf(errors))} has no values at all. Export it again, or if nothing failed, set ${setting('errors', 'none')}.`,
    );
  }
  return { requests, errors, good, hasNoErrors: lacksErrors && (isImplied || isNone(choices.errors)) };
}
