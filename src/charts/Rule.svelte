<script lang="ts">
  // A line across the plot at a value of one scale. Its label stands over the line's top or right end.
  import Label from './Label.svelte';
  import { getPlot } from './plot.ts';

  interface Props {
    x?: number;
    y?: number;
    label?: string;
    /** Its colour, which the label shares. */
    tone?: string;
    class?: string;
  }
  const { x: atX, y: atY = 0, label, tone = '', class: classes = 'thin dashed' }: Props = $props();

  const plot = getPlot();
  const { x, y, left, right, top, bottom } = $derived(plot());
</script>

<path
  class={['line', classes, tone]}
  d={atX === undefined ? `M${left},${y(atY)}H${right}` : `M${x(atX)},${top}V${bottom}`}
/>
{#if label && atX === undefined}
  <Label class="halo {tone}" text={label} x={right} y={y(atY) - 5} anchor="end" />
{:else if label}
  <Label class="halo {tone}" text={label} x={x(atX!)} y={top - 6} anchor="middle" />
{/if}
