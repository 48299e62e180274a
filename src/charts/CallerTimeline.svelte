<script lang="ts">
  // How calls ended, above the threads that they held with a defence and without it. Takes 174 px under `y`.
  import { formatCount } from '#quantities/format.ts';
  import Area from './Area.svelte';
  import Crowd from './Crowd.svelte';
  import Label from './Label.svelte';
  import Line from './Line.svelte';
  import type { Placed } from './marks.ts';
  import { acrossRange, coarsen } from './paths.ts';
  import Plot from './Plot.svelte';
  import { getPlot } from './plot.ts';
  import { linearScale, mostOfRuns, niceTop } from './scale.ts';
  import { textWidth } from './text.ts';
  import YAxis from './YAxis.svelte';

  const FATES = ['served', 'failed', 'refused'] as const;

  interface Run {
    durationMs: number;
    trace: Record<(typeof FATES)[number] | 'held', Float64Array>;
    bare: { held: Float64Array };
  }
  const { y, run, peer, without }: { y: number; run: Run; peer?: Run; without: string } = $props();

  const plot = getPlot();
  const { x, left } = $derived(plot());
  const most = mostOfRuns(() => [run, peer]);
  const top = $derived(niceTop(most(({ trace, bare }) => [2, ...trace.held, ...bare.held])));
  const threads = $derived(linearScale([0, top], [y + 174, y + 84]));
  const [own, bare] = $derived([run.trace, run.bare].map(({ held }) => acrossRange([...held], [0, run.durationMs])));
  const [ownPeak, barePeak] = $derived([Math.max(...run.trace.held), Math.max(...run.bare.held)]);

  const marks = $derived.by(() => {
    const rows = FATES.map((fate) => coarsen(run.trace[fate], x(run.durationMs) - left > 400 ? 40 : 20));
    const busiest = Math.max(...rows.flat());
    return rows.flatMap((counts, row) =>
      counts.map((count, index): Placed => {
        const size = count && (1 + 3.6 * Math.sqrt(count / busiest)) / 4.6;
        return [FATES[row]!, x(((index + 0.5) * run.durationMs) / counts.length), y + 9 + row * 15, size];
      }),
    );
  });
</script>

{#each FATES as fate, row (fate)}<text class={fate} x={left - 6} y={y + 13 + row * 15} text-anchor="end">
    {fate}
  </text>{/each}
<Crowd {marks} radius={4.6} />
<Plot y={threads}>
  <YAxis ticks={[0, top / 2, top].filter(Number.isInteger)} />
  <Area class="waiting soft" points={own!} />
  <Line class="thin dashed" points={bare!} />
  <Line class="waiting" points={own!} />
</Plot>
<text class="waiting strong" y={y + 64}>threads held, at most {formatCount(ownPeak)}</text>
{#if barePeak > ownPeak}
  {const [peakMs] = $derived(bare![run.bare.held.indexOf(barePeak) + 1]!)}
  {const text = $derived(`${formatCount(barePeak)} ${without}`)}
  {const middle = $derived(Math.max(x(peakMs), left + textWidth(text) / 2))}
  <Label class="halo" {text} x={middle} y={threads(barePeak) - 5} anchor="middle" />
{/if}
