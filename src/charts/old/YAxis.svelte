<script lang="ts">
  // Grid lines from `left` to `right`, with numbers before them and the unit 12 px above the top.
  import { formatCompact } from '#quantities/format.ts';
  import { rangeOf, type Scale } from '../scale.ts';
  import { roundTicks } from '../ticks.ts';

  interface Props {
    scale: Scale;
    left: number;
    right: number;
    ticks?: number[];
    format?: (value: number) => string;
    label?: string;
  }
  const { scale, left, right, ticks, format = formatCompact, label }: Props = $props();

  const values = $derived(
    ticks ?? roundTicks(scale, Math.max(2, Math.abs(rangeOf(scale)[0] - rangeOf(scale)[1]) / 55)),
  );
</script>

<g class="muted" aria-hidden="true">
  <path class="grid" d={values.map((value) => `M${left},${scale(value)}H${right}`).join('')} />
  {#each values as value (value)}<text x={left - 6} y={scale(value) + 4} text-anchor="end">{format(value)}</text>{/each}
  {#if label}<text x="0" y={Math.min(...rangeOf(scale)) - 12}>{label}</text>{/if}
</g>
