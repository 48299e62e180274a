<script lang="ts">
  // The calls that go twice, and what that does to the workers' time.
  import { mean } from 'd3-array';
  import Caption from '#charts/Caption.svelte';
  import Dots from '#charts/Dots.svelte';
  import { boxPath } from '#charts/paths.ts';
  import { linearScale } from '#charts/scale.ts';
  import { formatPercent } from '#quantities/format.ts';
  import type { Result } from './model.ts';

  const { result, left, right, top }: { result: Result; left: number; right: number; top: number } = $props();

  const { plain, hedged } = $derived(result);
  const pitch = $derived(Math.min(16, (right - left) / 20));
  const grid = $derived({ columns: 20, x: left + pitch / 2, y: top + 22, pitch: [pitch, 14], radius: 4.5 } as const);
  const twice = $derived(Math.round(hedged.hedgedPercent));
  const lost = $derived(Math.min(hedged.busyPercent, mean(result.wasted)!));
  const x = $derived(linearScale([0, 100], [left, right]));
  const bars = $derived([
    { title: 'Workers, no hedging', busy: plain.busyPercent, wasted: 0, y: top + 120 },
    { title: 'Workers, hedged', busy: hedged.busyPercent, wasted: lost, y: top + 168 },
  ]);
</script>

<Caption
  x={left}
  y={top}
  title="The cost"
  text="{formatPercent(hedged.hedgedPercent, 2)} of calls go twice"
  tone="strong retry"
/>
<Dots kind="retry" until={twice} {...grid} />
<Dots kind="waiting" class="waiting soft" from={twice} until={100} {...grid} />
{#each bars as { title, busy, wasted, y } (title)}
  <Caption x={left} y={y - 6} {title} text="{Math.round(busy)}% busy" />
  <path class="band" d={boxPath(left, right, y, y + 22)} />
  <path class="served" d={boxPath(left, x(busy - wasted), y, y + 22)} />
  <path class="hatched" d={boxPath(x(busy - wasted), x(busy), y, y + 22)} />
{/each}
{#if lost >= 0.5}
  <text class="strong late" x={Math.min(x(hedged.busyPercent - lost), right - 170)} y={top + 206}>
    {Math.round(lost)}% on attempts that lose
  </text>
{/if}
