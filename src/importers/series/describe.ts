// How a series was read, or would be, in words and columns for the reader.
import { bisectLeft, max, min, sum } from 'd3-array';
import type { FileColumn, FileReading } from '../file-reading.ts';
import { formatCount, formatDuration, plural } from '#quantities/format.ts';
import type { SeriesChoices } from '../choices.ts';
import type { Series } from '../data.ts';
import { columnKeys, listed, quoted } from '../messages.ts';
import { momentParts } from '../moment.ts';
import { fewEnough, outlineOf, PREVIEW_ROWS, shortCell } from '../preview.ts';
import { unlessRefused, type Preview } from '../question.ts';
import type { Zone } from '../table/zone.ts';
import { describeAmount } from './amounts.ts';
import type { Amount } from './names.ts';
import type { Cast } from './roles.ts';
import { calledOf, type Track, type Tracks } from './tracks.ts';

export const USES = { requests: 'Requests', errors: 'Errors', good: 'Successes' };

export function columnsOf(tracks: Track[], cast: Cast): FileColumn[] {
  const keys = columnKeys(tracks.map(({ name }) => name));
  // A track is copied when its role changes, and keeps its numbers.
  const uses = new Map(
    (['requests', 'good', 'errors'] as const).flatMap((use) => cast[use].map(({ numbers }) => [numbers, use])),
  );
  return tracks.map((track, at) => ({ name: calledOf(track), key: keys[at]!, use: uses.get(track.numbers) ?? '' }));
}

export function previewOf(tracks: Track[], cast: Cast, zone: Zone): Preview {
  const shown = fewEnough(columnsOf(tracks, cast).map((column, at) => ({ ...column, track: tracks[at]! })));
  const [firstMs, lastMs] = [min(tracks, ({ timesMs }) => timesMs[0])!, max(tracks, ({ timesMs }) => timesMs.at(-1))!];
  const starts = shown.flatMap(({ track }) => [...track.timesMs.subarray(0, PREVIEW_ROWS)]);
  const timesMs = [...new Set(starts)].sort((a, b) => a - b).slice(0, PREVIEW_ROWS);
  const rows = max(tracks, (track) => track.timesMs.length);
  return {
    rows: { heading: 'Time', names: timesMs.map((ms) => momentParts(ms, zone.offsetMsAt(ms)).clock) },
    columns: shown.map(({ track, ...column }) => ({
      ...column,
      firstCells: timesMs.map((ms) => {
        const at = bisectLeft(track.timesMs, ms);
        return track.timesMs[at] === ms ? shortCell(track.cellAt(at)) : '';
      }),
      outline: outlineOf(
        unlessRefused(() => track.numbers().values, new Float64Array()),
        (at) => (track.timesMs[at]! - firstMs) / (lastMs - firstMs),
        { rows, adds: track.isLog },
      ),
    })),
    // Buckets take their roles from the threshold.
    uses: cast.tolerance ? {} : USES,
  };
}

export function factsOf(
  series: Series,
  { timeColumn, clock }: Tracks,
  cast: Cast,
  amounts: Map<Track, Amount>,
  { stamps, slowerThan }: SeriesChoices,
): FileReading['facts'] {
  const { startMs, stepMs, requests, errors, zone } = series;
  const used = [...amounts.keys()];
  const dated = (ms: number): string => {
    const { clock, day, year } = momentParts(ms, zone.offsetMsAt(ms));
    return `${day} ${year} ${clock}`;
  };
  const columns = (['requests', 'errors', 'good'] as const).flatMap((use): FileReading['facts'] => {
    const ways = new Set(cast[use].map((track) => track.tells ?? describeAmount(amounts.get(track)!)));
    const label = use === 'good' && cast.errors.length > 0 ? 'Other requests' : USES[use];
    return ways.size > 0 ? [[label, `${listed([...new Set(cast[use].map(calledOf))])}: ${[...ways].join('; ')}`]] : [];
  });
  const threshold: FileReading['facts'] =
    slowerThan < Infinity ? [['Bad', `failed, or slower than ${formatDuration(slowerThan)}`]] : [];
  const totals = [
    plural(Math.round(sum(requests)), 'request'),
    ...(errors ? [plural(Math.round(sum(errors)), 'error')] : []),
  ];
  const rounded = used.map((track) => track.numbers().abbreviated).find(Boolean);
  const roughly = rounded ? `, from rounded values such as ${quoted(rounded)}` : '';
  const endMs = startMs + requests.length * stepMs;
  const idle = requests.reduce((steps, count) => steps + (count === 0 ? 1 : 0), 0);
  return [
    ['Format', [...new Set(used.map(({ table }) => table.format))].join(' and ')],
    ['Time', `${timeColumn && `${quoted(timeColumn)}: `}${dated(startMs)} to ${dated(endMs)}`],
    ['Zone', clock === 'zoned' ? `from the file, shown in ${zone.name}` : `none in the file, taken as ${zone.name}`],
    [
      'Step',
      `${formatDuration(stepMs)}, stamped at its ${stamps === 'end' ? 'end' : 'start'}; ${plural(requests.length, 'step')}${idle ? `, ${formatCount(idle)} with no traffic` : ''}`,
    ],
    ...columns,
    ...threshold,
    ['Totals', series.hasTraffic ? totals.join(', ') + roughly : 'unknown'],
  ];
}
