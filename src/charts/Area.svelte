<script lang="ts">
  import { areaPath, linePath, type Point } from './paths.ts';
  import { getPlot } from './plot.ts';

  interface Props {
    /** Its upper edge, in the scales' own units. */
    points: readonly Point[];
    /** Its lower edge: a level, or points at the same places. */
    over?: number | readonly Point[];
    class?: string;
    opacity?: number;
  }
  const { points, over = 0, class: classes, opacity }: Props = $props();

  const plot = getPlot();
  const { x, y } = $derived(plot());
  const d = $derived.by(() => {
    if (typeof over !== 'number') return areaPath(points.map(([at, high], i) => [x(at), y(over[i]![1]), y(high)]));
    // A level edge needs only its two ends, which halves the markup.
    const ends = points.length > 0 ? [points.at(-1)!, points[0]!].map(([at]): Point => [at, over]) : [];
    return linePath([...points, ...ends].map(([at, value]) => [x(at), y(value)]));
  });
</script>

<path class={classes} {opacity} {d} />
