<script lang="ts">
  // The day in three lanes on one clock: what customers get, what the alert reads, and the budget.
  import { cumsum } from 'd3-array';
  import Area from '#charts/Area.svelte';
  import Band from '#charts/Band.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import Line from '#charts/Line.svelte';
  import { acrossRange, coarsen, type Point } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import Rule from '#charts/Rule.svelte';
  import { linearScale, mostOfRuns, niceTop } from '#charts/scale.ts';
  import StackedAreas from '#charts/StackedAreas.svelte';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { formatCompact, formatDuration, formatPercent } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result, Tally } from './model.ts';
  import type { Params } from './params.ts';

  type Props = Pick<ViewProps<Params, Result>, 'params' | 'result' | 'width' | 'peer'> & { tall: boolean };
  const { params, result, width, peer, tall }: Props = $props();

  const [LEFT, TOP, POINTS] = [40, 44, 80];
  const TROUBLE = { sale: 'the sale', slow: 'slow', hung: 'calls hang' };
  /** The budget lane is never finer than this, so that a small loss looks small. */
  const LEAST_BUDGET_PERCENT = 20;

  const most = mostOfRuns(() => [result, peer?.result]);
  const lengthMs = ({ late, bucketMs }: Result): number => late.length * bucketMs;
  const perS = (counts: number[], run = result): number[] =>
    coarsen(counts, POINTS).map((count) => (count * 1000) / run.bucketMs);
  const ended = ({ good, bad }: Tally): number[] => good.map((count, at) => count + bad[at]!);

  const right = $derived(width - 18);
  const floor = $derived(tall ? 190 : 144);
  const x = $derived(linearScale([0, most(lengthMs)], [LEFT, right]));
  const peakPerS = $derived(most((run) => perS(ended(run.callers), run)));
  const topPerS = $derived(niceTop(peakPerS, 8));
  const budgetTop = $derived(niceTop(most((run) => [LEAST_BUDGET_PERCENT, run.budgetSpentPercent])));

  const across = (values: number[]): Point[] => acrossRange(values, [0, lengthMs(result)]);
  function badPercents(tally: Tally): Point[] {
    const totals = perS(ended(tally));
    return across(perS(tally.bad).map((bad, at) => bad && (100 * bad) / totals[at]!));
  }
  const errors = $derived(result.callers.bad.map((bad, at) => bad - result.late[at]!));
  const outcomes = $derived([
    { class: 'served', points: across(perS(result.callers.good)) },
    { class: 'hatched', points: across(perS(result.late)) },
    { class: 'failed', opacity: 0.75, points: across(perS(errors)) },
  ]);
  const watched = $derived(badPercents(params.sli ? result.callers : result.responses));
  const percentEach = $derived(result.budgetSpentPercent / (result.failed || 1));
  const spent = $derived(across(coarsen(cumsum(result.callers.bad), POINTS).map((bad) => bad * percentEach)));
  const [fromMs, untilMs] = $derived([result.troubleFromMs, result.troubleFromMs + params.length]);
  const percent = (value: number): string => `${formatCompact(value)}%`;
</script>

<Plot {x} y={[floor + 174, TOP - 16]}><Band from={fromMs} until={untilMs} /></Plot>
<Label class="muted" text={TROUBLE[params.day]} x={x((fromMs + untilMs) / 2)} y={TOP - 4} anchor="middle" />
<text class="strong" y="14">Customers/s</text>
<Key kind="served" text="served" x={right - 168} y={14} />
<Key kind="late" text="late" x={right - 98} y={14} />
<Key kind="failed" text="error" x={right - 44} y={14} />
<Plot {x} y={linearScale([0, topPerS], [floor, TOP])}>
  <YAxis />
  <StackedAreas layers={outcomes} />
  {#if params.day === 'sale' && result.capacityPerS < topPerS}<Rule y={result.capacityPerS} label="capacity" />{/if}
</Plot>

<text class="strong halo" y={floor + 24}>The alert reads {params.sli ? 'bad requests' : '5xx responses'}</text>
<Plot {x} y={linearScale([0, 100], [floor + 96, floor + 50])}>
  <YAxis ticks={[0, 100]} format={percent} />
  <Area class="failed soft" points={watched} />
  {#if !params.sli}<Line class="thin dashed late" points={badPercents(result.callers)} />{/if}
  <Line class="failed" points={watched} />
</Plot>
{#if result.pageAfterMs === null}
  <text class="strong" x={right} y={floor + 43} text-anchor="end">nobody is paged</text>
  {#if result.recoveryMs === null && !params.sli}
    <text class="late" x={right} y={floor + 66} text-anchor="end">what customers get</text>
  {/if}
{:else}
  {const at = $derived(x(fromMs + result.pageAfterMs))}
  {const when = $derived(result.pageAfterMs > 0 ? `after ${formatDuration(result.pageAfterMs)}` : 'already')}
  <path class="line" d="M{at},{floor + 96}V{floor + 39}" />
  <circle cx={at} cy={floor + 39} r="4.5" />
  <Label class="strong halo" text="paged {when}" x={at} y={floor + 43} beside={9} />
{/if}

<text class="strong halo" y={floor + 120}>The month’s budget: {formatPercent(result.budgetSpentPercent, 2)} spent</text>
<Plot {x} y={linearScale([0, budgetTop], [floor + 174, floor + 132])}>
  <YAxis ticks={[0, budgetTop]} format={percent} />
  <Area class="soft" points={spent} />
  <Line points={spent} />
  <XAxis time />
</Plot>
