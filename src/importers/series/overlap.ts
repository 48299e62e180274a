// Whether series may be added up, or count some requests twice.
import { groups, min, sum } from 'd3-array';
import { isShare, sumOf, type Track } from './tracks.ts';

const WHOLE = /^(total|all|any|aggregated?|overall|sum|gesamt|min|max|avg|mean|average|p\d\d)$/i;

const placeOf = ({ labels }: Track): string => JSON.stringify(Object.entries(labels).sort());
const keysOf = ({ labels }: Track): string => Object.keys(labels).sort().join();

export const codesOf = (tracks: Track[]): bigint => tracks.reduce((all, { status }) => all | (status?.codes ?? 0n), 0n);

export const saysWhole = ({ labels, status }: Track): boolean =>
  [...Object.values(labels), status?.text ?? ''].some((value) => WHOLE.test(value));

/** Counts are the most exact, then rates, running totals and shares. */
function rankOf(track: Track): number {
  if (isShare(track) || (track.saysRate && track.amount === null)) return 3;
  return track.amount === 'counter' ? 2 : typeof track.amount === 'number' || track.numbers().unit ? 1 : 0;
}

/** The 503s beside the 5xx. */
function withoutSubsets(tracks: Track[]): Track[] {
  const isWithin = ({ status }: Track, { status: wider }: Track): boolean =>
    !!status?.codes && !!wider && status.codes !== wider.codes && (status.codes & wider.codes) === status.codes;
  const subsets = new Set(
    groups(tracks, placeOf).flatMap(([, here]) => here.filter((one) => here.some((other) => isWithin(one, other)))),
  );
  return tracks.filter((track) => !subsets.has(track));
}

/** A total beside its parts, where the numbers bear that out. */
function totalOrAll(tracks: Track[]): Track[] {
  const tests = [
    saysWhole,
    (track: Track) => !track.status && keysOf(track) === '',
    // SQL's ROLLUP leaves the label of a total empty.
    (track: Track) => tracks.length > 2 && Object.values(track.labels).includes(''),
  ];
  const whole = sum(tracks, sumOf);
  for (const totals of tests.map((test) => tracks.filter(test))) {
    const [one, other] = tracks.length === 2 ? totals : [];
    if (one && other && sumOf(one) === sumOf(other) && one.table === other.table) return [one];
    if (totals.length > 0 && totals.length < tracks.length && Math.abs(2 * sum(totals, sumOf) - whole) <= 1e-6 * whole)
      return totals;
  }
  return tracks;
}

/** Leaves out the series that certainly say again what another of the same subject says. */
export function withoutRepeats(tracks: Track[]): Track[] {
  return groups(tracks, ({ subject }) => subject).flatMap(([, alike]) => {
    if (alike.length === 1 || alike[0]!.isLog) return alike;
    const best = min(alike, rankOf);
    return totalOrAll(withoutSubsets(alike.filter((track) => rankOf(track) === best)));
  });
}

/** Series count different requests if they differ in a label or a status, and in nothing else. */
export function areDisjoint(tracks: Track[]): boolean {
  if (tracks.length < 2 || tracks.every(({ isLog }) => isLog)) return true;
  // The series of one query by status are apart whatever their labels, of which Prometheus leaves out the empty.
  const isOneAnswer = tracks.every(
    ({ table, status }) => table.isWholeAnswer && table.file === tracks[0]!.table.file && status?.role,
  );
  const kinds = new Set(tracks.map((track) => `${track.subject} ${isOneAnswer ? '' : keysOf(track)}`));
  const places = groups(tracks, placeOf);
  if (kinds.size > 1 || (!isOneAnswer && places.length > 1 && tracks.some(saysWhole))) return false;
  return places.every(([, here]) => {
    const statuses = here.flatMap(({ status }) => status ?? []);
    // Bits add up without carrying only if no two sets share one.
    const isApart = statuses.reduce((all, { codes }) => all + codes, 0n) === codesOf(here);
    return here.length === 1 || (isApart && new Set(statuses.map(({ text }) => text)).size === here.length);
  });
}
