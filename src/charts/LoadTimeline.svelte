<script lang="ts">
  // `LoadAreas` with its y axis, and a label at the end of each line. Labels take 62 px, or 116 if `roomy`.
  import EndLabels from './EndLabels.svelte';
  import Label from './Label.svelte';
  import type { LoadSeries } from './load-series.ts';
  import LoadAreas from './LoadAreas.svelte';
  import { coarsen } from './paths.ts';
  import { getPlot } from './plot.ts';
  import YAxis from './YAxis.svelte';

  interface Props {
    series: LoadSeries;
    /** A run may end before the x scale does. */
    durationMs: number;
    capacityPerS: number;
    withRetries: boolean;
    roomy?: boolean;
  }
  const { series, durationMs, capacityPerS, withRetries, roomy }: Props = $props();

  const plot = getPlot();
  const labels = $derived.by(() => {
    const [sent, good, late] = [series.offered, series.goodput, series.wasted].map((perS) => coarsen(perS, 10).at(-1)!);
    const all = [
      [withRetries && roomy ? 'sent, with retries' : 'sent', `strong ${withRetries ? 'retry' : 'waiting'}`, sent!],
      ['capacity', '', capacityPerS],
      [roomy ? 'answered too late' : 'too late', 'strong late', good! + late! / 2],
      [roomy ? 'served in time' : 'in time', 'strong served', good! / 2],
    ] as const;
    return all
      .filter((_, index) => index !== 2 || late! > capacityPerS / 50)
      .map(([text, classes, value]) => ({ text, class: classes, value }));
  });
</script>

<YAxis />
<Label class="muted" text="requests/s" x={plot().left - 36} y={plot().top - 12} />
<LoadAreas {series} {durationMs} {capacityPerS} {withRetries} />
<EndLabels {labels} />
