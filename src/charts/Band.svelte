<script lang="ts">
  // A stretch of the x scale, washed from the plot's top to its bottom.
  import Label from './Label.svelte';
  import { clamp, px } from './layout.ts';
  import { getPlot } from './plot.ts';

  interface Props {
    from: number;
    until: number;
    /** Stands over its middle. */
    label?: string;
    class?: string;
  }
  const { from, until, label, class: classes = 'band' }: Props = $props();

  const plot = getPlot();
  const { x, left, right, top, bottom } = $derived(plot());
  const start = $derived(clamp(x(from), left, right));
  const end = $derived(clamp(x(until), start, right));
</script>

<rect class={classes} x={start} y={top} width={px(end - start)} height={bottom - top} />
{#if label && until > from}<Label class="muted" text={label} x={(start + end) / 2} y={top - 6} anchor="middle" />{/if}
