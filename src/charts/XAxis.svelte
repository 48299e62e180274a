<script lang="ts">
  // Takes 20 px under the plot, or 36 with a label. Ticks that would touch are left out.
  import { formatCompact } from '#quantities/format.ts';
  import Label from './Label.svelte';
  import { getPlot } from './plot.ts';
  import { domainOf } from './scale.ts';
  import { roundTicks, timeTicks } from './ticks.ts';
  import { textWidth } from './text.ts';

  interface Props {
    /** The scale is in milliseconds. */
    time?: boolean;
    ticks?: number[];
    format?: (value: number) => string;
    label?: string;
  }
  const { time, ticks, format, label }: Props = $props();

  const plot = getPlot();
  const { x: scale, left, right, bottom: y } = $derived(plot());
  const shown = $derived.by(() => {
    const count = Math.max(2, (right - left) / (time ? 52 : 70));
    const chosen = time
      ? timeTicks(domainOf(scale), Math.min(8, count))
      : { values: roundTicks(scale, count), format: formatCompact };
    const all = (ticks ?? chosen.values).map((value) => ({ x: scale(value), text: (format ?? chosen.format)(value) }));
    const needed = Math.max(0, ...all.map(({ text }) => textWidth(text))) + 10;
    let lastX = -Infinity;
    return all.filter(({ x, text }) => {
      const overhang = Math.max(0, x + textWidth(text) / 2 - right);
      const fits = Math.abs(x - lastX) >= needed + overhang / 2;
      if (fits) lastX = x;
      return fits;
    });
  });
</script>

<g class="muted" aria-hidden="true">
  <path class="axis" d="M{left},{y}H{right}{shown.map(({ x }) => `M${x},${y}v4`).join('')}" />
  {#each shown as { x, text } (x)}<Label {text} {x} y={y + 17} anchor="middle" />{/each}
  {#if label}<Label text={label} x={right} y={y + 33} anchor="end" />{/if}
</g>
