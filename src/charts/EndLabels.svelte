<script lang="ts">
  // Names lines in the right margin, each as near its line's last value as the others allow.
  import { spread } from './layout.ts';
  import { getPlot } from './plot.ts';
  import { LINE_PX } from './text.ts';

  const { labels }: { labels: { text: string; value: number; class?: string }[] } = $props();

  const plot = getPlot();
  const { y, right, top, bottom } = $derived(plot());
  const wanted = $derived(labels.map(({ value }) => y(value) + 4));
  const places = $derived(spread(wanted, LINE_PX, top + 4, bottom));
</script>

{#each labels as label, index (index)}<text class={label.class} x={right + 8} y={places[index]}>
    {label.text}
  </text>{/each}
