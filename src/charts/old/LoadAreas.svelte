<script lang="ts">
  // The book's picture of load: goodput solid, wasted work hatched above it, and what was sent as a line.
  import { LOAD_POINTS, type LoadSeries } from '../load-series.ts';
  import { acrossRange, areaPath, coarsen, linePath } from '../paths.ts';
  import { rangeOf, type Scale } from '../scale.ts';

  interface Props {
    series: LoadSeries;
    /** The run fills this scale's range. */
    x: Scale;
    y: Scale;
    capacityPerS?: number;
    /** Whether what was sent includes retries; null draws no line. */
    withRetries: boolean | null;
  }
  const { series, x, y, capacityPerS, withRetries }: Props = $props();

  const pointsOf = (values: ArrayLike<number>): [number, number][] =>
    acrossRange(coarsen(values, LOAD_POINTS), rangeOf(x));
  const good = $derived(pointsOf(series.goodput));
  const late = $derived(pointsOf(series.wasted));
</script>

<path class="hatched" d={areaPath(good.map(([at, perS], index) => [at, y(perS), y(perS + late[index]![1])]))} />
<path class="served" d={areaPath(good.map(([at, perS]) => [at, y(0), y(perS)]))} />
{#if capacityPerS !== undefined}<path
    class="line thin dashed"
    d="M{rangeOf(x)[0]},{y(capacityPerS)}H{rangeOf(x)[1]}"
  />{/if}
{#if withRetries !== null}
  <path
    class="line {withRetries ? 'retry' : 'waiting'}"
    d={linePath(pointsOf(series.offered).map(([at, perS]) => [at, y(perS)]))}
  />
{/if}
