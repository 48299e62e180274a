<script lang="ts">
  // The month's allowance as a pie that each step takes a slice of. An overspend goes on to eat the pies of later months.
  import { formatDowntime } from '#quantities/downtime-text.ts';
  import { px } from '#charts/layout.ts';
  import { formatCompact } from '#quantities/format.ts';

  interface Props {
    allowanceMs: number;
    spentMs: number;
    /** What has been spent by the end of each step. */
    cutsMs: number[];
    narrow: boolean;
  }
  const { allowanceMs, spentMs, cutsMs, narrow }: Props = $props();

  const RADIUS = 44;
  const MOST_PIES = 10;
  const isOver = $derived(spentMs > allowanceMs);
  const months = $derived(allowanceMs > 0 ? spentMs / allowanceMs : 1);

  const rimAt = (share: number, radius: number): string =>
    `${px(radius * Math.sin(2 * Math.PI * share))},${px(-radius * Math.cos(2 * Math.PI * share))}`;

  // Two arcs, because one cannot close a whole circle.
  function slice(from: number, until: number, radius: number): string {
    const arcs = [(from + until) / 2, until].map((share) => `A${radius},${radius} 0 0 1 ${rimAt(share, radius)}`);
    return `M0,0L${rimAt(from, radius)}${arcs.join('')}z`;
  }
</script>

{#snippet pie(eaten: number, radius: number)}
  <path class="failed" opacity={radius < RADIUS ? 1 : 0.35} d={slice(0, eaten, radius)} />
  <path class="served" d={slice(eaten, 1, radius)} />
{/snippet}

<g transform="translate({RADIUS},{RADIUS})">
  {@render pie(Math.min(1, months), RADIUS)}
  <path
    class="line inverse"
    d={[0, ...cutsMs.filter((ms) => ms < spentMs), spentMs]
      .map((ms) => (ms < allowanceMs ? `M0,0L${rimAt(ms / allowanceMs, RADIUS)}` : ''))
      .join('')}
  />
</g>
<text class="muted" x="102" y="13">The month’s {formatDowntime(allowanceMs)}</text>
<text class={['strong', narrow ? 'large' : 'huge', isOver ? 'failed' : 'served']} x="102" y={narrow ? 36 : 40}>
  {formatDowntime(Math.abs(allowanceMs - spentMs))}
  {isOver ? 'over' : 'left'}
</text>
{#each { length: Math.max(0, Math.min(MOST_PIES, Math.ceil(months) - 1)) }, index (index)}
  <g transform="translate({111 + 20 * index},59)">{@render pie(Math.min(1, months - 1 - index), 9)}</g>
{/each}
<text class="failed" x="102" y="85">{months > 1 ? `${formatCompact(months)} months’ worth` : ''}</text>
