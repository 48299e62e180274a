<script lang="ts">
  // The month's allowance as a pie that each step takes a slice of. An overspend goes on to eat the pies of later months.
  import { arc, pointRadial } from 'd3-shape';
  import { formatDowntime } from '#quantities/downtime-text.ts';
  import { px } from '#charts/layout.ts';
  import { formatCompact } from '#quantities/format.ts';

  interface Props {
    allowanceMs: number;
    /** The pies follow the first, and the words the second. */
    spentMs: number;
    readSpentMs: number;
    /** What has been spent by the end of each step. */
    cutsMs: number[];
    narrow: boolean;
  }
  const { allowanceMs, spentMs, readSpentMs, cutsMs, narrow }: Props = $props();

  const RADIUS = 44;
  const MOST_PIES = 10;
  const TURN = 2 * Math.PI;
  const monthsOf = (ms: number): number => (allowanceMs > 0 ? ms / allowanceMs : 1);
  const months = $derived(monthsOf(spentMs));
  const isOver = $derived(readSpentMs > allowanceMs);

  const sector = arc().digits(1);
  const slice = (from: number, until: number, outerRadius: number): string | null =>
    sector({ startAngle: TURN * from, endAngle: TURN * until, innerRadius: 0, outerRadius });
  const cuts = $derived(
    [0, ...cutsMs.filter((ms) => ms < spentMs), spentMs]
      .filter((ms) => ms < allowanceMs)
      .map((ms) => `M0,0L${pointRadial(TURN * monthsOf(ms), RADIUS).map(px)}`),
  );
</script>

{#snippet pie(eaten: number, radius: number)}
  <path class="failed" opacity={radius < RADIUS ? 1 : 0.35} d={slice(0, eaten, radius)} />
  <path class="served" d={slice(eaten, 1, radius)} />
{/snippet}

<g transform="translate({RADIUS},{RADIUS})">
  {@render pie(Math.min(1, months), RADIUS)}
  <path class="line inverse" d={cuts.join('')} />
</g>
<text class="muted" x="102" y="13">The month’s {formatDowntime(allowanceMs)}</text>
<text class={['strong', narrow ? 'large' : 'huge', isOver ? 'failed' : 'served']} x="102" y={narrow ? 36 : 40}>
  {formatDowntime(Math.abs(allowanceMs - readSpentMs))}
  {isOver ? 'over' : 'left'}
</text>
{#each { length: Math.max(0, Math.min(MOST_PIES, Math.ceil(months) - 1)) }, index (index)}
  <g transform="translate({111 + 20 * index},59)">{@render pie(Math.min(1, months - 1 - index), 9)}</g>
{/each}
<text class="failed" x="102" y="85">
  {isOver && allowanceMs > 0 ? `${formatCompact(monthsOf(readSpentMs))} months’ worth` : ''}
</text>
