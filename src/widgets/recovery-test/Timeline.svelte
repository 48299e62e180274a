<script lang="ts">
  // The day in three lanes on one clock: what customers get, what the alert reads, and the budget.
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { acrossRange, areaPath, coarsen, linePath, type Point } from '#charts/paths.ts';
  import { domainOf, linearScale, niceTop, type Scale } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import YAxis from '#charts/old/YAxis.svelte';
  import { formatCompact, formatDuration, formatPercent } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result, Tally } from './model.ts';
  import type { Params } from './params.ts';

  const {
    params,
    result,
    width,
    peer,
    tall,
  }: Pick<ViewProps<Params, Result>, 'params' | 'result' | 'width' | 'peer'> & { tall: boolean } = $props();

  const [LEFT, TOP, POINTS] = [40, 44, 80];
  const TROUBLE = { sale: 'the sale', slow: 'slow', hung: 'calls hang' };
  /** The budget lane is never finer than this, so that a small loss looks small. */
  const LEAST_BUDGET_PERCENT = 20;

  const results = $derived(peer ? [result, peer.result] : [result]);
  const lengthMs = ({ late, bucketMs }: Result): number => late.length * bucketMs;
  const perS = (counts: number[], run = result): number[] =>
    coarsen(counts, POINTS).map((count) => (count * 1000) / run.bucketMs);
  const ended = ({ good, bad }: Tally): number[] => good.map((count, at) => count + bad[at]!);

  const right = $derived(width - 18);
  const floor = $derived(tall ? 190 : 144);
  const x = $derived(linearScale([0, Math.max(...results.map(lengthMs))], [LEFT, right]));
  const rate = $derived(
    linearScale([0, niceTop(Math.max(...results.flatMap((run) => perS(ended(run.callers), run))), 8)], [floor, TOP]),
  );
  const ratio = $derived(linearScale([0, 100], [floor + 96, floor + 50]));
  const budgetTop = $derived(niceTop(Math.max(LEAST_BUDGET_PERCENT, ...results.map((run) => run.budgetSpentPercent))));
  const budget = $derived(linearScale([0, budgetTop], [floor + 174, floor + 132]));

  const across = (values: number[]): Point[] => acrossRange(values, [LEFT, x(lengthMs(result))]);
  function band(scale: Scale, high: number[], low?: number[]): string {
    const lows = low && across(low);
    return areaPath(across(high).map(([at, value], index) => [at, scale(lows?.[index]![1] ?? 0), scale(value)]));
  }
  function badPercents(tally: Tally): number[] {
    const totals = perS(ended(tally));
    return perS(tally.bad).map((bad, at) => bad && (100 * bad) / totals[at]!);
  }
  const good = $derived(perS(result.callers.good));
  const goodOrLate = $derived(perS(result.late).map((late, at) => late + good[at]!));
  const watched = $derived(badPercents(params.sli ? result.callers : result.responses));
  const spent = $derived.by(() => {
    let failed = 0;
    const running = result.callers.bad.map(
      (bad) => ((failed += bad) * result.budgetSpentPercent) / (result.failed || 1),
    );
    return coarsen(running, POINTS);
  });
  const line = (scale: Scale, values: number[]): string => linePath(across(values.map(scale)));
  const [fromX, untilX] = $derived([x(result.troubleFromMs), x(result.troubleFromMs + params.length)]);
  const percent = (value: number): string => `${formatCompact(value)}%`;
</script>

<rect class="band" x={fromX} y={TOP - 16} width={untilX - fromX} height={budget(0) - TOP + 16} />
<Label class="muted" text={TROUBLE[params.day]} x={(fromX + untilX) / 2} y={TOP - 4} anchor="middle" />
<text class="strong" y="14">Customers/s</text>
<Key kind="served" text="served" x={right - 168} y={14} />
<Key kind="late" text="late" x={right - 98} y={14} />
<Key kind="failed" text="error" x={right - 44} y={14} />
<YAxis scale={rate} left={LEFT} {right} />
<path class="served" d={band(rate, good)} />
<path class="hatched" d={band(rate, goodOrLate, good)} />
<path class="failed" opacity="0.75" d={band(rate, perS(ended(result.callers)), goodOrLate)} />

{#if params.day === 'sale' && result.capacityPerS < domainOf(rate)[1]}
  <path class="line thin dashed" d="M{LEFT},{rate(result.capacityPerS)}H{right}" />
  <text class="halo" x={right} y={rate(result.capacityPerS) - 5} text-anchor="end">capacity</text>
{/if}

<text class="strong halo" y={floor + 24}>The alert reads {params.sli ? 'bad requests' : '5xx responses'}</text>
<YAxis scale={ratio} left={LEFT} {right} ticks={[0, 100]} format={percent} />
<path class="failed soft" d={band(ratio, watched)} />
{#if !params.sli}<path class="line thin dashed late" d={line(ratio, badPercents(result.callers))} />{/if}
<path class="line failed" d={line(ratio, watched)} />
{#if result.pageAfterMs === null}
  <text class="strong" x={right} y={floor + 43} text-anchor="end">nobody is paged</text>
  {#if result.recoveryMs === null && !params.sli}
    <text class="late" x={right} y={floor + 66} text-anchor="end">what customers get</text>
  {/if}
{:else}
  {const at = $derived(x(result.troubleFromMs + result.pageAfterMs))}
  {const flipped = $derived(at > right - 140)}
  <path class="line" d="M{at},{ratio(0)}V{floor + 39}" />
  <circle cx={at} cy={floor + 39} r="4.5" />
  <text class="strong halo" x={at + (flipped ? -9 : 9)} y={floor + 43} text-anchor={flipped ? 'end' : 'start'}>
    paged {result.pageAfterMs > 0 ? `after ${formatDuration(result.pageAfterMs)}` : 'already'}
  </text>
{/if}

<text class="strong halo" y={floor + 120}>The month’s budget: {formatPercent(result.budgetSpentPercent, 2)} spent</text>
<YAxis scale={budget} left={LEFT} {right} ticks={[0, budgetTop]} format={percent} />
<path class="soft" d={band(budget, spent)} />
<path class="line" d={line(budget, spent)} />
<XAxis scale={x} y={budget(0)} time />
