<script lang="ts">
  import Area from '#charts/Area.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import { acrossRange, type Point } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, mostOfRuns } from '#charts/scale.ts';
  import Timeline from '#charts/Timeline.svelte';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { roundNumber } from '#quantities/rounding.ts';
  import { formatCompact, formatCount, formatRate } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Curve from './Curve.svelte';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import { readingAt, smoothed } from './route.ts';

  const { params, result, timeMs, readoutMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  const [LEFT, TOP] = [46, 86];
  const narrow = $derived(isNarrow(width));
  const bottom = $derived(narrow ? 300 : 400);
  const right = $derived(width - 12);
  const most = mostOfRuns(() => [{ params, result }, peer]);

  const loadTop = $derived(most((run) => [1.6 * run.result.capacityPerS, run.params.peak]));
  const goodputsOf = ({ up, down }: Result): number[] => [...up, ...down].map(({ goodput }) => goodput);
  const goodputTop = $derived(most((run) => [1.25 * run.result.capacityPerS, ...goodputsOf(run.result)]));
  const x = $derived(linearScale([0, loadTop], [LEFT, right]));
  const y = $derived(linearScale([0, goodputTop], [bottom, TOP]));
  const clock = $derived(linearScale([0, 2 * most((run) => run.params.climb)], [LEFT, right]));

  const readings = $derived(smoothed([...result.up, ...result.down], result.capacityPerS));
  const served = $derived(readings.map(({ goodput }) => goodput));
  const offered = $derived([0, params.peak, 0].map((load, index): Point => [index * params.climb, load]));
  const fractionAt = (atMs: number): number => clamp(atMs / (2 * params.climb), 0, 1);
  const now = $derived(readingAt(readings, params.peak, fractionAt(readoutMs)));
  const readouts = $derived([
    ['ink', `${formatCompact(Math.round(now.load))}/s`, readoutMs < params.climb ? 'load, rising' : 'load, falling'],
    ['served', `${formatCompact(Math.round(now.goodput))}/s`, 'served in time'],
    ['waiting', now.waiting < 1e5 ? formatCount(now.waiting) : formatCompact(now.waiting), 'in the queue'],
  ]);
</script>

<Canvas {width} height={bottom + 154} label="Goodput against load, on the way up and on the way down">
  {#each readouts as [tone, value, name], index (index)}
    {const at = $derived(index * Math.min(140, width / 3))}
    <text class="{tone} huge strong" x={at} y="24">{value}</text>
    <text class="muted" x={at} y="42">{name}</text>
  {/each}
  <Plot {x} {y}>
    <YAxis label="goodput/s" />
    <XAxis />
    <Curve {result} {readings} peak={params.peak} fraction={fractionAt(timeMs)} {narrow} />
  </Plot>

  <path class="axis" d="M{LEFT},{bottom + 32}H{right}" />
  <path class="line" d="M{LEFT},{bottom + 32}H{x(params.peak)}" />
  <text class="muted" y={bottom + 36}>load/s</text>
  <Label text="turns back at {formatRate(params.peak)}" x={x(params.peak)} y={bottom + 55} anchor="middle" />
  <Handle
    x={x(params.peak)}
    y={bottom + 32}
    label="The load at which the test turns back"
    value={params.peak}
    valueText={formatRate(params.peak)}
    min={1}
    max={loadTop}
    ondrag={(at) => set({ peak: roundNumber(clamp(x.invert(at), loadTop / 20, loadTop)) })}
    onstep={(steps) => set({ peak: Math.round(params.peak + steps * Math.max(1, result.capacityPerS / 20)) })}
  />

  <Timeline x={clock} y={linearScale([0, loadTop], [bottom + 132, bottom + 76])} {timeMs} {seek}>
    <Area class="band" points={offered} />
    <Area class="served" points={acrossRange(served, [0, 2 * params.climb])} />
    <Line class="thin" points={offered} />
    <text class="muted" y={bottom + 98}>over time</text>
  </Timeline>
</Canvas>
