<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Histogram from '#charts/Histogram.svelte';
  import Label from '#charts/Label.svelte';
  import { px } from '#charts/layout.ts';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, logScale, mostOfRuns, sqrtScale } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import { formatCount, formatDuration, formatExact } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const TOP = 58;
  const ROW_PX = 104;
  const BAR_PX = 58;
  const BOTTOM = TOP + 3 * ROW_PX;
  const most = mostOfRuns(() => [{ params, result }, peer]);
  const leastMs = $derived(Math.min(...[params, peer?.params ?? params].flatMap((p) => [p.medianA, p.medianB])));
  const mostMs = $derived(most((run) => [run.params.tailA, run.params.tailB]));
  const x = $derived(logScale([leastMs / 4, mostMs * 3.5], [0, width]));
  const split = $derived(linearScale([100, 0], [8, width - 8]));
  const name = $derived(`p${formatExact(params.percentile)}`);
  const tallest = $derived(most((run) => run.result.both.bars.values()));
  const rows = $derived([
    { title: 'Server A', ...result.a },
    { title: '+ Server B', ...result.b },
    { title: '= Both', ...result.both },
  ]);

  const edgeMs = (bar: number): number => params.threshold * Math.exp(bar / result.barsPerEFold);

  const guesses = $derived(
    [
      { text: 'mean', ms: result.meanMs },
      { text: 'weighted mean', ms: result.weightedMs },
    ].sort((a, b) => b.ms - a.ms),
  );
</script>

<Canvas {width} height={BOTTOM + 66} label="The latencies of two servers, and of both together">
  <text class="strong" y="12">{formatExact(Number((100 - params.share).toFixed(4)))}% of traffic to A</text>
  <text class="strong" x={width} y="12" text-anchor="end">{formatExact(Number(params.share.toFixed(4)))}% to B</text>
  <rect class="faint" x="8" y="24" width={width - 16} height="10" rx="5" />
  <rect class="muted" x={split(params.share)} y="24" width={px(width - 8 - split(params.share))} height="10" rx="5" />
  <Handle
    x={split(params.share)}
    y={29}
    label="Traffic to A"
    value={100 - params.share}
    valueText="{formatExact(params.share)}% to B"
    min={0}
    max={100}
    ondrag={(to) => set({ share: Math.round(split.invert(to)) })}
    onstep={(steps) => set({ share: Math.round(params.share) - steps })}
  />
  {#each rows as { title, requests, good, percentileMs, bars }, index (index)}
    {const top = $derived(TOP + index * ROW_PX)}
    {const floor = $derived(top + ROW_PX - (index === 2 ? 0 : 10))}
    <text class="strong" y={top + 10}>{title}</text>
    <text class="served strong" x={width} y={top + 10} text-anchor="end">
      {formatCount(good)}
      <tspan class="muted" font-weight="400">
        of {formatCount(requests)} within {formatDuration(params.threshold)}
      </tspan>
    </text>
    <Plot {x} y={sqrtScale([0, tallest], [floor, floor - BAR_PX])}>
      {const bins = $derived([...bars].map(([bar, count]) => [edgeMs(bar - 1), edgeMs(bar), count] as const))}
      <Histogram {bins} limit={params.threshold} beyond="late" leastPx={1} />
    </Plot>
    <path class="axis" d="M0,{floor}H{width}" />
    {#if percentileMs !== null}
      {const text = $derived(`${index === 2 ? 'true ' : ''}${name}: ${formatDuration(percentileMs)}`)}
      <path class="line" d="M{x(percentileMs)},{floor}v{-BAR_PX - 13}" />
      <Label class="strong halo" {text} x={x(percentileMs)} y={floor - BAR_PX - 3} beside={6} />
    {/if}
  {/each}
  {#each guesses as { ms }, index (index)}
    <path class="line thin dashed" d="M{x(ms)},{BOTTOM - 40}V{BOTTOM}m0,22v{6 + index * 18}" />
  {/each}
  {#each guesses as { text, ms }, index (index)}
    <Label
      class="halo"
      text="{text} {formatDuration(ms)}"
      x={x(ms) + (index ? 4 : -4)}
      y={BOTTOM + 40 + index * 18}
      anchor={index ? 'end' : 'start'}
    />
  {/each}
  <Plot {x} y={[BOTTOM, TOP]}><XAxis format={formatDuration} /></Plot>
</Canvas>
