<script lang="ts">
  // One rule along the timeline: a bar while it fires.
  import { clamp } from '#charts/layout.ts';
  import { domainOf, rangeOf, type Scale } from '#charts/scale.ts';
  import { formatDuration } from '#quantities/format.ts';
  import type { Rule } from './model.ts';

  const { rule, x, y, height }: { rule: Rule; x: Scale; y: number; height: number } = $props();

  const [left, right] = $derived(rangeOf(x));
  const bars = $derived(
    rule.firing
      .filter(({ fromMs }) => fromMs < domainOf(x)[1])
      .map(({ fromMs, untilMs }) => {
        const from = x(clamp(fromMs, ...domainOf(x)));
        return `M${from},${y}H${Math.max(from + 2, x(clamp(untilMs, ...domainOf(x))))}v${height}H${from}z`;
      })
      .join(''),
  );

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
<path d={bars} />
{#if rule.firing.some(({ untilMs }) => untilMs > domainOf(x)[1])}<path
    d="M{right},{y}l7,{height / 2} -7,{height / 2}z"
  />{/if}
<text class={['halo', rule.firesMs === null && 'muted']} x={right} y={y - 6} text-anchor="end">{verdict}</text>
