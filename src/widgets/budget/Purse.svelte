<script lang="ts">
  // The budget at the playhead, as a hundred marks that turn from unspent to failed.
  import Dots from '#charts/Dots.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import { formatCompact, formatNumber } from '#quantities/format.ts';

  const { spentPercent, allowedBad, width }: { spentPercent: number; allowedBad: number; width: number } = $props();

  const narrow = $derived(isNarrow(width));
  const grid = $derived.by(() => {
    const [rows, across] = narrow ? [4, width / 25] : [2, width / 50];
    const radius = Math.min(narrow ? 5 : 6, 0.38 * across);
    return { rows, radius, x: across / 2, y: 40, pitch: [across, narrow ? 13 : 17] as const };
  });
  const unspent = $derived(clamp(Math.round(100 - spentPercent), 0, 100));
  const isOverspent = $derived(spentPercent > 100.001);
</script>

<text y="22">
  <tspan class={['huge strong', isOverspent ? 'failed' : 'served']}>
    {formatNumber(Math.abs(Math.round(100 - spentPercent)))}%
  </tspan>
  {isOverspent ? 'overspent' : 'left'}
</text>
{#if !narrow || !isOverspent}
  <text class="muted" x={width} y="22" text-anchor="end">
    {narrow ? '1 mark:' : 'each mark is 1% of the budget:'}
    {allowedBad < 100 ? 'under 1 request' : `${formatCompact(allowedBad / 100)} requests`}
  </text>
{/if}
<Dots kind="served" until={unspent} {...grid} />
<Dots kind="failed" from={unspent} until={100} {...grid} />
