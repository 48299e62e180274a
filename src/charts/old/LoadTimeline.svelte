<script lang="ts">
  // `LoadAreas` with its scale, and a label at the end of each line. Labels take 62 px, or 116 if `roomy`.
  import Label from '../Label.svelte';
  import { spread } from '../layout.ts';
  import type { LoadSeries } from '../load-series.ts';
  import LoadAreas from './LoadAreas.svelte';
  import { coarsen } from '../paths.ts';
  import { linearScale, rangeOf, type Scale } from '../scale.ts';
  import YAxis from './YAxis.svelte';

  interface Props {
    series: LoadSeries;
    /** In milliseconds. A run may end before the scale does. */
    x: Scale;
    y: Scale;
    durationMs: number;
    capacityPerS: number;
    withRetries: boolean;
    roomy?: boolean;
  }
  const { series, x, y, durationMs, capacityPerS, withRetries, roomy }: Props = $props();

  const [left, right] = $derived(rangeOf(x));
  const labels = $derived.by(() => {
    const [sent, good, late] = [series.offered, series.goodput, series.wasted].map((perS) => coarsen(perS, 10).at(-1)!);
    const all = [
      [withRetries && roomy ? 'sent, with retries' : 'sent', `strong ${withRetries ? 'retry' : 'waiting'}`, sent!],
      ['capacity', '', capacityPerS],
      [roomy ? 'answered too late' : 'too late', 'strong late', good! + late! / 2],
      [roomy ? 'served in time' : 'in time', 'strong served', good! / 2],
    ] as const;
    const shown = all.filter((_, index) => index !== 2 || late! > capacityPerS / 50);
    const wanted = shown.map(([, , perS]) => y(perS) + 4);
    const places = spread(wanted, 15, rangeOf(y)[1] + 4, rangeOf(y)[0]);
    return shown.map(([text, classes], index) => ({ text, class: classes, y: places[index]! }));
  });
</script>

<YAxis scale={y} {left} {right} />
<Label class="muted" text="requests/s" x={left - 36} y={rangeOf(y)[1] - 12} />
<LoadAreas {series} x={linearScale([0, durationMs], [left, x(durationMs)])} {y} {capacityPerS} {withRetries} />
{#each labels as label (label.text)}<text class={label.class} x={right + 8} y={label.y}>{label.text}</text>{/each}
