<script lang="ts">
  // One alert's lane: a bar for every firing, and the time of the costliest.
  import Label from '#charts/Label.svelte';
  import { clamp, px } from '#charts/layout.ts';
  import { rangeOf, type Scale } from '#charts/scale.ts';
  import { textWidth } from '#charts/text.ts';
  import { formatCompact, formatDuration, formatNumber } from '#quantities/format.ts';
  import type { Alert, CostedFiring } from './alerts.ts';
  import { costliestFirst, momentOf } from './firings.ts';
  import type { Result } from './model.ts';

  interface Props {
    alert: Alert;
    result: Result;
    x: Scale;
    top: number;
    isNarrow: boolean;
  }
  const { alert, result, x, top, isNarrow }: Props = $props();

  const GAP = 16;
  const [left, right] = $derived(rangeOf(x));
  const rule = $derived(isNarrow ? '' : `${formatNumber(alert.factor)}× over ${formatDuration(alert.longMs)}`);
  const ranked = $derived(costliestFirst(alert.firings));

  function edgesOf({ fromMs, untilMs }: CostedFiring): [from: number, until: number] {
    const from = x(fromMs) - 1;
    return [from, from + Math.max(3, x(untilMs ?? result.spanMs) - x(fromMs))];
  }

  /** Firings too close to tell apart are joined. */
  const bars = $derived.by(() => {
    const joined: [number, number][] = [];
    for (const [from, until] of alert.firings.map(edgesOf)) {
      const last = joined.at(-1);
      if (last && from < last[1]) last[1] = Math.max(last[1], until);
      else joined.push([from, until]);
    }
    return joined;
  });

  /** The costliest is always named. The next few are, if there is room right over their bars. */
  const labels = $derived.by(() => {
    const start = textWidth(`${alert.label} ${rule}`) + GAP;
    const placed: { text: string; middle: number; half: number }[] = [];
    for (const [rank, firing] of ranked.slice(0, 6).entries()) {
      const count = rank === 0 && ranked.length > 1 ? `, worst of ${formatCompact(ranked.length)}` : '';
      const text = (isNarrow && count ? momentOf(firing, result).replace(' on', '') : momentOf(firing, result)) + count;
      const half = textWidth(text) / 2 + 4;
      const middle = clamp(x(firing.fromMs), start + half - 8, right - half + 4);
      const isClear = placed.every((other) => Math.abs(other.middle - middle) > other.half + half + GAP);
      if (rank === 0 || (isClear && Math.abs(middle - x(firing.fromMs)) < half)) placed.push({ text, middle, half });
    }
    return placed;
  });
</script>

<rect class="band" x={left} y={top + 5} width={right - left} height="12" rx="3" />
{#each bars as [from, until], at (at)}
  <rect x={px(from)} y={top + 5} width={px(until - from)} height="12" rx="1.5" />
{/each}
{#if ranked.length > 1}
  <path d="M{px(edgesOf(ranked[0]!)[0] + 1.5)},{top + 18}l4,6h-8z" />
{/if}
<text y={top}>
  <tspan class="strong">{alert.label}</tspan>
  {#if rule}<tspan class="muted">{rule}</tspan>{/if}
</text>
{#each labels as { text, middle }, rank (rank)}
  <Label class={rank === 0 ? 'strong' : 'muted'} {text} x={middle} y={top} anchor="middle" />
{:else}
  <text class="muted" x={right} y={top} text-anchor="end">{alert.isTooCoarse ? 'too coarse to tell' : 'silent'}</text>
{/each}
