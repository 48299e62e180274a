// The outcomes of a run, each as a label, a value and a note.
import { firstPageMs } from '#sims/judge/objective.ts';
import { formatCount, formatNumber, formatPercent } from '#quantities/format.ts';
import { recoveryWords } from '#topics/recovery.ts';
import { amountWords, checksOf, nearnessOf } from '../model/agreement.ts';
import type { Result } from '../model/model.ts';
import { momentWords } from '../scenario/clock.ts';
import type { Params } from '../scenario/params.ts';
import { withoutResponses } from '../scenario/without-responses.ts';

export interface Tile {
  label: string;
  value: string;
  note: string;
  tone?: string;
}

export const TILE_PX = 56;
const TONES = { well: 'served', undecided: '', improving: 'late', down: 'failed' };
const AWAITED = { value: '…', note: '' };

function health(result: Result, p: Params): Tile {
  const { ending, ensemble, hasAftermath } = result;
  const [well, runs] = [ensemble.endings.filter((other) => other === 'well').length, ensemble.endings.length];
  const ofRuns = runs < ensemble.planned ? 'so far' : `runs ${hasAftermath ? 'do' : 'are'}`;
  const words = recoveryWords(result, p.duration);
  return {
    label: hasAftermath ? 'Recovers' : 'Healthy at the end',
    value: !hasAftermath
      ? ending === 'well'
        ? 'yes'
        : 'no'
      : result.recoveryMs === null && ending !== 'down'
        ? `not by ${momentWords(p.duration, p)}`
        : words,
    note: ensemble.planned === 1 ? 'in this one run' : `${well} of ${runs} ${ofRuns}`,
    tone: TONES[ending],
  };
}

function leftAlone({ unaided }: Result, p: Params): Tile {
  const label = 'Left alone';
  if (!unaided) return { label, ...AWAITED };
  const { ending, wellFromMs, sliPercent } = unaided;
  const well = wellFromMs ? `well at ${momentWords(wellFromMs, p)}` : 'stays well';
  return {
    label,
    value: ending === 'well' ? well : ending === 'down' ? 'stays down' : `unwell at ${momentWords(p.duration, p)}`,
    note: sliPercent === null ? 'no requests' : `${formatPercent(sliPercent)} good`,
    tone: ending === 'well' ? '' : TONES[ending],
  };
}

function sli({ sliPercent, criticalSliPercent, degraded }: Result, p: Params): Tile {
  const plain = degraded > 0 ? `${formatCount(degraded)} by fallback` : `target ${formatPercent(p.slo, 8)}`;
  return {
    label: 'SLI in this run',
    value: sliPercent === null ? 'no requests' : formatPercent(sliPercent),
    note: p.sheddable > 0 && criticalSliPercent !== null ? `critical: ${formatPercent(criticalSliPercent)}` : plain,
  };
}

function budget({ budgetSpentPercent, bad }: Result): Tile {
  const value = budgetSpentPercent === null ? 'none' : `${formatNumber(budgetSpentPercent)}% spent`;
  return { label: 'Month’s budget', value, note: `${formatCount(bad)} bad` };
}

function page({ firesAtMs }: Result, p: Params): Tile {
  const when = (ms: number | null): string => (ms === null ? 'none' : `at ${momentWords(ms, p)}`);
  const note = firesAtMs.ticket === null ? 'no ticket' : `ticket ${when(firesAtMs.ticket)}`;
  return { label: 'First page', value: when(firstPageMs(firesAtMs)), note };
}

function againstData(result: Result, p: Params): Tile {
  const nearness = nearnessOf(result, p);
  const label = 'Against your data';
  if (!nearness) return { label, value: 'no overlap', note: '' };
  const { isNear, gapPercent } = nearness;
  const value = isNear ? `within ${Math.max(1, Math.ceil(gapPercent))}%` : `off by ${formatPercent(gapPercent, 2)}`;
  return { label, value, note: 'on average', tone: nearness.isNear ? '' : 'failed' };
}

function againstDashboard(result: Result, p: Params): Tile {
  const checks = checksOf(result, p);
  const check = checks.find(({ agrees }) => !agrees) ?? checks[0];
  if (!check) return { label: 'What you saw', value: 'not in this run', note: '' };
  return {
    label: check.measure === 'depth' ? 'Queue depth' : 'Wait',
    value: amountWords(check.measure, check.modelled),
    note: `you saw ${amountWords(check.measure, check.seen)}`,
    tone: check.agrees ? '' : 'failed',
  };
}

/** At most six. Which there are is known before the run ends, so that the row keeps its shape. */
export function tilesOf(result: Result, p: Params): Tile[] {
  const evidence = [
    ...(result.measured?.goodput ? [againstData] : []),
    ...(p.seen.length > 0 ? [againstDashboard] : []),
  ];
  const responded = withoutResponses(p) ? [leftAlone] : [];
  // The timeline has the page too.
  const paged = responded.length + evidence.length > 0 ? [] : [page];
  const tiles = [health, ...responded, sli, budget, ...paged, ...(result.isWhatIf ? [] : evidence)].map((tileOf) =>
    tileOf(result, p),
  );
  return result.reachedMs === undefined ? tiles : tiles.map(({ label }) => ({ label, ...AWAITED }));
}
