<script lang="ts">
  // The book's picture of load: goodput solid, wasted work hatched above it, and what was sent as a line.
  import Area from './Area.svelte';
  import Line from './Line.svelte';
  import { LOAD_POINTS, type LoadSeries } from './load-series.ts';
  import { acrossRange, coarsen, type Point } from './paths.ts';

  interface Props {
    series: LoadSeries;
    durationMs: number;
    capacityPerS?: number;
    /** Whether what was sent includes retries; null draws no line. */
    withRetries: boolean | null;
  }
  const { series, durationMs, capacityPerS, withRetries }: Props = $props();

  const pointsOf = (values: ArrayLike<number>): Point[] => acrossRange(coarsen(values, LOAD_POINTS), [0, durationMs]);
  const good = $derived(pointsOf(series.goodput));
  const answered = $derived(pointsOf(series.wasted).map(([at, late], index): Point => [at, late + good[index]![1]]));
</script>

<Area class="hatched" points={answered} over={good} />
<Area class="served" points={good} />
{#if capacityPerS !== undefined}<Line class="thin dashed" points={pointsOf([capacityPerS])} />{/if}
{#if withRetries !== null}<Line class={withRetries ? 'retry' : 'waiting'} points={pointsOf(series.offered)} />{/if}
