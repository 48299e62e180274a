<script lang="ts">
  // A row for each queue: goodput over the run, and a mark at the moment when each run recovered.
  import Area from '#charts/Area.svelte';
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Caption from '#charts/Caption.svelte';
  import Key from '#charts/Key.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { acrossRange, type Point } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, rangeOf } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import { plural } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { result, width }: ViewProps<Params, Result> = $props();

  const narrow = $derived(isNarrow(width));
  const top = $derived(narrow ? 60 : 46);
  const rowPx = $derived(narrow ? 82 : 68);
  const bottom = $derived(top + 6 * rowPx);
  const x = $derived(linearScale([0, result.durationMs], narrow ? [0, width - 6] : [104, width - 116]));
  const [left, right] = $derived(rangeOf(x));
  const verdictAt = $derived(narrow ? { x: width, 'text-anchor': 'end' } : { x: right + 14 });

  /** A rate far above capacity would run into the row above. */
  function pointsOf(ratesPerS: number[]): Point[] {
    const capped = ratesPerS.map((perS) => Math.min(1.15 * result.capacityPerS, perS));
    return acrossRange(capped, [0, result.durationMs]);
  }

  function verdict(recoveriesS: (number | null)[], runsDown: number): string {
    const times = recoveriesS.filter((seconds) => seconds !== null);
    if (runsDown === recoveriesS.length) return 'stays down';
    if (times.length === 0) return 'not by 5:00';
    if (times.length < recoveriesS.length) return `in ${times.length} of ${recoveriesS.length} runs`;
    const [soonest, latest] = [times[0]!, times.at(-1)!];
    return latest === 0 ? 'at once' : `after ${soonest === latest ? '' : `${soonest} to `}${latest} s`;
  }
</script>

<Canvas {width} height={bottom + 24} label="Goodput under six queues, with the spread over runs">
  <Key kind="served" x={left} y={12} text="in time, every run" />
  <circle class="served" cx={left + 143} cy="8" r="5" opacity="0.35" />
  <text class="served" x={left + 154} y="12">in some runs</text>
  <Key kind="late" x={narrow ? 0 : left + 248} y={narrow ? 30 : 12} text="too late" />
  <Plot {x} y={[bottom, top]}>
    <Band from={result.fromMs} until={result.untilMs} label="burst" />
    <XAxis time />
  </Plot>
  <text class="muted" {...verdictAt} y={top - 6}>recovers ({plural(result.rows[0]!.recoveriesS.length, 'run')})</text>
  {#each result.rows as { name, title, retries, goodput, finished, recoveriesS, runsDown }, index (name)}
    {const baseY = $derived(top + (index + 1) * rowPx - 14)}
    {const labelY = $derived(baseY - (narrow ? 54 : 24))}
    {const answered = $derived(finished.map((perS, at) => Math.max(perS, goodput.high[at]!)))}
    {const recoveriesMs = $derived(recoveriesS.flatMap((s) => (s === null ? [] : result.untilMs + s * 1000)))}
    <Plot {x} y={linearScale([0, result.capacityPerS], [baseY, baseY - 44])}>
      <Area class="hatched" points={pointsOf(answered)} over={pointsOf(goodput.high)} />
      <Area class="served" points={pointsOf(goodput.high)} opacity={0.35} />
      <Area class="served" points={pointsOf(goodput.low)} />
    </Plot>
    <path class="axis" d="M{left},{baseY}H{right}" />
    <path class="line" d={recoveriesMs.map((atMs) => `M${x(atMs)},${baseY + 3}v5`).join('')} />
    {const text = $derived(retries ? plural(retries, 'retry', 'retries') : 'no retries')}
    {const tone = $derived(retries ? 'retry' : 'muted')}
    {#if narrow}
      <Caption y={labelY} {title} {text} {tone} />
    {:else}
      <text class="strong" y={labelY}>{title}</text>
      <text class={tone} y={labelY + 16}>{text}</text>
    {/if}
    <text class={['strong', recoveriesS.includes(null) && 'failed']} {...verdictAt} y={labelY + (narrow ? 0 : 8)}>
      {verdict(recoveriesS, runsDown)}
    </text>
  {/each}
</Canvas>
