<script lang="ts">
  // The calls in each millisecond, or in the busiest of those that share a pixel.
  import { boxPath } from '#charts/paths.ts';
  import { getPlot } from '#charts/plot.ts';
  import { domainOf } from '#charts/scale.ts';
  import type { Race } from './model.ts';

  const { race, capacity }: { race: Race; capacity: number } = $props();

  const plot = getPlot();
  const { x, y, left, right, bottom } = $derived(plot());
  const step = $derived(Math.max(1, (right - left) / domainOf(x)[1]));
  const peaks = $derived.by(() => {
    const byColumn: number[] = [];
    race.atMs.forEach((atMs, index) => {
      const column = Math.round((x(atMs) - left) / step);
      if (atMs < domainOf(x)[1]) byColumn[column] = Math.max(byColumn[column] ?? 0, race.callers[index]!);
    });
    return byColumn;
  });
  const bar = (column: number, calls: number): string =>
    boxPath(left + column * step, left + (column + 1) * step + 0.7, Math.min(bottom - 1.5, y(calls)), bottom);
</script>

<path class="refused" d={peaks.map((calls, column) => bar(column, calls)).join('')} opacity="0.6" />
<path class="served" d={peaks.map((calls, column) => bar(column, Math.min(calls, capacity))).join('')} />
