<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import { acrossRange, areaPath } from '#charts/paths.ts';
  import Playhead from '#charts/old/Playhead.svelte';
  import { roundNumber } from '#quantities/rounding.ts';
  import { linearScale } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import YAxis from '#charts/old/YAxis.svelte';
  import { formatCompact, formatCount, formatRate } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Curve from './Curve.svelte';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import { readingAt, smoothed } from './route.ts';

  const { params, result, timeMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  const [LEFT, TOP] = [46, 86];
  const narrow = $derived(isNarrow(width));
  const bottom = $derived(narrow ? 300 : 400);
  const right = $derived(width - 12);
  const runs = $derived(peer ? [{ params, result }, peer] : [{ params, result }]);
  const most = (of: (run: (typeof runs)[number]) => number): number => Math.max(...runs.map(of));

  const loadTop = $derived(most((run) => Math.max(1.6 * run.result.capacityPerS, run.params.peak)));
  const goodputTop = $derived(
    most(({ result: { capacityPerS, up, down } }) =>
      Math.max(1.25 * capacityPerS, ...[...up, ...down].map(({ goodput }) => goodput)),
    ),
  );
  const x = $derived(linearScale([0, loadTop], [LEFT, right]));
  const y = $derived(linearScale([0, goodputTop], [bottom, TOP]));
  const clock = $derived(linearScale([0, 2 * most((run) => run.params.climb)], [LEFT, right]));
  const strip = $derived(linearScale([0, loadTop], [bottom + 132, bottom + 76]));

  const readings = $derived(smoothed([...result.up, ...result.down], result.capacityPerS));
  const endX = $derived(clock(2 * params.climb));
  const served = $derived(
    acrossRange(
      readings.map(({ goodput }) => strip(goodput)),
      [LEFT, endX],
    ),
  );
  const climbPath = $derived(`M${LEFT},${strip(0)}L${clock(params.climb)},${strip(params.peak)} ${endX},${strip(0)}`);
  const fraction = $derived(clamp(timeMs / (2 * params.climb), 0, 1));
  const now = $derived(readingAt(readings, params.peak, fraction));
  const readouts = $derived([
    ['ink', `${formatCompact(Math.round(now.load))}/s`, fraction < 0.5 ? 'load, rising' : 'load, falling'],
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
  <YAxis scale={y} left={LEFT} {right} label="goodput/s" />
  <XAxis scale={x} y={bottom} />
  <Curve {result} {readings} peak={params.peak} {fraction} {x} {y} {narrow} />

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

  <path class="band" d={climbPath} />
  <path class="served" d={areaPath(served.map(([at, high]) => [at, strip(0), high]))} />
  <path class="line thin" d={climbPath} />
  <text class="muted" y={bottom + 98}>over time</text>
  <XAxis scale={clock} y={strip(0)} time />
  <Playhead scale={clock} {timeMs} top={bottom + 76} bottom={strip(0)} {seek} />
</Canvas>
