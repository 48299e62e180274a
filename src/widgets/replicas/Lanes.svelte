<script lang="ts">
  // One lane for each copy and one for the service, over the span of a scale.
  import { px } from '#charts/layout.ts';
  import { domainOf, rangeOf, type Scale } from '#charts/scale.ts';
  import type { Outage, Year } from './model.ts';

  const { year, x, top, pitch }: { year: Year; x: Scale; top: number; pitch: number } = $props();

  const LEAST_PX = 1.6;
  const [left, right] = $derived(rangeOf(x));
  const serviceTop = $derived(top + year.copies.length * pitch + 4);
  const lanes = $derived([
    ...year.copies.map((own, copy) => ({
      name: `copy ${copy + 1}`,
      y: top + copy * pitch,
      outages: [...own, ...year.shared].sort((a, b) => a[0] - b[0]),
    })),
    { name: 'service', y: serviceTop, outages: year.service },
  ]);

  /** Outages that would touch are joined, so that a bad year is no more to draw than a good one. */
  function bars(outages: readonly Outage[], y: number, height: number): string {
    const spans: [number, number][] = [];
    for (const [fromMs, untilMs] of outages) {
      if (untilMs <= domainOf(x)[0] || fromMs >= domainOf(x)[1]) continue;
      const from = Math.max(left, x(fromMs));
      const until = Math.max(from + LEAST_PX, Math.min(right, x(untilMs)));
      const last = spans.at(-1);
      if (last && from <= last[1]) last[1] = until;
      else spans.push([from, until]);
    }
    return spans.map(([from, until]) => `M${from},${y}H${px(until)}v${height}H${from}z`).join('');
  }
</script>

{#each lanes as { name, y, outages } (name)}
  <text class={y === serviceTop ? 'strong' : 'muted'} y={y + pitch / 2 + 2}>{name}</text>
  <rect class="served" opacity={y === serviceTop ? 0.4 : 0.2} x={left} {y} width={right - left} height={pitch - 4} />
  <path class="failed" d={bars(outages, y, pitch - 4)} />
{/each}
<path class="failed" opacity="0.55" d={bars(year.shared, top, serviceTop - top)} />
