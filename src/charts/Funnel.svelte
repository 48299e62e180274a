<script lang="ts">
  // Shows that what lies under `bottom`, from `left` to `right`, magnifies the span `from` above `top`.
  import { area, curveBumpY } from 'd3-shape';

  interface Props {
    from: readonly [number, number];
    top: number;
    bottom: number;
    left: number;
    right: number;
  }
  const { from, top, bottom, left, right }: Props = $props();

  const funnel = area<[y: number, left: number, right: number]>()
    .y(([y]) => y)
    .x0(([, start]) => start)
    .x1(([, , end]) => end)
    .curve(curveBumpY);
</script>

<path
  class="band"
  d={funnel([
    [top, ...from],
    [bottom, left, right],
  ])}
/>
