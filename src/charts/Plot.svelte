<script lang="ts">
  // Gives the marks inside it their scales and edges. It draws nothing.
  import type { Snippet } from 'svelte';
  import { setPlot } from './plot.ts';
  import { linearScale, rangeOf, type Scale } from './scale.ts';

  interface Props {
    x: Scale;
    /** A plot of lanes or rows gives the pixels of its bottom and top in place of a scale. */
    y: Scale | [bottom: number, top: number];
    children: Snippet;
  }
  const { x, y: given, children }: Props = $props();

  const y = $derived(Array.isArray(given) ? linearScale([0, 1], given) : given);
  const [left, right] = $derived(rangeOf(x));
  const [top, bottom] = $derived(rangeOf(y).sort((a, b) => a - b));
  const plot = $derived({ x, y, left, right, top, bottom });
  setPlot(() => plot);
</script>

{@render children()}
