<script lang="ts">
  // The budget spent so far. Once the drill is over, the other two responses join it.
  import Caption from '#charts/Caption.svelte';
  import Label from '#charts/Label.svelte';
  import Line from '#charts/Line.svelte';
  import type { Point } from '#charts/paths.ts';
  import { getPlot } from '#charts/plot.ts';
  import { domainOf } from '#charts/scale.ts';
  import YAxis from '#charts/YAxis.svelte';
  import type { Debrief } from '#lab/drill/play.ts';
  import { formatCompact } from '#quantities/format.ts';
  import { placeSpendingLabels } from './spending-labels.ts';
  import { referenceName, share } from './words.ts';

  type Props = { spent: number[]; debrief: Debrief | null; ended: number; bucketMs: number };
  const { spent, debrief, ended, bucketMs }: Props = $props();

  const plot = getPlot();
  const { y, left, right, top, bottom } = $derived(plot());
  const trace = (series: number[]): Point[] =>
    [0, ...series.slice(0, ended)].map((percent, at) => [at * bucketMs, percent]);
  const others = $derived(
    debrief
      ? [
          { name: 'doing nothing', ...debrief.nothing },
          ...(debrief.reference
            ? [{ name: referenceName(debrief.reference).toLowerCase(), ...debrief.reference }]
            : []),
        ]
      : [],
  );
  const places = $derived(placeSpendingLabels(others, spent, { left, right, top, bottom, y }));
</script>

<Caption y={top - 11} title="Error budget spent" text={share(spent[ended - 1] ?? 0)} tone="failed strong" />
<YAxis ticks={domainOf(y)} format={(value) => `${formatCompact(value)}%`} />
{#each others as other, index (other.name)}
  <Line class="thin dashed muted" points={trace(other.spent)} />
  <Label class="muted halo" text={other.name} {...places[index]!} anchor="end" />
{/each}
<Line class="failed" points={trace(spent)} />
