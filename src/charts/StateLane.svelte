<script lang="ts">
  // What state something was in over a run, 20 px high, with its name in the gutter.
  import { getPlot } from './plot.ts';
  import type { StateSpan } from './state-spans.ts';
  import { textWidth } from './text.ts';

  const { y, name, spans }: { y: number; name: string; spans: StateSpan[] } = $props();

  const plot = getPlot();
  const { x: scale, left } = $derived(plot());
  // Of the spans that begin within one pixel, only the last could be seen.
  const shown = $derived(new Map(spans.map((span) => [`${Math.round(scale(span.fromMs))}${span.tone}`, span])));
</script>

<text class="muted" x={left - 6} y={y + 14} text-anchor="end">{name}</text>
{#each shown as [key, { fromMs, untilMs, text, tone, solid }] (key)}
  {const x = $derived(scale(fromMs))}
  {const width = $derived(Math.max(1.5, scale(untilMs) - x))}
  <rect class={[tone, !solid && 'soft']} {x} {y} {width} height="20" />
  {#if textWidth(text) + 2 < width}
    <text class={solid ? 'inverse strong' : 'ink'} x={x + width / 2} y={y + 14} text-anchor="middle">{text}</text>
  {/if}
{/each}
