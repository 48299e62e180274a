<script lang="ts">
  // Latencies in bins: served up to a limit, and late or failed beyond it.
  import { px } from './layout.ts';
  import { getPlot } from './plot.ts';

  interface Props {
    bins: readonly (readonly [from: number, until: number, count: number])[];
    limit: number;
    beyond: 'late' | 'failed';
    /** Keeps a lone slow call in sight. */
    leastPx: number;
  }
  const { bins, limit, beyond, leastPx }: Props = $props();

  const GAP_PX = 0.8;
  const plot = getPlot();
  const { x, y, left, right, bottom } = $derived(plot());

  function barsBetween(low: number, high: number): string {
    const bars = bins.map(([from, until, count]) => {
      const [start, end] = [Math.max(low, x(from)), Math.min(high, px(x(until) - GAP_PX))];
      return end > start ? `M${start},${bottom}V${Math.min(y(count), bottom - leastPx)}H${end}V${bottom}z` : '';
    });
    return bars.join('');
  }
  const tail = $derived(barsBetween(x(limit), right));
</script>

<path class="served" d={barsBetween(left, x(limit))} />
<path class={beyond === 'late' ? 'hatched' : 'failed soft'} d={tail} />
<path class="line thin {beyond}" d={tail} />
