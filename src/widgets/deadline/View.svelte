<script lang="ts">
  // A waterfall. A thick bar is a service's own work, a thin one its wait on the next, and a dashed line its allowance.
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import Mark from '#charts/Mark.svelte';
  import { linearScale } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import { formatDuration } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import { HOPS } from './hops.ts';
  import type { Result } from './model.ts';

  const { params, result, timeMs, width, peer, set }: ViewProps<Params, Result> = $props();

  const narrow = $derived(isNarrow(width));
  const rowPx = $derived(narrow ? 66 : 54);
  const rowY = (row: number): number => (narrow ? 52 : 44) + row * rowPx;
  const bottom = $derived(rowY(4) + 26);
  const spanMs = $derived(Math.max(result.shownMs, peer?.result.shownMs ?? 0));
  const x = $derived(linearScale([0, spanMs], [narrow ? 4 : 196, width - 14]));
  const stepMs = $derived(10 ** Math.floor(Math.log10(params.patience / 10)));
  const leavesX = $derived(x(params.patience));
  const { customer } = $derived(result);

  /** The part of a stretch of time that has happened so far. */
  function bar(fromMs: number, untilMs: number, y: number, height: number): string {
    const endMs = Math.min(untilMs, timeMs);
    return endMs > fromMs ? `M${x(fromMs)},${y - height / 2}v${height}H${x(endMs)}v${-height}z` : '';
  }
</script>

<Canvas {width} height={bottom + 46} label="One click passing down through four services, with the time each is given">
  <rect class="band" x={leavesX} y="20" width={x(spanMs) - leavesX} height={bottom - 20} />
  <Label class="strong" text="the browser stops waiting" x={leavesX} y={13} anchor="middle" />
  <path class="line thin" d="M{leavesX},20V{bottom}" />

  <text class="strong" y={rowY(0) + (narrow ? -14 : 4)}>Browser</text>
  <path class="waiting" d={bar(0, customer.untilMs, rowY(0), 4)} />
  {#if timeMs >= customer.untilMs}
    {const served = $derived(customer.outcome === 'ok')}
    <Mark kind={served ? 'served' : 'failed'} x={x(customer.untilMs)} y={rowY(0)} radius={7} />
    <text class={['strong halo', served ? 'served' : 'failed']} x={x(customer.untilMs) + 12} y={rowY(0) + 4}>
      {served ? 'order placed' : 'error page'}
    </text>
  {/if}

  {#each result.hops as { name, reached }, index (name)}
    {const y = $derived(rowY(index + 1))}
    {const [nameY, headerY] = $derived(narrow ? [y - 32, y - 17] : [y - 3, y + 13])}
    <text class="halo" y={nameY}>
      <tspan class="strong">{HOPS[name]}</tspan>{#if reached && timeMs >= reached.call.fromMs}<tspan dx="6">
          has {formatDuration(reached.call.deadlineMs - reached.call.fromMs)}
        </tspan>{/if}
    </text>
    {#if !reached}
      <text class="muted" y={headerY}>never called</text>
    {:else if timeMs >= reached.call.fromMs}
      {const { call, workUntilMs, wastedMs, header } = $derived(reached)}
      {const goneMs = $derived(clamp(call.abandonedAtMs, workUntilMs, call.untilMs))}
      {const plannedMs = $derived(call.fromMs + params[name])}
      <text class="muted code halo" y={headerY}>grpc-timeout: {header}</text>
      <path class="axis" d="M{x(call.fromMs)},{y - (narrow ? 12 : rowPx - (index ? 10 : 0))}V{y}" />
      <path
        class="line thin dashed muted"
        d="M{x(Math.min(timeMs, workUntilMs, call.deadlineMs))},{y}H{x(Math.min(spanMs, call.deadlineMs))}"
      />
      {#if call.deadlineMs <= spanMs}<path class="line muted" d="M{x(call.deadlineMs)},{y - 7}v14" />{/if}
      <path class="waiting" d={bar(call.fromMs, workUntilMs - wastedMs, y, 20) + bar(workUntilMs, goneMs, y, 4)} />
      <path class="hatched" d={bar(workUntilMs - wastedMs, workUntilMs, y, 20)} />
      <path class="line thin late" d={bar(workUntilMs - wastedMs, workUntilMs, y, 20)} />
      <path class="late" d={bar(goneMs, call.untilMs, y, 4)} />
      <Handle
        x={x(Math.min(spanMs, plannedMs))}
        {y}
        label="{HOPS[name]}: its own work"
        value={params[name]}
        valueText={formatDuration(params[name])}
        min={1}
        max={spanMs}
        ondrag={(toX) =>
          set({
            [name]:
              stepMs * Math.max(1, Math.round((Math.min(2 * params.patience, x.invert(toX)) - call.fromMs) / stepMs)),
          })}
        onstep={(steps) => set({ [name]: Math.max(stepMs, params[name] + steps * stepMs) })}
      />
    {/if}
  {/each}

  <XAxis scale={x} y={bottom} time />
  <Key kind="waiting" x={x(0)} y={bottom + 40} text="still wanted" />
  <Key kind="late" x={x(0) + 110} y={bottom + 40} text="for nobody" />
  {#if !narrow}<text class="muted" x={x(0) + 214} y={bottom + 40}>dashes: time allowed</text>{/if}
</Canvas>
