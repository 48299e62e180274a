<script lang="ts">
  // How calls ended, above the threads that they held with a defence and without it. Takes 196 px under `y`.
  import { formatCount } from '#quantities/format.ts';
  import Label from '../Label.svelte';
  import { markPath } from '../marks.ts';
  import { acrossRange, areaPath, coarsen, linePath, type Point } from '../paths.ts';
  import { linearScale, niceTop, rangeOf, type Scale } from '../scale.ts';
  import XAxis from './XAxis.svelte';
  import YAxis from './YAxis.svelte';

  const FATES = ['served', 'failed', 'refused'] as const;

  interface Run {
    durationMs: number;
    trace: Record<(typeof FATES)[number] | 'held', Float64Array>;
    bare: { held: Float64Array };
  }
  const { scale, y, run, peer, without }: { scale: Scale; y: number; run: Run; peer?: Run; without: string } = $props();

  const [left, right] = $derived([scale(0), scale(run.durationMs)]);
  const peaks = $derived([run, peer ?? run].flatMap(({ trace, bare }) => [...trace.held, ...bare.held]));
  const top = $derived(niceTop(Math.max(2, ...peaks)));
  const threads = $derived(linearScale([0, top], [y + 174, y + 84]));
  const curve = (held: Float64Array): Point[] => acrossRange([...held].map(threads), [left, right]);
  const barePeak = $derived(Math.max(...run.bare.held));
  const ownPeak = $derived(Math.max(...run.trace.held));

  const rows = $derived(FATES.map((fate) => coarsen(run.trace[fate], right - left > 400 ? 40 : 20)));
  const busiest = $derived(Math.max(...rows.flat()));
  function marks(row: number): string {
    const counts = rows[row]!;
    const step = (right - left) / counts.length;
    const mark = (count: number, index: number): string =>
      markPath(FATES[row]!, left + (index + 0.5) * step, y + 9 + row * 15, 1 + 3.6 * Math.sqrt(count / busiest));
    return counts.map((count, index) => (count > 0 ? mark(count, index) : '')).join('');
  }
</script>

{#each FATES as fate, row (fate)}
  <text class={fate} x={left - 6} y={y + 13 + row * 15} text-anchor="end">{fate}</text>
  <path class="mark {fate}" d={marks(row)} />
{/each}
<YAxis scale={threads} {left} right={rangeOf(scale)[1]} ticks={[0, top / 2, top].filter(Number.isInteger)} />
<path class="waiting soft" d={areaPath(curve(run.trace.held).map(([x, high]) => [x, y + 174, high]))} />
<path class="line thin dashed" d={linePath(curve(run.bare.held))} />
<path class="line waiting" d={linePath(curve(run.trace.held))} />
<text class="waiting strong" y={y + 64}>threads held, at most {formatCount(ownPeak)}</text>
{#if barePeak > ownPeak}
  <Label
    class="halo"
    text="{formatCount(barePeak)} {without}"
    x={curve(run.bare.held)[run.bare.held.indexOf(barePeak) + 1]![0]}
    y={threads(barePeak) - 5}
    anchor="middle"
  />
{/if}
<XAxis {scale} y={y + 174} time />
