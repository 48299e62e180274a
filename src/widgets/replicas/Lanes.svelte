<script lang="ts">
  // One lane for each copy and one for the service, from the top of a plot.
  import Intervals from '#charts/Intervals.svelte';
  import { getPlot } from '#charts/plot.ts';
  import type { Year } from './model.ts';

  const { year, pitch }: { year: Year; pitch: number } = $props();

  const plot = getPlot();
  const { left, right, top } = $derived(plot());
  const serviceTop = $derived(top + year.copies.length * pitch + 4);
  const lanes = $derived([
    ...year.copies.map((own, copy) => ({
      name: `copy ${copy + 1}`,
      y: top + copy * pitch,
      outages: [...own, ...year.shared].sort((a, b) => a[0] - b[0]),
    })),
    { name: 'service', y: serviceTop, outages: year.service },
  ]);
</script>

{#each lanes as { name, y, outages } (name)}
  <text class={y === serviceTop ? 'strong' : 'muted'} y={y + pitch / 2 + 2}>{name}</text>
  <rect class="served" opacity={y === serviceTop ? 0.4 : 0.2} x={left} {y} width={right - left} height={pitch - 4} />
  <Intervals class="failed" intervals={outages} {y} height={pitch - 4} leastPx={1.6} />
{/each}
<Intervals class="failed" opacity={0.55} intervals={year.shared} y={top} height={serviceTop - top} leastPx={1.6} />
