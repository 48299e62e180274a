<script lang="ts">
  import { downtimeMs } from '#sims/math/availability.ts';
  import { HOUR_MS, MINUTE_MS, MONTH_MS, SECOND_MS } from '#sims/math/time.ts';
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import { heldUnderDrag } from '#charts/held.svelte.ts';
  import Keys from '#charts/Keys.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow } from '#charts/layout.ts';
  import type { MarkKind } from '#charts/marks.ts';
  import { boxPath } from '#charts/paths.ts';
  import Playhead from '#charts/Playhead.svelte';
  import Plot from '#charts/Plot.svelte';
  import Rect from '#charts/Rect.svelte';
  import { linearScale, mostOfRuns, pixelTimeMs } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import { formatDowntime } from '#quantities/downtime-text.ts';
  import { formatClock, formatCompact, formatCount, formatDuration, formatPercent } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Allowance from './Allowance.svelte';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, timeMs, readoutMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  /** Each step's name, how it ends, and its icon: a bell, an eye, a laptop, a tick and an arrow that turns back. */
  const STEPS = {
    detect: ['Detect', 'the alert fires', 'M-6,4H6L4,1V-2A4,4 0 0 0-4,-2V1zM-1,6.5H1'],
    wake: ['Wake', 'out of bed', 'M-7,0Q0,-8 7,0Q0,8-7,0M-1,0a1,1 0 0 0 2,0a1,1 0 0 0-2,0'],
    login: ['Log in', 'logged in', 'M-5,-5H5V2H-5zM-7,5H7'],
    fix: ['Fix', 'fixed', 'M-5,0l4,4 6,-8'],
    rollback: ['Roll back', 'rolled back', 'M-2,-6l-3,3 3,3M-5,-3H1a4,4 0 0 1 0,8H-2'],
  } as const;
  const STARTS_MS = 3 * HOUR_MS;
  const LEVELS = [99, 99.9, 99.99, 99.999];
  const SPANS_MS = [10, 45, 120, 360, 1440, 5760].map((minutes) => minutes * MINUTE_MS);
  const [LEFT, TOP, ROW_PX] = [80, 120, 36];
  const AREA_TOP = TOP + 4 * ROW_PX + 8;
  const BOTTOM = AREA_TOP + 70;
  const narrow = $derived(isNarrow(width));
  const right = $derived(width - 14);

  const most = mostOfRuns(() => [result, peer?.result]);
  const spanMs = $derived.by(heldUnderDrag(() => SPANS_MS.find((ms) => ms >= most((run) => run.lengthMs))!));
  const x = $derived(linearScale([0, spanMs], [LEFT, right]));
  const y = linearScale([0, 100], [BOTTOM, AREA_TOP]);
  const stepMs = $derived(spanMs > 10 * MINUTE_MS ? MINUTE_MS : 10 * SECOND_MS);
  const nowMs = $derived(Math.min(pixelTimeMs(x, timeMs, readoutMs), result.lengthMs));
  const readMs = $derived(Math.min(readoutMs, result.lengthMs));
  const nowX = $derived(x(nowMs));
  const costAt = (ms: number): number => result.costMs * (ms / (result.lengthMs || 1));
  const clockAt = (ms: number): string =>
    formatClock((STARTS_MS + ms) % (24 * HOUR_MS), HOUR_MS)
      .padStart(8, '0')
      .replace(/:00$/, '');
  const limitX = $derived(Math.min(right, x(result.mayLastMs)));
  const hit = $derived([0, Math.max(2, params.exposure)] as const);
  const snap = (ms: number): number => Math.round(ms / stepMs) * stepMs;

  function room(level: number): [MarkKind, string] {
    const eachMs = result.costMs / params.incidents;
    const fits = Math.floor(downtimeMs(level, MONTH_MS) / eachMs);
    if (fits === 0) return ['failed', `${level}%: none`];
    return ['served', `${level}%: ${eachMs === 0 ? 'any number' : (fits < 1e5 ? formatCount : formatCompact)(fits)}`];
  }
</script>

<Canvas
  {width}
  height={BOTTOM + (narrow ? 104 : 84)}
  label="The steps of a response, against the time that the SLO allows"
>
  <Allowance
    allowanceMs={result.allowanceMs}
    spentMs={costAt(nowMs)}
    readSpentMs={costAt(readMs)}
    cutsMs={result.steps.map(({ untilMs }) => costAt(untilMs))}
    {narrow}
  />
  {#if !narrow}
    <path transform="translate({width - 150},8)" d="M0,0A17,17 0 1 0 19,23A15,15 0 0 1 0,0" />
    <text class="muted" x={width - 116} y="13">The bedside clock</text>
    <text class="huge strong" x={width - 116} y="40">{clockAt(readMs)}</text>
  {/if}
  <Plot {x} {y}>
    <Rect class="band" />
    <Rect class="served" x={[nowMs, result.mayLastMs]} y={hit} />
    <Rect class="failed" opacity={0.35} x={[0, nowMs]} y={hit} />
    <Rect class="failed" x={[result.mayLastMs, nowMs]} y={hit} />
    <text class="failed strong" y={AREA_TOP + 24}>{formatPercent(params.exposure, 2)} of</text>
    <text class="muted" y={AREA_TOP + 39}>customers</text>
    <text class="muted" y={AREA_TOP + 54}>cannot pay</text>
    {#if result.mayLastMs <= spanMs}<path class="line served" d="M{limitX},{TOP - 4}V{BOTTOM}" />{/if}
    <Label
      class="served strong"
      text="{params.incidents > 1 ? 'each may last' : 'allowance runs out at'} {formatDowntime(
        result.mayLastMs,
      )}{result.mayLastMs > spanMs ? ' →' : ''}"
      x={limitX}
      y={TOP - 10}
      anchor="middle"
    />
    <XAxis time />
    {#each result.steps as { name, fromMs, untilMs }, index (name)}
      {const rowY = $derived(TOP + (index + 0.5) * ROW_PX * (4 / result.steps.length))}
      {const [title, ending, icon] = $derived(STEPS[name])}
      {const [from, until] = $derived([x(fromMs), x(untilMs)])}
      {const words = $derived(`${clockAt(untilMs)} ${ending}`)}
      {const reached = $derived(clamp(nowX, from, until))}
      {const isDone = $derived(nowMs >= untilMs)}
      <text class="strong" y={rowY - 2}>{title}</text>
      <text class="muted" y={rowY + 12}>{formatDuration(params[name])}</text>
      <path class="leader dashed" d="M{until},{rowY}V{AREA_TOP}" />
      <path class="line inverse" d="M{until},{y(hit[1])}V{BOTTOM}" />
      <path class="leader" d="M{reached},{rowY}H{until}" />
      <path class="failed" opacity="0.35" d={boxPath(from, reached, rowY - 5, rowY + 5)} />
      <path class="failed" d={boxPath(Math.max(from, limitX), reached, rowY - 5, rowY + 5)} />
      <Label class={isDone ? 'halo' : 'halo muted'} text={words} x={until} y={rowY + 4} beside={18} breaks={limitX} />
      <Handle
        x={until}
        y={rowY}
        label={title}
        value={params[name]}
        valueText={formatDuration(params[name])}
        min={0}
        max={spanMs}
        ondrag={(toX) => set({ [name]: snap(x.invert(clamp(toX, LEFT, right)) - fromMs) })}
        onstep={(steps) => set({ [name]: params[name] + steps * stepMs })}
      >
        <circle class={isDone ? '' : 'knob'} r="12" />
        <path class={['line', isDone && 'inverse']} d={icon} />
      </Handle>
    {/each}
    <Playhead {timeMs} {seek} />
  </Plot>
  <text class="muted" y={BOTTOM + 52}>How many such incidents fit in 30 days</text>
  <Keys keys={LEVELS.map(room)} y={BOTTOM + 74} />
</Canvas>
