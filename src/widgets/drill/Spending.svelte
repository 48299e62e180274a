<script lang="ts">
  // The budget spent so far. Once the drill is over, the other two responses join it.
  import { SECOND_MS } from '#sims/math/time.ts';
  import Label from '#charts/Label.svelte';
  import { spread } from '#charts/layout.ts';
  import { linePath } from '#charts/paths.ts';
  import { linearScale, rangeOf, type Scale } from '#charts/scale.ts';
  import YAxis from '#charts/old/YAxis.svelte';
  import type { Debrief } from './model.ts';
  import { share } from './words.ts';

  interface Props {
    spent: number[];
    debrief: Debrief | null;
    seconds: number;
    x: Scale;
    top: number;
    bottom: number;
  }
  const { spent, debrief, seconds, x, top, bottom }: Props = $props();

  const MOST_PERCENT = 16;
  const y = $derived(linearScale([0, MOST_PERCENT], [bottom, top + 23]));
  const trace = (series: number[]): string =>
    linePath([0, ...series.slice(0, seconds)].map((percent, second) => [x(second * SECOND_MS), y(percent)]));
  const others = $derived(
    debrief
      ? [
          { name: 'doing nothing', ...debrief.nothing },
          { name: 'a good response', ...debrief.good },
        ]
      : [],
  );
  const labelYs = $derived(
    spread(
      others.map(({ spentPercent }, index) => y(spentPercent) + (index === 0 ? -5 : 13)),
      14,
      top + 12,
      bottom - 3,
    ),
  );
</script>

<text y={top + 12}>
  <tspan class="strong">Error budget spent</tspan> <tspan class="failed strong">{share(spent[seconds - 1] ?? 0)}</tspan>
</text>
<YAxis scale={y} left={rangeOf(x)[0]} right={rangeOf(x)[1]} ticks={[0, MOST_PERCENT]} format={(value) => `${value}%`} />
{#each others as other, index (other.name)}
  <path class="line thin dashed muted" d={trace(other.spent)} />
  <Label class="muted halo" text={other.name} x={rangeOf(x)[1] - 8} y={labelYs[index]!} anchor="end" />
{/each}
<path class="line failed" d={trace(spent)} />
