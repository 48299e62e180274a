<script lang="ts">
  // Grid lines across the plot, with their values in the left margin and the unit 12 px above the top.
  import { formatCompact } from '#quantities/format.ts';
  import { getPlot } from './plot.ts';
  import { roundTicks } from './ticks.ts';

  interface Props {
    ticks?: number[];
    format?: (value: number) => string;
    label?: string;
    grid?: boolean;
  }
  const { ticks, format = formatCompact, label, grid = true }: Props = $props();

  const plot = getPlot();
  const { y, left, right, top, bottom } = $derived(plot());
  const values = $derived(ticks ?? roundTicks(y, Math.max(2, (bottom - top) / 55)));
</script>

<g class="muted" aria-hidden="true">
  {#if grid}<path class="grid" d={values.map((value) => `M${left},${y(value)}H${right}`).join('')} />{/if}
  {#each values as value (value)}<text x={left - 6} y={y(value) + 4} text-anchor="end">{format(value)}</text>{/each}
  {#if label}<text x="0" y={top - 12}>{label}</text>{/if}
</g>
