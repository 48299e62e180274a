<script lang="ts">
  import { linePath } from './paths.ts';
  import { getPlot } from './plot.ts';

  interface Props {
    /** In the scales' own units. Null leaves a gap. */
    points: readonly (readonly [x: number, y: number | null] | null)[];
    class?: string;
    opacity?: number;
  }
  const { points, class: classes, opacity }: Props = $props();

  const plot = getPlot();
  const { x, y } = $derived(plot());
  const d = $derived(linePath(points.map((point) => (point && point[1] !== null ? [x(point[0]), y(point[1])] : null))));
</script>

<path class={['line', classes]} {opacity} {d} />
