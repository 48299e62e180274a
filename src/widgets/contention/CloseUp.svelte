<script lang="ts">
  // A few clients and the row. Each win draws a line down the picture, and spoils every attempt that it cuts.
  import Mark from '#charts/Mark.svelte';
  import { rangeOf, type Scale } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import type { Write } from './model.ts';

  const { writes, x, top }: { writes: Write[]; x: Scale; top: number } = $props();

  const LANE_PX = 22;
  const [left, right] = $derived(rangeOf(x));
  const bottom = $derived(top + 30 + 6 * LANE_PX);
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
    <text x={(from + until) / 2} y={top + 15} text-anchor="middle">
      {until - from > 64 ? 'version ' : 'v'}{version}
    </text>
  {/if}
{/each}
{#each wins as [writer, , ms], index (index)}
  <text class="muted" y={yOf(writer) + 4}>Client {index + 1}</text>
  <path class="leader dashed" d="M{left},{yOf(writer)}H{x(ms)}" />
{/each}
{#each writes as [writer, readMs, writtenMs, won], index (index)}
  {const y = $derived(yOf(writer))}
  {const spoiltMs = $derived(won ? writtenMs : wins.find(([, , ms]) => ms >= readMs)![2])}
  <path class="waiting" d="M{x(readMs)},{y - 4}H{x(spoiltMs)}v8H{x(readMs)}z" />
  <path class="hatched" d="M{x(spoiltMs)},{y - 4}H{x(writtenMs)}v8H{x(spoiltMs)}z" />
  {#if won}<path class="served line thin" d="M{x(writtenMs)},{top}V{bottom}" />{/if}
  <Mark kind={won ? 'served' : 'refused'} x={x(writtenMs)} {y} radius={won ? 6.5 : 5} />
{/each}
<XAxis scale={x} y={bottom} time />
