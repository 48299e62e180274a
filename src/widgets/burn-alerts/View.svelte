<script lang="ts">
  import { allowedFraction } from '#sims/math/decimal.ts';
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import Playhead from '#charts/old/Playhead.svelte';
  import { linearScale, logScale } from '#charts/scale.ts';
  import { roundTicks } from '#charts/ticks.ts';
  import Tap from '#charts/Tap.svelte';
  import XAxis from '#charts/old/XAxis.svelte';
  import YAxis from '#charts/old/YAxis.svelte';
  import { roundDuration, roundNumber } from '#quantities/rounding.ts';
  import { formatDuration, formatNumber } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Condition from './Condition.svelte';
  import type { Params } from './params.ts';
  import { gaugesOf, holdsAt, percentText } from './gauges.ts';
  import Lane from './Lane.svelte';
  import type { Result, Rule } from './model.ts';

  const { params, result, timeMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  const NAMES = { threshold: 'Old rule', fast: 'Fast', slow: 'Slow', ticket: 'Ticket' };
  const LEFT = 50;
  const TOP = 50;
  const BOTTOM = 154;
  const GAUGES_TOP = 170;
  const GAUGE_PX = 68;
  const BAR_TOP = 320;
  const LANES_TOP = 392;
  const LANE_PX = 38;

  // The axis follows the incident, so it must stand still while the incident is dragged along it.
  let heldMs = $state<number>();

  const narrow = $derived(isNarrow(width));
  const right = $derived(width - 8);
  const rule = $derived(result.watched);
  const lanes = $derived(params.lanes === 'all' ? Object.values(result.rules) : []);
  const height = $derived(lanes.length > 0 ? LANES_TOP + lanes.length * LANE_PX : BAR_TOP + 44);
  const isFiring = $derived(rule.firing.some(holdsAt(timeMs)));

  const shownMs = $derived(heldMs ?? Math.max(result.shownMs, peer?.result.shownMs ?? 0));
  const x = $derived(linearScale([0, shownMs], [narrow ? 108 : 200, right]));
  const xInside = (ms: number): number => clamp(x(ms), LEFT, right);
  const floorPercent = $derived.by(() => {
    const allowedPercent = 100 * allowedFraction(Math.max(params.slo, peer?.params.slo ?? 0));
    return Number(`1e${Math.min(-2, Math.floor(Math.log10(allowedPercent / 3)))}`);
  });
  const y = $derived(logScale([floorPercent, 100], [BOTTOM, TOP]));
  const yOfRatio = (ratio: number): number => y(Math.min(1, ratio) * 100);

  const outline = $derived(
    result.profile.map(({ ratio, untilMs }) => `V${yOfRatio(ratio)}H${xInside(untilMs)}`).join(''),
  );
  const gauges = $derived(gaugesOf(rule, result.profile, params.hold, shownMs));
  const windowsMs = $derived(rule.pair ? [rule.pair.longMs, rule.pair.shortMs].slice(0, gauges.length) : []);

  // The first firing and the last clearing, each hung from the condition that decides it.
  const edges = $derived(
    (['fromMs', 'untilMs'] as const).flatMap((edge, clears) => {
      const ms = rule.firing.at(-clears)?.[edge] ?? Infinity;
      const row = gauges.findIndex(({ spans }) => spans.some((span) => span[edge] === ms));
      return Math.abs(ms) <= shownMs ? [{ clears, atX: x(ms), atY: GAUGES_TOP + row * GAUGE_PX + 28 }] : [];
    }),
  );
  const reasons = $derived(gauges.length > 1 ? ['fires: both are over', 'clears: one is under'] : ['fires', 'clears']);

  function describe({ pair }: Rule): string {
    if (!pair) return `above ${formatNumber(params.above)}% for ${formatDuration(params.hold)}`;
    const short = params.short ? ` and ${formatDuration(pair.shortMs)}` : '';
    return `${formatNumber(pair.factor, 4)}× over ${formatDuration(pair.longMs)}${short}`;
  }

  function reshape(atX: number, atY: number): void {
    heldMs = shownMs;
    set({
      length: roundDuration(x.invert(clamp(atX, x(0) + 1, right))),
      errors: roundNumber(y.invert(Math.min(atY, BOTTOM))),
    });
  }

  function nudge(steps: number, direction: 'x' | 'y'): void {
    const factor = 1.25 ** steps;
    if (direction === 'x') set({ length: roundDuration(params.length * factor) });
    else set({ errors: roundNumber(Math.max(floorPercent, params.errors) * factor) });
  }
</script>

<Canvas {width} {height} label="An incident’s errors, the windows that slide over them, and when each alert fires">
  <YAxis
    scale={y}
    left={LEFT}
    {right}
    ticks={roundTicks(y, 0).filter((percent) => percent >= 0.001 && (floorPercent > 1e-6 || percent === 100))}
    format={(percent) => `${formatNumber(percent)}%`}
  />
  <text class="muted" y={TOP - 14}>failing</text>
  <path class="failed" opacity="0.3" d="M{LEFT},{BOTTOM}{outline}V{BOTTOM}z" />
  <path class="failed line" d="M{LEFT},{yOfRatio(result.profile[0]!.ratio)}{outline}" />
  {#each windowsMs as windowMs, index (index)}
    {const from = $derived(Math.min(xInside(timeMs - windowMs), x(timeMs) - 3))}
    {const top = $derived(19 + 21 * index)}
    {const frame = $derived(`M${from},${BOTTOM}V${top}H${x(timeMs)}V${BOTTOM}`)}
    <path d={frame} opacity={index ? 0.12 : 0.05} />
    <!-- A window that reaches back past the axis is left open. -->
    <path class="line thin" d={from > LEFT ? frame : `M${from + 6},${top - 4}l-6,4 6,4`} />
    <path class="line thick" d="M{from},{top}H{x(timeMs)}" />
    <Label
      class="strong halo"
      text="{index ? 'short' : 'long'}{narrow ? '' : ' window'}: {formatDuration(windowMs)}"
      x={Math.max(x(timeMs) - 4, 134)}
      y={top - 6}
      anchor="end"
    />
  {/each}

  <path class={isFiring ? 'line thick' : 'leader dashed'} d="M9,{GAUGES_TOP + 28}V{BAR_TOP}" />
  {#each gauges as gauge, index (index)}
    <Condition {gauge} {x} top={GAUGES_TOP + index * GAUGE_PX} {timeMs} {narrow} />
  {/each}
  <text class="muted" x="22" y={GAUGES_TOP + GAUGE_PX + 32}>{gauges.length > 1 ? '' : 'No short window'}</text>
  <rect class={isFiring ? '' : 'box muted'} x="1" y={BAR_TOP - 8} width="72" height="34" rx="9" />
  <text class={['large', isFiring ? 'strong inverse' : 'muted']} x="37" y={BAR_TOP + 14} text-anchor="middle">
    {isFiring ? (rule.name === 'ticket' ? 'Ticket' : 'Page') : 'Quiet'}
  </text>
  <Playhead scale={x} {timeMs} top={rule.pair ? 19 : TOP - 10} bottom={BAR_TOP + 18} {seek} />
  <g pointer-events="none">
    {#each edges as { clears, atX, atY } (clears)}
      <path class="line thin" opacity="0.55" d="M{atX},{atY}V{BAR_TOP}" />
      <circle class="box" cx={atX} cy={atY} r="4" />
      <Label
        class="halo strong"
        text={narrow ? reasons[clears]!.split(':')[0]! : reasons[clears]!}
        x={atX + 8}
        y={atY + (clears ? -8 : 18)}
      />
    {/each}
    <Lane {rule} {x} y={BAR_TOP} height={18} />
    <XAxis scale={x} y={BAR_TOP + 18} time />
    <circle class="knob" cx={x(timeMs)} cy={BAR_TOP + 18} r="5" />
  </g>

  <text class="muted" y={LANES_TOP - 8}>{lanes.length > 0 ? 'Press an alert to look inside it' : ''}</text>
  {#each lanes as lane, index (lane.name)}
    {const top = $derived(LANES_TOP + index * LANE_PX)}
    <rect class={lane === rule ? 'leader' : 'reach'} x="0.5" y={top} width={width - 1} height={LANE_PX - 1} rx="6" />
    <text class="strong" x="8" y={top + (narrow ? 23 : 15)}>{NAMES[lane.name]}</text>
    <text class="muted" x="8" y={top + 30}>{narrow ? '' : describe(lane)}</text>
    <Lane rule={lane} {x} y={top + 22} height={8} />
    <Tap
      x={0}
      y={top}
      {width}
      height={LANE_PX}
      label="Look inside: {NAMES[lane.name]}"
      pressed={lane === rule}
      ontap={() => set({ watch: lane.name })}
    />
  {/each}

  <Label
    class="failed strong halo"
    text={narrow || params.repeats > 1
      ? ''
      : `${percentText(params.errors / 100)} fail for ${formatDuration(params.length)}`}
    x={xInside(params.length) + 16}
    y={Math.min(y(params.errors) + 8, BOTTOM - 6)}
  />
  <g onlostpointercapture={() => (heldMs = undefined)}>
    <Handle
      x={xInside(params.length)}
      y={y(params.errors)}
      label="The incident: up and down for its errors, left and right for its length"
      value={params.errors}
      valueText="{formatNumber(params.errors)}% for {formatDuration(params.length)}"
      min={0}
      max={100}
      direction="both"
      ondrag={reshape}
      onstep={nudge}
    >
      <circle class="knob failed" r="10" />
      <path class="failed line thin" d="M-6,0H6M0,-6V6M-4,-2l-2,2 2,2M4,-2l2,2 -2,2M-2,-4l2,-2 2,2M-2,4l2,2 2,-2" />
    </Handle>
  </g>
</Canvas>
