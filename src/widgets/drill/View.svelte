<script lang="ts">
  import { DRILL_MS } from '#sims/scenarios/drill.ts';
  import Canvas from '#charts/Canvas.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow, spread } from '#charts/layout.ts';
  import { linearScale, rangeOf } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { DrillParams } from './params.ts';
  import type { Drill } from './model.ts';
  import { secondsBy } from './past.ts';
  import Scene from './Scene.svelte';
  import Spending from './Spending.svelte';
  import Strip from './Strip.svelte';

  const { result, timeMs, width }: Pick<ViewProps<DrillParams, Drill>, 'result' | 'timeMs' | 'width'> = $props();

  const narrow = $derived(isNarrow(width));
  const { shift, debrief } = $derived(result);
  const seconds = $derived(secondsBy(timeMs));
  const x = $derived(linearScale([0, DRILL_MS], [34, width - 2]));
  /** Where each part of the picture ends. */
  const ends = $derived(
    narrow
      ? { scene: 74, customers: 170, attempts: 250, budget: 326 }
      : { scene: 84, customers: 216, attempts: 330, budget: 446 },
  );
  const gap = $derived(narrow ? 6 : 12);
  const laneY = $derived(ends.budget + 34);

  const decided = $derived(shift.rollouts.filter(({ at }) => at <= timeMs && at < DRILL_MS));
  const within = (ms: number): number => x(Math.min(ms, DRILL_MS));
  const badgeXs = $derived(
    spread(
      decided.map(({ landsMs }) => within(landsMs)),
      17,
      rangeOf(x)[0],
      width - 9,
    ),
  );
  const pagedX = $derived(shift.pagedAtMs !== null && shift.pagedAtMs <= timeMs ? x(shift.pagedAtMs) : null);
  const plots = $derived([
    [ends.scene + (narrow ? 39 : 23), ends.customers],
    [ends.customers + gap + (narrow ? 39 : 23), ends.attempts],
    [ends.attempts + gap + 23, ends.budget],
  ] as const);
  const rule = (atX: number): string => plots.map(([top, bottom]) => `M${atX},${top}V${bottom}`).join('');
</script>

<Canvas {width} height={laneY + 11} label="The shop’s dashboards, up to the present moment">
  <Scene {shift} {seconds} {width} top={0} />
  {#each plots as [top, bottom], index (index)}
    <rect class="band" x={x(timeMs)} y={top} width={rangeOf(x)[1] - x(timeMs)} height={bottom - top} />
  {/each}
  <Strip
    title="Customers"
    layers={[
      { kind: 'served', name: 'in time', perS: shift.served, fill: '' },
      { kind: 'failed', name: 'failed', perS: shift.failed, fill: '' },
      { kind: 'refused', name: 'refused', perS: shift.refused, fill: '' },
      { kind: 'late', name: narrow ? 'late' : 'too late', perS: shift.late, fill: 'hatched' },
    ]}
    mostPerS={100}
    {seconds}
    {x}
    top={ends.scene}
    bottom={ends.customers}
    {narrow}
  />
  <Strip
    title="Attempts at the backend"
    layers={[
      { kind: 'waiting', name: 'first tries', perS: shift.firstAttempts, fill: '' },
      { kind: 'retry', name: 'retries', perS: shift.retries, fill: '' },
    ]}
    mostPerS={300}
    {seconds}
    {x}
    top={ends.customers + gap}
    bottom={ends.attempts}
    {narrow}
  />
  <Spending
    spent={shift.spent}
    debrief={timeMs >= DRILL_MS ? debrief : null}
    {seconds}
    {x}
    top={ends.attempts + gap}
    bottom={ends.budget}
  />
  <XAxis scale={x} y={ends.budget} time />

  {#if shift.releasedAtMs <= timeMs}
    <path class="leader dashed" d={rule(x(shift.releasedAtMs))} />
    <Label class="muted" text="release" x={x(shift.releasedAtMs) + 4} y={laneY + 4} anchor="end" />
  {/if}
  {#if pagedX !== null}
    <path class="line thin" d={rule(pagedX)} />
    <Label class="strong halo" text="page" x={pagedX + 4} y={plots[2][0] + 13} />
  {/if}
  {#each decided as { startsMs, landsMs }, index (index)}
    <path class="line thick muted" d="M{within(startsMs)},{laneY}H{within(landsMs)}" />
    <path class="line thin dashed" d={rule(within(landsMs))} />
  {/each}
  {#each decided as { landsMs }, index (index)}
    {const landed = $derived(landsMs <= timeMs)}
    <circle class={landed ? 'ink' : 'box'} cx={badgeXs[index]} cy={laneY} r="8" />
    <text class={['strong', { inverse: landed }]} x={badgeXs[index]} y={laneY + 4} text-anchor="middle">
      {index + 1}
    </text>
  {/each}
</Canvas>
