<script lang="ts">
  // A waterfall. A thick bar is a service's own work, a thin one its wait on the next, and a dashed line its allowance.
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Caption from '#charts/Caption.svelte';
  import Handle from '#charts/Handle.svelte';
  import Key from '#charts/Key.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import Mark from '#charts/Mark.svelte';
  import { boxPath } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import Rule from '#charts/Rule.svelte';
  import { linearScale, pixelTimeMs } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import { formatDuration } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import { HOPS } from './hops.ts';
  import type { Result } from './model.ts';

  const { params, result, timeMs, readoutMs, width, peer, set }: ViewProps<Params, Result> = $props();

  const narrow = $derived(isNarrow(width));
  const rowPx = $derived(narrow ? 66 : 54);
  const rowY = (row: number): number => (narrow ? 52 : 44) + row * rowPx;
  const bottom = $derived(rowY(4) + 26);
  const spanMs = $derived(Math.max(result.shownMs, peer?.result.shownMs ?? 0));
  const x = $derived(linearScale([0, spanMs], [narrow ? 4 : 196, width - 14]));
  const stepMs = $derived(10 ** Math.floor(Math.log10(params.patience / 10)));
  const drawnMs = $derived(pixelTimeMs(x, timeMs, readoutMs));
  const { customer } = $derived(result);

  /** What has happened of a stretch of time by `nowMs`. */
  const bar = (fromMs: number, untilMs: number, nowMs: number, y: number, height: number): string =>
    boxPath(x(fromMs), x(Math.min(untilMs, nowMs)), y - height / 2, y + height / 2);
  const workMsTo = (toX: number, fromMs: number): number =>
    stepMs * Math.max(1, Math.round((Math.min(2 * params.patience, x.invert(toX)) - fromMs) / stepMs));
</script>

<Canvas {width} height={bottom + 46} label="One click passing down through four services, with the time each is given">
  <Plot {x} y={[bottom, 20]}>
    <Band from={params.patience} until={spanMs} />
    <Rule x={params.patience} class="thin" tone="strong" label="the browser stops waiting" />
    <XAxis time />
  </Plot>

  <text class="strong" y={rowY(0) + (narrow ? -14 : 4)}>Browser</text>
  <path class="waiting" d={bar(0, customer.untilMs, drawnMs, rowY(0), 4)} />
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
    {const isCalled = $derived(reached && timeMs >= reached.call.fromMs)}
    {const text = $derived(isCalled ? `has ${formatDuration(reached!.call.deadlineMs - reached!.call.fromMs)}` : '')}
    <g class="halo"><Caption y={nameY} title={HOPS[name]} {text} tone="ink" /></g>
    {#if !reached}
      <text class="muted" y={headerY}>never called</text>
    {:else if isCalled}
      {const { call, workUntilMs, wastedMs, header } = $derived(reached)}
      {const goneMs = $derived(clamp(call.abandonedAtMs, workUntilMs, call.untilMs))}
      {const nowMs = $derived(Math.min(drawnMs, Math.max(workUntilMs, call.untilMs)))}
      {const wasted = $derived(bar(workUntilMs - wastedMs, workUntilMs, nowMs, y, 20))}
      {const allowedX = $derived(x(Math.min(spanMs, call.deadlineMs)))}
      <text class="muted code halo" y={headerY}>grpc-timeout: {header}</text>
      <path class="axis" d="M{x(call.fromMs)},{y - (narrow ? 12 : rowPx - (index ? 10 : 0))}V{y}" />
      <path class="line thin dashed muted" d="M{Math.min(allowedX, x(Math.min(nowMs, workUntilMs)))},{y}H{allowedX}" />
      {#if call.deadlineMs <= spanMs}<path class="line muted" d="M{allowedX},{y - 7}v14" />{/if}
      <path
        class="waiting"
        d={bar(call.fromMs, workUntilMs - wastedMs, nowMs, y, 20) + bar(workUntilMs, goneMs, nowMs, y, 4)}
      />
      <path class="hatched" d={wasted} />
      <path class="line thin late" d={wasted} />
      <path class="late" d={bar(goneMs, call.untilMs, nowMs, y, 4)} />
      <Handle
        x={x(Math.min(spanMs, call.fromMs + params[name]))}
        {y}
        label="{HOPS[name]}: its own work"
        value={params[name]}
        valueText={formatDuration(params[name])}
        min={1}
        max={spanMs}
        ondrag={(toX) => set({ [name]: workMsTo(toX, call.fromMs) })}
        onstep={(steps) => set({ [name]: Math.max(stepMs, params[name] + steps * stepMs) })}
      />
    {/if}
  {/each}

  <Key kind="waiting" x={x(0)} y={bottom + 40} text="still wanted" />
  <Key kind="late" x={x(0) + 110} y={bottom + 40} text="for nobody" />
  {#if !narrow}<text class="muted" x={x(0) + 214} y={bottom + 40}>dashes: time allowed</text>{/if}
</Canvas>
