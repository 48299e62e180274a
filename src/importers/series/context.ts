// What a series' neighbours, or its file's name, add to what its own name says.
import { groups } from 'd3-array';
import { meaningOf } from './names.ts';
import { codesOf, saysWhole } from './overlap.ts';
import { ALL_CODES, areGrpcNumbers, roleOfStatus, SERVER_ERRORS } from './statuses.ts';
import type { Track } from './tracks.ts';

/** With two files, a file's name speaks for series that have no telling name of their own. */
function withFileNames(tracks: Track[]): Track[] {
  const relevant = tracks.filter(({ role, isLog }) => role !== 'unrelated' && !isLog);
  const files = groups(relevant, ({ table }) => table.file);
  const renamed = new Map<Track, Track>();
  for (const [file, inFile] of files) {
    const { role, isShare, amount, saysRate } = meaningOf(file.replace(/\.\w+$|\d{3,}/g, ''));
    const isOneMetric = new Set(inFile.map(({ name }) => name.replace(/\{.*/, ''))).size === 1;
    const isVague = isOneMetric && inFile.every((track) => track.role === null || track.role === 'requests');
    const speaks =
      files.length > 1
        ? role === 'errors' || role === 'good' || role === 'requests'
        : role === 'requests' && inFile[0]!.name === 'value';
    for (const track of isVague && speaks ? inFile : []) {
      const [says, is] = [saysRate || track.saysRate, isShare || track.isShare];
      renamed.set(track, { ...track, role, isShare: is, saysRate: says, amount: track.amount ?? amount });
    }
  }
  const named = tracks.map((track) => renamed.get(track) ?? track);
  // Both names may mention errors, as two downloads from a panel called "Error budget" would.
  return files.length === 1 || new Set(named.map(({ role }) => role)).size > 1 ? named : tracks;
}

function withGrpcNumbers(tracks: Track[]): Track[] {
  if (!areGrpcNumbers(tracks.flatMap(({ status }) => status?.text ?? []))) return tracks;
  return tracks.map((track) => {
    if (!track.status || track.role === 'unrelated') return track;
    const role = roleOfStatus(track.status.text, true);
    return { ...track, role, status: { ...track.status, role } };
  });
}

/** In a breakdown by status, a count with a strange status is not their total unless it says so. */
function withStrangeStatuses(tracks: Track[]): Track[] {
  if (!tracks.some(({ status }) => status?.role)) return tracks;
  const isStrange = (track: Track): boolean =>
    track.role === 'requests' && track.status?.role === null && !saysWhole(track);
  return tracks.map((track) => (isStrange(track) ? { ...track, role: null } : track));
}

/** All but the 501s are the successes if the 501s are the errors, or stand beside the total. Else they are the total. */
function withFilteredTotals(tracks: Track[]): Track[] {
  const errors = tracks.filter(({ role }) => role === 'errors');
  const hasTotal = tracks.some(({ role, status }) => role === 'requests' && !status);
  return tracks.map((track) => {
    const codes = track.status?.codes ?? 0n;
    if (track.role !== 'requests' || (codes | SERVER_ERRORS) !== ALL_CODES || codes === ALL_CODES) return track;
    const isRest =
      errors.length > 0 ? errors.every(({ status }) => status?.codes) && (codesOf(errors) & codes) === 0n : hasTotal;
    return isRest ? { ...track, role: 'good' } : track;
  });
}

export const inContext = (tracks: Track[]): Track[] =>
  withFilteredTotals(withStrangeStatuses(withGrpcNumbers(withFileNames(tracks))));
