<script lang="ts">
  // One dashboard: rates stacked up to the present, under a key that gives each one's latest value.
  import { range, sum } from 'd3-array';
  import { SECOND_MS } from '#sims/math/time.ts';
  import Caption from '#charts/Caption.svelte';
  import Key from '#charts/Key.svelte';
  import type { MarkKind } from '#charts/marks.ts';
  import type { Point } from '#charts/paths.ts';
  import { getPlot } from '#charts/plot.ts';
  import { domainOf } from '#charts/scale.ts';
  import StackedAreas from '#charts/StackedAreas.svelte';
  import { textWidth } from '#charts/text.ts';
  import YAxis from '#charts/YAxis.svelte';
  import { formatCount } from '#quantities/format.ts';
  import { lately } from './past.ts';

  interface Props {
    title: string;
    layers: { kind: MarkKind; name: string; perS: number[] }[];
    seconds: number;
    /** Puts the key under the title. */
    narrow: boolean;
  }
  const { title, layers, seconds, narrow }: Props = $props();

  const plot = getPlot();
  const { y, right, top } = $derived(plot());
  // The first second's rate is carried back to the start.
  const trace = (perS: number[]): Point[] =>
    range(seconds + 1).map((second) => [second * SECOND_MS, lately(perS, second || Math.min(1, seconds))]);
  const keyWidths = $derived(layers.map(({ name }) => textWidth(`00 ${name}`) + (narrow ? 19 : 32)));
  const keyLeft = $derived(narrow ? 0 : right - sum(keyWidths));
</script>

<Caption y={top - (narrow ? 27 : 11)} {title} text="a second" />
<YAxis ticks={domainOf(y)} />
{#each layers as { kind, name, perS }, index (name)}
  <Key
    {kind}
    x={keyLeft + sum(keyWidths.slice(0, index))}
    y={top - 11}
    text="{formatCount(lately(perS, seconds))} {name}"
  />
{/each}
<StackedAreas
  layers={layers.map(({ kind, perS }) => ({ class: kind === 'late' ? 'hatched' : kind, points: trace(perS) }))}
/>
