// Whether the names of a table's series allow one reading only, and if not, which to offer first.
import { greatest, group, groups, max, mean, sum } from 'd3-array';
import { formatCount } from '#quantities/format.ts';
import type { SeriesChoices } from '../choices.ts';
import { listed, quoted } from '../messages.ts';
import { unlessRefused } from '../question.ts';
import { meaningOf } from './names.ts';
import { areDisjoint, codesOf, saysWhole } from './overlap.ts';
import { codesMatching } from './statuses.ts';
import { calledOf, isShare, sumOf, type Roles, type Track } from './tracks.ts';

const namesOf = (tracks: Track[]): string => listed([...new Set(tracks.map(calledOf))]);
const sizeOf = (tracks: Track[]): number => sum(tracks, (track) => unlessRefused(() => sumOf(track), 0));

function sides({ requests, errors, good }: Roles): [traffic: Track[], outcomes: Track[]] {
  return requests.length > 0 ? [requests, [...errors, ...good]] : errors.length > 0 ? [good, errors] : [[], good];
}

/** Errors belong to requests that have the same subject, and the same value of any label that both have. */
function isOf(outcome: Track, traffic: Track[]): boolean {
  const isShared = ([key, value]: [string, string]): boolean =>
    key === 'answeredBy' ||
    traffic.every(({ labels }) => !(key in labels)) ||
    traffic.some(({ labels }) => labels[key] === value);
  // An endpoint may have nothing but errors.
  const isBreakdown = !!outcome.status && !!traffic[0]!.status;
  return outcome.subject === traffic[0]!.subject && (isBreakdown || Object.entries(outcome.labels).every(isShared));
}

function unknownWords(unknown: Track[]): string {
  const values = unknown.length === 1 ? unlessRefused(() => unknown[0]!.numbers().values, null) : null;
  const blanks = values?.filter(Number.isNaN).length;
  const gaps = blanks ? `, and it has no value in ${formatCount(blanks)} of ${formatCount(values!.length)} rows` : '';
  return `Nothing says what ${namesOf(unknown)} ${unknown.length > 1 ? 'measure' : 'measures'}${gaps}.`;
}

/** Null if there is one way to read the series whose roles the reader has not chosen. */
export function doubtAbout(roles: Roles, unknown: Track[], choices: SeriesChoices): string | null {
  const { requests, errors, good } = roles;
  const [traffic, outcomes] = sides(roles);
  const open = (['requests', 'errors', 'good'] as const).filter((use) => !choices[use]);
  const own = open.flatMap((use) => roles[use]).find(({ doubt }) => doubt)?.doubt;
  if (own) return own;
  const mixed = open.find((use) => !areDisjoint(roles[use]));
  if (mixed) return `${namesOf(roles[mixed])} may count some of the same requests. Which are to be added up?`;
  // Beside a total and its errors, another column changes nothing.
  const isComplete = (requests.length > 0 && outcomes.length > 0) || choices.requests || choices.good;
  if (unknown.length > 0 && !isComplete) return unknownWords(unknown);
  if (open.length < 3 || traffic.length === 0) return null;

  const strangers = outcomes.filter((track) => !isOf(track, traffic));
  if (strangers.length > 0)
    return `The names do not say that ${namesOf(strangers)} and ${namesOf(traffic)} are about the same requests.`;
  const coded = good.find(({ status }) => status?.codes && status.role === 'good');
  if (coded && requests.length > 0 && (codesOf(good) & codesMatching('4xx')) === 0n)
    return `Is every request an error that is not in ${namesOf(good)}, even a redirect or a 404?`;
  const saysRequests =
    coded && /^\d+$/.test(coded.status!.text) && meaningOf(coded.name.replace(coded.status!.text, '')).role;
  if (saysRequests && errors.some(({ status }) => !status))
    return `Is ${quoted(coded.name)} all the requests, or only those with one status?`;
  return null;
}

/** The subject that has both requests and errors, and of its series the largest that can be added up. */
function narrowed(roles: Roles): Roles {
  const [traffic, outcomes] = sides(roles);
  if (roles.requests.length === 0 && traffic.length > 0 && [...traffic, ...outcomes].every(({ status }) => status))
    return roles;
  const having = (tracks: Track[], subject: string): Track[] => tracks.filter((track) => track.subject === subject);
  const shared = outcomes.filter(({ subject }) => having(traffic, subject).length > 0);
  const subject = greatest(shared, (track) => (track.subject ? 0 : 2) + (track.status ? 1 : 0))?.subject;
  function addable(all: Track[]): Track[] {
    if (areDisjoint(all)) return all;
    const tracks = subject === undefined ? all : having(all, subject);
    const kindOf = (one: Track): string =>
      `${one.subject} ${Object.keys(one.labels).join()} ${!one.status} ${saysWhole(one)}`;
    const kinds = groups(tracks, kindOf);
    const lists = kinds.flatMap(([, alike]) => (areDisjoint(alike) ? [alike] : alike.map((track) => [track])));
    return greatest(lists, (list) => (list[0]!.status?.role === 'errors' ? 1.001 : 1) * sizeOf(list)) ?? all;
  }
  return { requests: addable(roles.requests), errors: addable(roles.errors), good: addable(roles.good) };
}

/** Where the names do not tell: a lone series within 1 is a share, the largest is the traffic, the spikiest the errors. */
export function likeliestRoles(roles: Roles, unknown: Track[]): Roles & Partial<Pick<SeriesChoices, 'errorValues'>> {
  const { requests, errors, good } = roles;
  if (unknown.length === 1 && requests.length + errors.length + good.length === 0) {
    const { values } = unknown[0]!.numbers();
    const full = max(values)! > 1 || unknown[0]!.numbers().unit === 'percent' ? 100 : 1;
    if (isShare(unknown[0]!) || (full === 1 && values.some((value) => value % 1 > 0))) {
      const use = mean(values)! > full / 2 ? 'good' : 'errors';
      return { ...roles, [use]: unknown, errorValues: full === 1 ? 'fraction' : 'percent' };
    }
  }
  const hasOutcomes = errors.length > 0 || (requests.length > 0 && good.length > 0);
  if (requests.length === 0 && good.length > 0 && hasOutcomes)
    return narrowed({ ...roles, good: [...good, ...unknown.filter(({ status }) => status)] });
  if (hasOutcomes && requests.length > 0) return narrowed(roles);
  const metricOf = ({ table, name }: Track): string => `${table.file} ${name.replace(/\{.*/, '')}`;
  const lists = [...group([...requests, ...unknown], metricOf).values()];
  const named = lists.filter(([first]) => first!.role);
  const traffic = good.length > 0 ? [] : (greatest(named.length > 0 ? named : lists, sizeOf) ?? []);
  const smaller = hasOutcomes
    ? []
    : lists.filter((list) => list !== traffic && sizeOf(list) < sizeOf([...traffic, ...good]) / 2);
  const spikiest = greatest(smaller, ([track]) => {
    const values = unlessRefused(() => track!.numbers().values, new Float64Array());
    return max(values)! / mean(values)! || 0;
  });
  return narrowed({ requests: traffic, errors: spikiest ?? errors, good });
}
