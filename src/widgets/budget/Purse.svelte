<script lang="ts">
  // The budget at the playhead, as a hundred marks that turn from unspent to failed.
  import { clamp, isNarrow } from '#charts/layout.ts';
  import { markPath } from '#charts/marks.ts';
  import { formatCompact, formatNumber } from '#quantities/format.ts';

  const { spentPercent, allowedBad, width }: { spentPercent: number; allowedBad: number; width: number } = $props();

  const perRow = $derived(isNarrow(width) ? 25 : 50);
  const unspent = $derived(clamp(Math.round(100 - spentPercent), 0, 100));
  const isOverspent = $derived(spentPercent > 100.001);

  function marks(kind: 'served' | 'failed', from: number, until: number): string {
    const rows = 100 / perRow;
    const pitch = width / perRow;
    return Array.from({ length: until - from }, (_, index) => {
      const place = from + index;
      const [x, y] = [(Math.floor(place / rows) + 0.5) * pitch, 40 + (place % rows) * (isNarrow(width) ? 13 : 17)];
      return markPath(kind, x, y, Math.min(6, 0.38 * pitch, 20 / rows));
    }).join('');
  }
</script>

<text y="22">
  <tspan class={['huge strong', isOverspent ? 'failed' : 'served']}>
    {formatNumber(Math.abs(Math.round(100 - spentPercent)))}%
  </tspan>
  {isOverspent ? 'overspent' : 'left'}
</text>
{#if !isNarrow(width) || !isOverspent}
  <text class="muted" x={width} y="22" text-anchor="end">
    {isNarrow(width) ? '1 mark:' : 'each mark is 1% of the budget:'}
    {allowedBad < 100 ? 'under 1 request' : `${formatCompact(allowedBad / 100)} requests`}
  </text>
{/if}
<path class="mark served" d={marks('served', 0, unspent)} />
<path class="mark failed" d={marks('failed', unspent, 100)} />
