<script lang="ts">
  // A few clients and the row. Each win draws a line down the picture, and spoils every attempt that it cuts.
  import Label from '#charts/Label.svelte';
  import Mark from '#charts/Mark.svelte';
  import { boxPath } from '#charts/paths.ts';
  import { getPlot } from '#charts/plot.ts';
  import Rule from '#charts/Rule.svelte';
  import XAxis from '#charts/XAxis.svelte';
  import type { Write } from './model.ts';

  const { writes }: { writes: Write[] } = $props();

  const LANE_PX = 22;
  const plot = getPlot();
  const { x, left, right, top } = $derived(plot());
  const wins = $derived(writes.filter(([, , , won]) => won));
  const edges = $derived([left, ...wins.map(([, , ms]) => x(ms)), right]);
  // Lanes are in order of winning, so that the crowd thins from the top.
  const yOf = (writer: number): number => top + 39 + LANE_PX * wins.findIndex(([winner]) => winner === writer);
</script>

<text class="strong" y={top + 15}>The row</text>
{#each edges.slice(1) as until, version (version)}
  {const from = $derived(edges[version]!)}
  <rect class="served" opacity={0.08 + 0.06 * version} x={from} y={top} width={until - from} height="22" />
  {#if until - from > 16}
    <Label text="{until - from > 64 ? 'version ' : 'v'}{version}" x={(from + until) / 2} y={top + 15} anchor="middle" />
  {/if}
{/each}
{#each wins as [writer, , ms], index (index)}
  <text class="muted" y={yOf(writer) + 4}>Client {index + 1}</text>
  <path class="leader dashed" d="M{left},{yOf(writer)}H{x(ms)}" />
{/each}
{#each writes as [writer, readMs, writtenMs, won], index (index)}
  {const y = $derived(yOf(writer))}
  {const spoiltMs = $derived(won ? writtenMs : wins.find(([, , ms]) => ms >= readMs)![2])}
  <path class="waiting" d={boxPath(x(readMs), x(spoiltMs), y - 4, y + 4)} />
  <path class="hatched" d={boxPath(x(spoiltMs), x(writtenMs), y - 4, y + 4)} />
  {#if won}<Rule x={writtenMs} class="thin" tone="served" />{/if}
  <Mark kind={won ? 'served' : 'refused'} x={x(writtenMs)} {y} radius={won ? 6.5 : 5} />
{/each}
<XAxis time />
