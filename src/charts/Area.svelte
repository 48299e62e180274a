<script lang="ts">
  import { areaPath, type Point } from './paths.ts';
  import { getPlot } from './plot.ts';

  interface Props {
    /** Its upper edge, in the scales' own units. */
    points: readonly Point[];
    /** Its lower edge, at the same places; 0 by default. */
    over?: readonly Point[];
    class?: string;
    opacity?: number;
  }
  const { points, over, class: classes, opacity }: Props = $props();

  const plot = getPlot();
  const { x, y } = $derived(plot());
  const d = $derived(areaPath(points.map(([at, high], index) => [x(at), y(over?.[index]![1] ?? 0), y(high)])));
</script>

<path class={classes} {opacity} {d} />
