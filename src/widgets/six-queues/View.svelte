<script lang="ts">
  // A row for each queue: goodput over the run, and a mark at the moment when each run recovered.
  import Canvas from '#charts/Canvas.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { acrossRange, areaPath } from '#charts/paths.ts';
  import { linearScale, rangeOf } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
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

  /** Between two series of rates, above a row's baseline. The row is 44 px high at capacity. */
  function between(low: number[], high: number[], baseY: number): string {
    const y = (perS = 0): number => baseY - (44 * Math.min(1.15 * result.capacityPerS, perS)) / result.capacityPerS;
    const floor = acrossRange(low, rangeOf(x));
    return areaPath(acrossRange(high, rangeOf(x)).map(([at, perS], index) => [at, y(floor[index]?.[1]), y(perS)]));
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
  <rect class="band" x={x(result.fromMs)} y={top} width={x(result.untilMs) - x(result.fromMs)} height={bottom - top} />
  <Label class="muted" text="burst" x={x((result.fromMs + result.untilMs) / 2)} y={top - 7} anchor="middle" />
  <text class="muted" x={narrow ? width : right + 14} y={top - 7} text-anchor={narrow ? 'end' : 'start'}>
    recovers ({plural(result.rows[0]!.recoveriesS.length, 'run')})
  </text>
  {#each result.rows as { name, title, retries, goodput, finished, recoveriesS, runsDown }, index (name)}
    {const baseY = $derived(top + (index + 1) * rowPx - 14)}
    {const labelY = $derived(baseY - (narrow ? 54 : 24))}
    <path
      class="hatched"
      d={between(
        goodput.high,
        finished.map((perS, at) => Math.max(perS, goodput.high[at]!)),
        baseY,
      )}
    />
    <path class="served" d={between([], goodput.high, baseY)} opacity="0.35" />
    <path class="served" d={between([], goodput.low, baseY)} />
    <path class="axis" d="M{left},{baseY}H{right}" />
    <path
      class="line"
      d={recoveriesS
        .map((seconds) => (seconds === null ? '' : `M${x(result.untilMs + seconds * 1000)},${baseY + 3}v5`))
        .join('')}
    />
    <text y={labelY}>
      <tspan class="strong">{title}</tspan><tspan
        class={retries ? 'retry' : 'muted'}
        x={narrow ? undefined : 0}
        dx={narrow ? 6 : 0}
        dy={narrow ? 0 : 16}
      >
        {retries ? plural(retries, 'retry', 'retries') : 'no retries'}
      </tspan>
    </text>
    <text
      class={['strong', recoveriesS.includes(null) && 'late']}
      x={narrow ? width : right + 14}
      y={labelY + (narrow ? 0 : 8)}
      text-anchor={narrow ? 'end' : 'start'}
    >
      {verdict(recoveriesS, runsDown)}
    </text>
  {/each}
  <XAxis scale={x} y={bottom} time />
</Canvas>
