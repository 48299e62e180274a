<script lang="ts">
  import { DRILL_MS } from '#sims/scenarios/drill.ts';
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow, spread } from '#charts/layout.ts';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, rangeOf } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { DrillParams } from './params.ts';
  import type { Drill } from './model.ts';
  import { secondsBy } from './past.ts';
  import Scene from './Scene.svelte';
  import Spending from './Spending.svelte';
  import Strip from './Strip.svelte';

  // Nothing here moves by more than a few pixels a second, so it all follows the readout.
  const { result, readoutMs, width }: Pick<ViewProps<DrillParams, Drill>, 'result' | 'readoutMs' | 'width'> = $props();

  const LEFT = 34;
  const narrow = $derived(isNarrow(width));
  const { shift, debrief } = $derived(result);
  const seconds = $derived(secondsBy(readoutMs));
  const x = $derived(linearScale([0, DRILL_MS], [LEFT, width - 2]).clamp(true));
  // The scales are fixed, because one that fitted the whole run would give away what is coming.
  const customers = $derived(linearScale([0, 100], narrow ? [170, 113] : [216, 107]).clamp(true));
  const attempts = $derived(linearScale([0, 300], narrow ? [250, 215] : [330, 251]).clamp(true));
  const budget = $derived(linearScale([0, 16], narrow ? [326, 279] : [446, 365]));
  const plots = $derived([customers, attempts, budget]);
  const laneY = $derived(budget(0) + 34);

  const decided = $derived(shift.rollouts.filter(({ at }) => at <= readoutMs && at < DRILL_MS));
  const landingXs = $derived(decided.map(({ landsMs }) => x(landsMs)));
  const badgeXs = $derived(spread(landingXs, 17, LEFT, width - 9));
  const rule = (ms: number): string => plots.map((y) => `M${x(ms)},${rangeOf(y).join('V')}`).join('');
</script>

<Canvas {width} height={laneY + 11} label="The shop’s dashboards, up to the present moment">
  <Scene {shift} {seconds} {width} />
  {#each plots as y, index (index)}<Plot {x} {y}><Band from={readoutMs} until={DRILL_MS} /></Plot>{/each}
  <Plot {x} y={customers}>
    {const layers = $derived([
      { kind: 'served' as const, name: 'in time', perS: shift.served },
      { kind: 'failed' as const, name: 'failed', perS: shift.failed },
      { kind: 'refused' as const, name: 'refused', perS: shift.refused },
      { kind: 'late' as const, name: narrow ? 'late' : 'too late', perS: shift.late },
    ])}
    <Strip title="Customers" {layers} {seconds} {narrow} />
  </Plot>
  <Plot {x} y={attempts}>
    {const layers = $derived([
      { kind: 'waiting' as const, name: 'first tries', perS: shift.firstAttempts },
      { kind: 'retry' as const, name: 'retries', perS: shift.retries },
    ])}
    <Strip title="Attempts at the backend" {layers} {seconds} {narrow} />
  </Plot>
  <Plot {x} y={budget}>
    <Spending spent={shift.spent} debrief={readoutMs >= DRILL_MS ? debrief : null} {seconds} />
    <XAxis time />
  </Plot>

  {#if shift.releasedAtMs <= readoutMs}
    <path class="leader dashed" d={rule(shift.releasedAtMs)} />
    <Label class="muted" text="release" x={x(shift.releasedAtMs) + 4} y={laneY + 4} anchor="end" />
  {/if}
  {#if shift.pagedAtMs !== null && shift.pagedAtMs <= readoutMs}
    <path class="line thin" d={rule(shift.pagedAtMs)} />
    <Label class="strong halo" text="page" x={x(shift.pagedAtMs) + 4} y={rangeOf(budget)[1] + 13} />
  {/if}
  {#each decided as { startsMs, landsMs }, index (index)}
    <path class="line thick muted" d="M{x(startsMs)},{laneY}H{x(landsMs)}" />
    <path class="line thin dashed" d={rule(landsMs)} />
  {/each}
  {#each decided as { landsMs }, index (index)}
    {const landed = $derived(landsMs <= readoutMs)}
    <circle class={landed ? 'ink' : 'box'} cx={badgeXs[index]} cy={laneY} r="8" />
    <text class={['strong', { inverse: landed }]} x={badgeXs[index]} y={laneY + 4} text-anchor="middle">
      {index + 1}
    </text>
  {/each}
</Canvas>
