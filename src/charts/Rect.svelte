<script lang="ts">
  // A rectangle between two values of each scale, cut at the plot's edges. Without a pair it reaches both edges.
  import { clamp, px } from './layout.ts';
  import { getPlot } from './plot.ts';

  interface Props {
    x?: readonly [from: number, until: number];
    y?: readonly [low: number, high: number];
    class?: string;
    opacity?: number;
  }
  const { x: across, y: up, class: classes, opacity }: Props = $props();

  const plot = getPlot();
  const { x, y, left, right, top, bottom } = $derived(plot());
  const start = $derived(across ? clamp(x(across[0]), left, right) : left);
  const end = $derived(across ? clamp(x(across[1]), start, right) : right);
  const floor = $derived(up ? clamp(y(up[0]), top, bottom) : bottom);
  const roof = $derived(up ? clamp(y(up[1]), top, floor) : top);
</script>

<rect class={classes} {opacity} x={start} y={roof} width={px(end - start)} height={px(floor - roof)} />
