<script lang="ts">
  // One rule along the timeline: a bar while it fires.
  import Intervals from '#charts/Intervals.svelte';
  import { getPlot } from '#charts/plot.ts';
  import { domainOf } from '#charts/scale.ts';
  import { formatDuration } from '#quantities/format.ts';
  import type { Rule } from './model.ts';

  const { rule, y, height }: { rule: Rule; y: number; height: number } = $props();

  const plot = getPlot();
  const { x, left, right } = $derived(plot());
  const verdict = $derived.by(() => {
    const { firesMs, clearsMs, firing } = rule;
    if (firesMs === null) return 'silent';
    const stops = clearsMs === null ? 'never stops' : clearsMs > 0 ? `lingers ${formatDuration(clearsMs)}` : '';
    return [
      `${right - left < 250 ? '' : 'fires '}at ${formatDuration(firesMs)}`,
      firing.length > 1 ? `${firing.length} times` : stops,
    ]
      .filter(Boolean)
      .join(', ');
  });
</script>

<rect class="band" x={left} {y} width={right - left} {height} />
<Intervals intervals={rule.firing.map(({ fromMs, untilMs }) => [fromMs, untilMs])} {y} {height} />
{#if rule.firing.some(({ untilMs }) => untilMs > domainOf(x)[1])}
  <path d="M{right},{y}l7,{height / 2} -7,{height / 2}z" />
{/if}
<text class={['halo', rule.firesMs === null && 'muted']} x={right} y={y - 6} text-anchor="end">{verdict}</text>
