<script lang="ts">
  // What state something was in over a run, 20 px high, with its name in the gutter.
  import { rangeOf, type Scale } from '../scale.ts';
  import type { StateSpan } from '../state-spans.ts';
  import { textWidth } from '../text.ts';

  const { scale, y, name, spans }: { scale: Scale; y: number; name: string; spans: StateSpan[] } = $props();

  // Of the spans that begin within one pixel, only the last could be seen.
  const shown = $derived(new Map(spans.map((span) => [`${Math.round(scale(span.fromMs))}${span.tone}`, span])));
</script>

<text class="muted" x={rangeOf(scale)[0] - 6} y={y + 14} text-anchor="end">{name}</text>
{#each shown as [key, { fromMs, untilMs, text, tone, solid }] (key)}
  {const x = $derived(scale(fromMs))}
  {const width = $derived(Math.max(1.5, scale(untilMs) - x))}
  <rect class={[tone, !solid && 'soft']} {x} {y} {width} height="20" />
  {#if textWidth(text) + 2 < width}
    <text class={solid ? 'inverse strong' : 'ink'} x={x + width / 2} y={y + 14} text-anchor="middle">{text}</text>
  {/if}
{/each}
