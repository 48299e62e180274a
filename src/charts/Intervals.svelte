<script lang="ts">
  // Intervals of the x scale as bars in a lane. Those that would touch are joined, so that many cost no more than few.
  import { px } from './layout.ts';
  import { getPlot } from './plot.ts';
  import { domainOf } from './scale.ts';

  interface Props {
    /** In order of their starts. */
    intervals: readonly (readonly [from: number, until: number])[];
    /** The top of the bars, in pixels. */
    y: number;
    height: number;
    /** Keeps the briefest in sight. */
    leastPx?: number;
    class?: string;
    opacity?: number;
  }
  const { intervals, y, height, leastPx = 2, class: classes, opacity }: Props = $props();

  const plot = getPlot();
  const d = $derived.by(() => {
    const { x } = plot();
    const [first, last] = domainOf(x);
    const bars: [start: number, end: number][] = [];
    for (const [from, until] of intervals) {
      if (until < first || from >= last) continue;
      const start = x(Math.max(first, from));
      const end = Math.max(start + leastPx, x(Math.min(last, until)));
      const before = bars.at(-1);
      if (before && start <= before[1]) before[1] = Math.max(before[1], end);
      else bars.push([start, end]);
    }
    return bars.map(([start, end]) => `M${start},${y}H${px(end)}v${height}H${start}z`).join('');
  });
</script>

<path class={classes} {opacity} {d} />
