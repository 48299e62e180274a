<script lang="ts">
  import { meanRatio } from '#sims/math/error-profile.ts';
  import Area from '#charts/Area.svelte';
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import Mark from '#charts/Mark.svelte';
  import type { Point } from '#charts/paths.ts';
  import Playhead from '#charts/Playhead.svelte';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, mostOfRuns, pixelTimeMs } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { roundDuration } from '#quantities/rounding.ts';
  import { formatCompact, formatDuration, formatNumber, formatPercent } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';
  import Purse from './Purse.svelte';

  const { params, result, timeMs, readoutMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  const LEFT = 50;
  const PIN_PX = 72;

  const right = $derived(width - 8);
  const windowTop = $derived(isNarrow(width) ? 114 : 92);
  const isSteady = $derived(params.burn > 0 && params.events.length === 0);
  const rail = $derived(windowTop + (isSteady ? 0 : PIN_PX + 32));
  const top = $derived(rail + 30);
  const bottom = $derived(top + (isNarrow(width) ? 140 : 170));
  const most = mostOfRuns(() => [result, peer?.result]);
  const x = $derived(linearScale([0, most((run) => run.shownMs)], [LEFT, right]));
  const overspentPercent = $derived(most((run) => -run.lowest.percent));
  const floor = $derived(clamp(-50 * Math.ceil(overspentPercent / 50), -100, 0));
  const y = $derived(linearScale([floor, 100], [bottom, top]).clamp(true));
  const curve = (side: typeof Math.max): Point[] => result.left.map(({ atMs, percent }) => [atMs, side(0, percent)]);

  const nowMs = $derived(pixelTimeMs(x, timeMs, readoutMs));
  const spentPercentAt = (ms: number): number => (100 * meanRatio(result.profile, ms, params.period)) / result.allowed;

  // Height goes as the square root of cost, so that a deploy and an outage both have room.
  const pins = $derived.by(() => {
    const placed = params.events.map((event, index) => {
      const cost = result.costPercents[index]!;
      return { event, cost, x: x(event.at), y: rail - PIN_PX * Math.sqrt(Math.min(1, cost / 100)) };
    });
    return placed.map((pin) => ({
      ...pin,
      isLabelled: !placed.some((other, index) => {
        const isAhead = other.y < pin.y || (other.y === pin.y && index < placed.indexOf(pin));
        return isAhead && Math.abs(other.x - pin.x) < 38 && pin.y - other.y < 26;
      }),
    }));
  });
  const dearest = $derived(pins.toSorted((a, b) => b.cost - a.cost)[0]);
  const returnsMs = $derived(dearest ? dearest.event.at + dearest.event.length + params.period : Infinity);

  function move(index: number, atMs: number, lengthMs: number): void {
    const length = Math.min(roundDuration(lengthMs), params.period);
    const gridMs = params.period / 120;
    const at = clamp(Math.round(atMs / gridMs) * gridMs, 0, result.shownMs - length);
    set({ events: params.events.with(index, { ...params.events[index]!, at: Math.round(at), length }) });
  }

  function drag(index: number, atX: number, atY: number): void {
    const { event, cost, y: pinY } = pins[index]!;
    const wanted = 100 * clamp((rail - atY) / PIN_PX, 0.05, 1) ** 2;
    const keepsLength = cost === 0 || Math.abs(Math.max(atY, rail - PIN_PX) - pinY) < 6;
    move(index, x.invert(atX), keepsLength ? event.length : (event.length * wanted) / cost);
  }
</script>

<Canvas {width} height={bottom + 22} label="What is left of the error budget, above the events that spend it">
  <Purse spentPercent={spentPercentAt(readoutMs)} allowedBad={result.allowedBad} {width} />
  <Plot {x} y={[bottom, windowTop]}>
    <Band from={nowMs - params.period} until={nowMs} label="the last {formatDuration(params.period)}" />
    <Plot {y}>
      <YAxis
        ticks={[100, 50, 0, -50, -100].filter((percent) => percent >= floor)}
        format={formatPercent}
        label="left"
      />
      <Area class="served soft" points={curve(Math.max)} />
      <Line class="served" points={curve(Math.max)} />
      {#if result.overspent[0]}
        {const { fromMs } = $derived(result.overspent[0])}
        {const words = $derived(isSteady ? `gone in ${formatDuration(fromMs)}` : 'releases stop')}
        <Area class="failed" opacity={0.3} points={curve(Math.min)} />
        <Line
          class="failed thick"
          points={result.overspent.flatMap((span) => [[span.fromMs, 0], [span.untilMs, 0], null])}
        />
        <Label class="failed strong halo" text={words} x={x(fromMs) + 6} y={y(0) - 7} />
      {/if}
    </Plot>
    <XAxis time />
    {#if !isSteady}
      <text class="muted" y={rail - PIN_PX / 2}>cost</text>
      <path class="axis" d="M{LEFT},{rail}H{right}" />
    {/if}
    {#if dearest && returnsMs <= result.shownMs}
      <path class="leader dashed" d="M{dearest.x},{rail}v12H{x(returnsMs)}V{bottom}" />
      <Label class="muted halo" text="back after {formatDuration(params.period)}" x={x(returnsMs) + 5} y={rail + 22} />
    {/if}
    <Playhead {timeMs} {seek} />
  </Plot>
  <circle cx={x(nowMs)} cy={y(100 - spentPercentAt(nowMs))} r="4" pointer-events="none" />
  {#each pins as pin, index (index)}
    {const { at, length, errors, kind } = $derived(pin.event)}
    {const isCounted = $derived(at <= readoutMs && readoutMs < at + length + params.period)}
    <path class={['line', isCounted ? 'failed' : 'muted']} d="M{pin.x},{pin.y}V{rail}H{x(at + length)}" />
    {#if pin.isLabelled}
      {const cost = $derived(formatCompact(Number(pin.cost.toPrecision(2))))}
      <Label class="halo" text="{cost}%" x={pin.x} y={pin.y - 14} anchor="middle" />
    {/if}
    <Handle
      x={pin.x}
      y={pin.y}
      label="Event {index + 1}, {kind}: left and right for its start, up and down for its length"
      value={at}
      valueText="after {formatDuration(at)}, {formatNumber(errors)}% fail for {formatDuration(length)}"
      min={0}
      max={result.shownMs}
      direction="both"
      ondrag={(atX, atY) => drag(index, atX, atY)}
      onstep={(steps, direction) =>
        direction === 'x'
          ? move(index, at + (steps * params.period) / 30, length)
          : move(index, at, length * 1.25 ** steps)}
    >
      <g class={isCounted ? 'failed' : 'muted'}>
        <rect class="knob" x="-9" y="-9" width="18" height="18" rx={kind === 'deploy' ? 2 : 9} />
      </g>
      {#if kind === 'incident'}<Mark kind="failed" x={0} y={0} radius={4} />{/if}
    </Handle>
  {/each}
</Canvas>
