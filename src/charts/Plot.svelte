<script lang="ts">
  // Gives the marks inside it their scales and edges. It draws nothing.
  import { untrack, type Snippet } from 'svelte';
  import { getPlot, setPlot } from './plot.ts';
  import { linearScale, rangeOf, type Scale } from './scale.ts';

  interface Props {
    /** A plot inside another may leave this out, and share the outer one's. */
    x?: Scale;
    /** A plot of lanes or rows gives the pixels of its bottom and top in place of a scale. */
    y: Scale | [bottom: number, top: number];
    children: Snippet;
  }
  const { x: own, y: given, children }: Props = $props();

  const outer = untrack(() => own) ? undefined : getPlot();
  const x = $derived(own ?? outer!().x);
  const y = $derived(Array.isArray(given) ? linearScale([0, 1], given) : given);
  const [left, right] = $derived(rangeOf(x));
  const [top, bottom] = $derived(rangeOf(y).sort((a, b) => a - b));
  const plot = $derived({ x, y, left, right, top, bottom });
  setPlot(() => plot);
</script>

{@render children()}
