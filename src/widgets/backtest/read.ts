// Loaded only once there is a file. Adds what a backtest asks of a series: errors, in enough digits.
import { Refusal } from '#sims/kernel/limits.ts';
import type { Progress } from '#sims/kernel/simulation.ts';
import { allowedFraction } from '#sims/math/decimal.ts';
import { formatPercent } from '#quantities/format.ts';
import type { ReaderFile } from '#contract/widget.ts';
import type { Series } from '#importers/data.ts';
import { listed, setting } from '#importers/messages.ts';
import { readSeries } from '#importers/read-series.ts';
import type { Params } from './params.ts';

export function readForBacktest(files: readonly ReaderFile[], p: Params, progress: Progress): Series {
  const series = readSeries(files, p, progress);
  const { errors, reading, ratioResolution } = series;
  if (!errors) {
    const names = reading.columns.length > 0 ? `, only ${listed(reading.columns.map(({ name }) => name))}` : '';
    throw new Refusal(
      `There is traffic here but no error series${names}. Add a file with the errors, or in Grafana export “Series joined by time”. If a column does hold them, set ${setting('errors')}; if nothing failed, set it to none.`,
    );
  }
  const notices = [...reading.notices];
  if (p.slo < 100 && ratioResolution > allowedFraction(p.slo) / 2) {
    notices.unshift(
      `The shares seem rounded to the nearest ${formatPercent(100 * ratioResolution)}, too coarsely for a target of ${formatPercent(p.slo)}: errors may be hidden. Export counts, or export again with “Formatted data” off.`,
    );
  }
  return { ...series, reading: { ...reading, notices } };
}
