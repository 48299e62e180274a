<script lang="ts">
  // Both axes are linear, so that the rectangle's area really is the number in flight.
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import { heldUnderDrag } from '#charts/held.svelte.ts';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import type { Point } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import Rect from '#charts/Rect.svelte';
  import { linearScale } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { formatCompact, formatDuration, formatNumber, formatRate } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params, Result } from './definition.ts';
  import Pool from './Pool.svelte';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const [LEFT, TOP] = [40, 78];
  const [COLUMNS, ROWS] = [25, 12];
  const narrow = $derived(isNarrow(width));
  const bottom = $derived(narrow ? 246 : 324);
  const right = $derived(width - (narrow ? 18 : 302));

  // The axes grow by doubling.
  const most = (name: keyof Params): number => Math.max(params[name], peer?.params[name] ?? 0);
  const doubled = (start: number, wanted: number): number =>
    start * 2 ** Math.max(0, Math.ceil(Math.log2(wanted / start)));
  const [topMs, topPerS] = $derived.by(
    heldUnderDrag(() => {
      const perS = doubled(0.6 * 10 ** Math.ceil(Math.log10(most('pool'))), 1.05 * most('rate'));
      return [doubled(500, Math.max(1.05 * most('latency'), (1200 * most('pool')) / perS)), perS] as const;
    }),
  );
  const x = $derived(linearScale([0, topMs], [LEFT, right]));
  const y = $derived(linearScale([0, topPerS], [bottom, TOP]));
  const [stepMs, stepPerS] = $derived([topMs / COLUMNS, topPerS / ROWS]);

  const [cornerX, cornerY] = $derived([x(params.latency), y(params.rate)]);
  const fitsMs = $derived(Math.max(x.invert(LEFT + 1), Math.min(params.latency, result.fullAtMs)));
  const over = $derived(result.inFlight > params.pool);
  const roomX = $derived(Math.min(right, x(result.fullAtMs)));
  const tiles = $derived(
    Array.from({ length: COLUMNS }, (_, at) => {
      const [atX, atY, endX] = [x(at * stepMs), y(at * stepPerS), Math.max(cornerX, roomX)];
      return (atX < endX ? `M${atX},${bottom}V${cornerY}` : '') + (atY > cornerY ? `M${LEFT},${atY}H${endX}` : '');
    }).join(''),
  );

  const limitMs = $derived((params.pool * 1000) / topPerS);
  const limit = $derived(
    Array.from({ length: 41 }, (_, at): Point => {
      const latencyMs = limitMs * (topMs / limitMs) ** (at / 40);
      return [latencyMs, (params.pool * 1000) / latencyMs];
    }),
  );

  const snap = (value: number, step: number, top: number): number => clamp(Math.round(value / step) * step, step, top);

  function drag(toX: number, toY: number): void {
    set({ latency: snap(x.invert(toX), stepMs / 2, topMs), rate: snap(y.invert(toY), stepPerS / 5, topPerS) });
  }
</script>

<Canvas
  {width}
  height={bottom + (narrow ? 190 : 38)}
  label="A rectangle of rate by latency, beside the pool of threads that it fills"
>
  <text class={narrow ? 'large' : 'huge'} y="22">
    {formatCompact(params.rate)}/s × {formatDuration(params.latency)} =
    <tspan class={['strong', over ? 'late' : 'waiting']}>
      {(result.inFlight < 1e6 ? formatNumber : formatCompact)(result.inFlight)} in flight
    </tspan>
  </text>
  <text class="muted" y="42">One tile is {formatCompact((stepMs * stepPerS) / 1000)} in flight</text>
  <Plot {x} {y}>
    <YAxis label="requests/s" />
    <Rect class="waiting soft" x={[0, result.fullAtMs]} y={[0, params.rate]} />
    <Rect class="waiting" x={[0, fitsMs]} y={[0, params.rate]} />
    <Rect class="hatched" x={[fitsMs, params.latency]} y={[0, params.rate]} />
    <path class="line inverse" d={tiles} />
    <path class="line thin" d="M{LEFT},{cornerY}H{cornerX}V{bottom}" />
    <Line class="dashed" points={limit} />
    <XAxis time label="mean latency" />
  </Plot>
  <Label
    class="halo strong"
    text="{narrow ? '' : 'the pool is '}full on this curve"
    x={Math.max(96 + (narrow ? 55 : 90), x(limitMs))}
    y={TOP - 12}
    anchor="middle"
    to={[x(limitMs), TOP]}
  />
  {#if roomX - cornerX > 150 && bottom - cornerY > 40}
    <text class="waiting halo" x={(cornerX + roomX) / 2} y={(cornerY + bottom) / 2 + 4} text-anchor="middle">
      room for {formatCompact(params.pool - result.inFlight)} more
    </text>
  {/if}
  {#if !over && cornerX < right - 130 && cornerY > TOP + 20}
    <text class="muted halo" x={cornerX + 12} y={cornerY - 8}>drag this corner →</text>
  {/if}
  <g transform="translate({narrow ? `0,${bottom + 56}` : `${right + 36},${bottom - 246}`})">
    <text class="strong" y="-10">The pool</text>
    <Pool
      inFlight={result.inFlight}
      pool={params.pool}
      each={Math.ceil(most('pool') / 200)}
      columns={narrow ? 20 : 10}
      rows={narrow ? 10 : 20}
      pitchPx={narrow ? 9 : 12}
    />
  </g>
  <Handle
    x={cornerX}
    y={cornerY}
    direction="both"
    label="Corner: left and right for latency, up and down for rate"
    value={params.latency}
    valueText="{formatRate(params.rate)} at {formatDuration(params.latency)}"
    min={0}
    max={topMs}
    ondrag={drag}
    onstep={(steps, direction) =>
      set(
        direction === 'x'
          ? { latency: Math.max(stepMs, params.latency + steps * stepMs) }
          : { rate: Math.max(stepPerS, params.rate + steps * stepPerS) },
      )}
  />
</Canvas>
