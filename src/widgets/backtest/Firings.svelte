<script lang="ts">
  // One alert's lane: a bar for every firing, and the time of the costliest.
  import Caption from '#charts/Caption.svelte';
  import Intervals from '#charts/Intervals.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp } from '#charts/layout.ts';
  import { getPlot } from '#charts/plot.ts';
  import { textWidth } from '#charts/text.ts';
  import { formatCompact, formatDuration, formatNumber } from '#quantities/format.ts';
  import type { Alert } from './alerts.ts';
  import { costliestFirst, momentOf } from './firings.ts';
  import type { Result } from './model.ts';

  const { alert, result, top, narrow }: { alert: Alert; result: Result; top: number; narrow: boolean } = $props();

  const GAP = 16;
  const plot = getPlot();
  const { x, left, right } = $derived(plot());
  const rule = $derived(narrow ? '' : `${formatNumber(alert.factor)}× over ${formatDuration(alert.longMs)}`);
  const ranked = $derived(costliestFirst(alert.firings));

  /** The costliest is always named. The next few are, if there is room right over their bars. */
  const labels = $derived.by(() => {
    const start = textWidth(`${alert.label} ${rule}`) + GAP;
    const placed: { text: string; middle: number; half: number }[] = [];
    for (const [rank, firing] of ranked.slice(0, 6).entries()) {
      const count = rank === 0 && ranked.length > 1 ? `, worst of ${formatCompact(ranked.length)}` : '';
      const text = (narrow && count ? momentOf(firing, result).replace(' on', '') : momentOf(firing, result)) + count;
      const half = textWidth(text) / 2 + 4;
      const middle = clamp(x(firing.fromMs), start + half - 8, right - half + 4);
      const isClear = placed.every((other) => Math.abs(other.middle - middle) > other.half + half + GAP);
      if (rank === 0 || (isClear && Math.abs(middle - x(firing.fromMs)) < half)) placed.push({ text, middle, half });
    }
    return placed;
  });
</script>

<rect class="band" x={left} y={top + 5} width={right - left} height="12" rx="3" />
<Intervals
  intervals={alert.firings.map(({ fromMs, untilMs }) => [fromMs, untilMs ?? result.spanMs])}
  y={top + 5}
  height={12}
  leastPx={3}
/>
{#if ranked.length > 1}<path d="M{x(ranked[0]!.fromMs) + 1.5},{top + 18}l4,6h-8z" />{/if}
<Caption y={top} title={alert.label} text={rule} />
{#each labels as { text, middle }, rank (rank)}
  <Label class={rank === 0 ? 'strong' : 'muted'} {text} x={middle} y={top} anchor="middle" />
{:else}
  <text class="muted" x={right} y={top} text-anchor="end">{alert.isTooCoarse ? 'too coarse to tell' : 'silent'}</text>
{/each}
