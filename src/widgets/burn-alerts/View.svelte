<script lang="ts">
  import { allowedFraction } from '#sims/math/decimal.ts';
  import Area from '#charts/Area.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import { heldUnderDrag } from '#charts/held.svelte.ts';
  import Label from '#charts/Label.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import Line from '#charts/Line.svelte';
  import type { Point } from '#charts/paths.ts';
  import Playhead from '#charts/Playhead.svelte';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, logScale, mostOfRuns, pixelTimeMs } from '#charts/scale.ts';
  import Tap from '#charts/Tap.svelte';
  import { roundTicks } from '#charts/ticks.ts';
  import XAxis from '#charts/XAxis.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import { roundDuration, roundNumber } from '#quantities/rounding.ts';
  import { formatDuration, formatNumber, formatPercent } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Condition from './Condition.svelte';
  import type { Params } from './params.ts';
  import { gaugesOf, holdsAt, percentText } from './gauges.ts';
  import Lane from './Lane.svelte';
  import type { Result, Rule } from './model.ts';

  const { params, result, timeMs, readoutMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  const NAMES = { threshold: 'Old rule', fast: 'Fast', slow: 'Slow', ticket: 'Ticket' };
  const [LEFT, TOP, BOTTOM] = [50, 50, 154];
  const [GAUGES_TOP, GAUGE_PX] = [170, 68];
  const BAR_TOP = 320;
  const [LANES_TOP, LANE_PX] = [392, 38];

  const narrow = $derived(isNarrow(width));
  const right = $derived(width - 8);
  const rule = $derived(result.watched);
  const lanes = $derived(params.lanes === 'all' ? Object.values(result.rules) : []);
  const height = $derived(lanes.length > 0 ? LANES_TOP + lanes.length * LANE_PX : BAR_TOP + 44);
  const isFiring = $derived(rule.firing.some(holdsAt(readoutMs)));

  const most = mostOfRuns(() => [{ params, result }, peer]);
  const shownMs = $derived.by(heldUnderDrag(() => most((run) => run.result.shownMs)));
  const x = $derived(linearScale([0, shownMs], [narrow ? 108 : 200, right]));
  // The errors begin further left, so that a window can reach back before the incident.
  const errorsX = $derived(linearScale([x.invert(LEFT), shownMs], [LEFT, right]).clamp(true));
  const allowedPercent = $derived(100 * allowedFraction(most((run) => run.params.slo)));
  const floorPercent = $derived(Number(`1e${Math.min(-2, Math.floor(Math.log10(allowedPercent / 3)))}`));
  const y = $derived(logScale([floorPercent, 100], [BOTTOM, TOP]));
  const nowMs = $derived(pixelTimeMs(x, timeMs, readoutMs));
  const nowX = $derived(x(nowMs));

  const outline = $derived(
    result.profile.flatMap(({ fromMs, untilMs, ratio }) => [fromMs, untilMs].map((ms): Point => [ms, 100 * ratio])),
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
    set({ length: roundDuration(errorsX.invert(Math.max(atX, x(0) + 1))), errors: roundNumber(y.invert(atY)) });
  }

  function nudge(steps: number, direction: 'x' | 'y'): void {
    const factor = 1.25 ** steps;
    if (direction === 'x') set({ length: roundDuration(params.length * factor) });
    else set({ errors: roundNumber(Math.max(floorPercent, params.errors) * factor) });
  }
</script>

<Canvas {width} {height} label="An incident’s errors, the windows that slide over them, and when each alert fires">
  <Plot x={errorsX} {y}>
    <YAxis
      ticks={roundTicks(y, 0).filter((percent) => percent >= 0.001 && (floorPercent > 1e-6 || percent === 100))}
      format={formatPercent}
    />
    <text class="muted" y={TOP - 14}>failing</text>
    <Area class="failed" opacity={0.3} points={outline} />
    <Line class="failed" points={outline} />
  </Plot>
  {#each windowsMs as windowMs, index (index)}
    {const from = $derived(Math.min(errorsX(nowMs - windowMs), nowX - 3))}
    {const top = $derived(19 + 21 * index)}
    {const frame = $derived(`M${from},${BOTTOM}V${top}H${nowX}V${BOTTOM}`)}
    <path d={frame} opacity={index ? 0.12 : 0.05} />
    <!-- A window that reaches back past the axis is left open. -->
    <path class="line thin" d={from > LEFT ? frame : `M${from + 6},${top - 4}l-6,4 6,4`} />
    <path class="line thick" d="M{from},{top}H{nowX}" />
    <Label
      class="strong halo"
      text="{index ? 'short' : 'long'}{narrow ? '' : ' window'}: {formatDuration(windowMs)}"
      x={Math.max(nowX - 4, 134)}
      y={top - 6}
      anchor="end"
    />
  {/each}

  <path class={isFiring ? 'line thick' : 'leader dashed'} d="M9,{GAUGES_TOP + 28}V{BAR_TOP}" />
  <text class="muted" x="22" y={GAUGES_TOP + GAUGE_PX + 32}>{gauges.length > 1 ? '' : 'No short window'}</text>
  <rect class={isFiring ? '' : 'box muted'} x="1" y={BAR_TOP - 8} width="72" height="34" rx="9" />
  <text class={['large', isFiring ? 'strong inverse' : 'muted']} x="37" y={BAR_TOP + 14} text-anchor="middle">
    {isFiring ? (rule.name === 'ticket' ? 'Ticket' : 'Page') : 'Quiet'}
  </text>
  <Plot {x} y={[BAR_TOP + 18, rule.pair ? 19 : TOP - 10]}>
    {#each gauges as gauge, index (index)}
      <Condition {gauge} top={GAUGES_TOP + index * GAUGE_PX} {readoutMs} {narrow} />
    {/each}
    <Playhead {timeMs} {seek} />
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
      <Lane {rule} y={BAR_TOP} height={18} />
      <XAxis time />
      <circle class="knob" cx={nowX} cy={BAR_TOP + 18} r="5" />
    </g>

    <text class="muted" y={LANES_TOP - 8}>{lanes.length > 0 ? 'Press an alert to look inside it' : ''}</text>
    {#each lanes as lane, index (lane.name)}
      {const top = $derived(LANES_TOP + index * LANE_PX)}
      <rect class={lane === rule ? 'leader' : 'reach'} x="0.5" y={top} width={width - 1} height={LANE_PX - 1} rx="6" />
      <text class="strong" x="8" y={top + (narrow ? 23 : 15)}>{NAMES[lane.name]}</text>
      <text class="muted" x="8" y={top + 30}>{narrow ? '' : describe(lane)}</text>
      <Lane rule={lane} y={top + 22} height={8} />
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
  </Plot>

  <Label
    class="failed strong halo"
    text={narrow || params.repeats > 1
      ? ''
      : `${percentText(params.errors / 100)} fail for ${formatDuration(params.length)}`}
    x={errorsX(params.length) + 16}
    y={Math.min(y(params.errors) + 8, BOTTOM - 6)}
  />
  <Handle
    x={errorsX(params.length)}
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
</Canvas>
