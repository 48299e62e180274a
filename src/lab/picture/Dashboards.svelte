<script lang="ts">
  // Charts on one clock, one under another. They show measurements alone, and no event.
  import { sumsOf } from '#sims/record/buckets.ts';
  import Area from '#charts/Area.svelte';
  import Line from '#charts/Line.svelte';
  import { acrossRange } from '#charts/paths.ts';
  import Playhead from '#charts/Playhead.svelte';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, niceTop } from '#charts/scale.ts';
  import { shorten, textWidth } from '#charts/text.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { clockTicks } from './clock-ticks.ts';
  import { BOLD_PX, spanAt, type PaneProps } from './pane.ts';
  import { readingWords } from './reading-words.ts';
  import type { SmallChart } from './small-charts.ts';
  import { MARGINS_PX } from './timeline-size.ts';

  const props: PaneProps & { charts: SmallChart[]; top: number; rowPx: number } = $props();
  const { params, result, timeMs, readoutMs, width, seek, charts, top, rowPx } = $derived(props);

  const TITLE_PX = 40;
  const plotPx = $derived(rowPx - TITLE_PX);
  const x = $derived(linearScale([0, params.duration], [MARGINS_PX.left, width - MARGINS_PX.right]));
  const at = $derived(spanAt(readoutMs, { params, result }));
  const rows = $derived(
    charts.map((chart, row) => {
      const { values, unit, layers = [] } = chart;
      const across = <Value extends number | null>(series: Value[]) =>
        acrossRange(series, [0, result.reachedMs ?? params.duration]);
      const floor = values.map((value) => value ?? 0);
      const edges = layers.map((_, upTo) =>
        sumsOf([floor, ...layers.slice(0, upTo + 1).map((layer) => layer.values as number[])]),
      );
      const most = unit === '%' ? 100 : niceTop(Math.max(1, ...floor, ...edges.flat()));
      const bottom = top + (row + 1) * rowPx - 4;
      return {
        ...chart,
        most,
        titleY: bottom - plotPx - 14,
        y: linearScale([0, most], [bottom, bottom - plotPx]),
        floor: across(floor),
        points: across(values),
        stack: layers.map((layer, place) => ({
          ...layer,
          points: across(edges[place]!),
          over: across(edges[place - 1] ?? floor),
        })),
      };
    }),
  );
</script>

{#each rows as { label, unit, values, tone, most, titleY, y, floor, points, stack }, row (row)}
  {const readings = $derived([
    { tone, words: readingWords(values[at] ?? null, unit) },
    ...stack.map((layer) => ({
      tone: layer.tone,
      words: `${readingWords(layer.values[at] ?? null, unit)} ${layer.label.replace('Copies ', '')}`,
    })),
  ])}
  {const roomPx = $derived(width - textWidth(label) - 10)}
  {const fitting = $derived(
    readings.filter(
      (_, upTo) =>
        upTo === 0 ||
        textWidth(
          readings
            .slice(0, upTo + 1)
            .map(({ words }) => words)
            .join('   '),
          BOLD_PX,
        ) < roomPx,
    ),
  )}
  <text y={titleY}>{shorten(label, width - textWidth(readings[0]!.words, BOLD_PX) - 10)}</text>
  <text class="strong" x={width} y={titleY} text-anchor="end">
    {#each fitting as reading, place (place)}
      <tspan class={reading.tone} dx={place && 9}>{reading.words}</tspan>
    {/each}
  </text>
  <Plot {x} {y}>
    <YAxis ticks={[0, most]} format={(value) => (value ? readingWords(value, unit) : '0')} />
    <Area class={tone} opacity={tone === 'served' ? 0.85 : 0.25} points={floor} />
    {#each stack as layer (layer.label)}
      <Area class={layer.tone} opacity={0.35} points={layer.points} over={layer.over} />
    {/each}
    <Line class={tone} {points} />
    {#if row === rows.length - 1}<XAxis time {...clockTicks(params, x)} />{/if}
    <Playhead {timeMs} {seek} />
  </Plot>
{/each}
