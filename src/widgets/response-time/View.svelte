<script lang="ts">
  import { downtimeMs } from '#sims/math/availability.ts';
  import { HOUR_MS, MINUTE_MS, MONTH_MS, SECOND_MS } from '#sims/math/time.ts';
  import Canvas from '#charts/Canvas.svelte';
  import { formatDowntime } from '#quantities/downtime-text.ts';
  import Handle from '#charts/Handle.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, isNarrow, px } from '#charts/layout.ts';
  import Playhead from '#charts/old/Playhead.svelte';
  import { linearScale } from '#charts/scale.ts';
  import { textWidth } from '#charts/text.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import { formatClock, formatCompact, formatCount, formatDuration, formatPercent } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Allowance from './Allowance.svelte';
  import type { Result, StepName } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, timeMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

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
  const LEFT = 80;
  const TOP = 120;
  const ROW_PX = 36;
  const AREA_TOP = TOP + 4 * ROW_PX + 8;
  const BOTTOM = AREA_TOP + 70;
  const narrow = $derived(isNarrow(width));
  const right = $derived(width - 14);

  // The scale keeps still during a drag, or the end of a step would run from the pointer.
  let heldMs: number | null = $state(null);
  const spanMs = $derived(
    heldMs ?? SPANS_MS.find((ms) => ms >= Math.max(result.lengthMs, peer?.result.lengthMs ?? 0))!,
  );
  const x = $derived(linearScale([0, spanMs], [LEFT, right]));
  const stepMs = $derived(spanMs > 10 * MINUTE_MS ? MINUTE_MS : 10 * SECOND_MS);
  const nowMs = $derived(Math.min(timeMs, result.lengthMs));
  const nowX = $derived(x(nowMs));
  const costAt = (ms: number): number => result.costMs * (ms / (result.lengthMs || 1));
  const clockAt = (ms: number): string =>
    formatClock((STARTS_MS + ms) % (24 * HOUR_MS), HOUR_MS)
      .padStart(8, '0')
      .replace(/:00$/, '');
  const limitX = $derived(Math.min(right, x(result.mayLastMs)));
  const hitTop = $derived(px(BOTTOM - Math.max(1.5, ((BOTTOM - AREA_TOP) * params.exposure) / 100)));
  const hit = (fromX: number, toX: number): string => `M${fromX},${hitTop}H${Math.max(fromX, toX)}V${BOTTOM}H${fromX}z`;

  function drag(name: StepName, fromMs: number, toX: number): void {
    heldMs ??= spanMs;
    set({ [name]: Math.round((x.invert(clamp(toX, LEFT, right)) - fromMs) / stepMs) * stepMs });
  }

  function room(level: number): string {
    const eachMs = result.costMs / params.incidents;
    const fits = Math.floor(downtimeMs(level, MONTH_MS) / eachMs);
    return eachMs === 0 ? 'any number' : fits === 0 ? 'none' : (fits < 1e5 ? formatCount : formatCompact)(fits);
  }
</script>

<svelte:window onpointerup={() => (heldMs = null)} onpointercancel={() => (heldMs = null)} />

<Canvas
  {width}
  height={BOTTOM + (narrow ? 104 : 84)}
  label="The steps of a response, against the time that the SLO allows"
>
  <Allowance
    allowanceMs={result.allowanceMs}
    spentMs={costAt(nowMs)}
    cutsMs={result.steps.map(({ untilMs }) => costAt(untilMs))}
    {narrow}
  />
  {#if !narrow}
    <path transform="translate({width - 150},8)" d="M0,0A17,17 0 1 0 19,23A15,15 0 0 1 0,0" />
    <text class="muted" x={width - 116} y="13">The bedside clock</text>
    <text class="huge strong" x={width - 116} y="40">{clockAt(nowMs)}</text>
  {/if}
  <rect class="band" x={LEFT} y={AREA_TOP} width={right - LEFT} height={BOTTOM - AREA_TOP} />
  <path class="served" d={hit(nowX, limitX)} />
  <path class="failed" opacity="0.35" d={hit(LEFT, nowX)} />
  <path class="failed" d={hit(limitX, nowX)} />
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
  <XAxis scale={x} y={BOTTOM} time />
  {#each result.steps as { name, fromMs, untilMs }, index (name)}
    {const y = $derived(TOP + (index + 0.5) * ROW_PX * (4 / result.steps.length))}
    {const [title, ending, icon] = $derived(STEPS[name])}
    {const [from, until] = $derived([x(fromMs), x(untilMs)])}
    {const words = $derived(`${clockAt(untilMs)} ${ending}`)}
    {const fitsAfter = $derived(until + 18 + textWidth(words) < width)}
    {const reached = $derived(clamp(nowX, from, until))}
    {const isDone = $derived(nowMs >= untilMs)}
    {const wordsToLimit = $derived(fitsAfter ? limitX - until : until - limitX)}
    <!-- The allowance's line gives way to the words: a halo would let it show between the letters. -->
    {#if wordsToLimit > 12 && wordsToLimit < textWidth(words) + 20}
      <path class="line thick inverse" d="M{limitX},{y - 8}v16" />
    {/if}
    <text class="strong" y={y - 2}>{title}</text>
    <text class="muted" y={y + 12}>{formatDuration(params[name])}</text>
    <path class="leader dashed" d="M{until},{y}V{AREA_TOP}" />
    <path class="line inverse" d="M{until},{hitTop}V{BOTTOM}" />
    <path class="leader" d="M{reached},{y}H{until}" />
    <path class="failed" opacity="0.35" d="M{from},{y - 5}H{reached}v10H{from}z" />
    <path class="failed" d="M{reached},{y - 5}H{clamp(limitX, from, reached)}v10H{reached}z" />
    <Label
      class={isDone ? 'halo' : 'halo muted'}
      text={words}
      x={until + (fitsAfter ? 18 : -18)}
      y={y + 4}
      anchor={fitsAfter ? 'start' : 'end'}
    />
    <Handle
      x={until}
      {y}
      label={title}
      value={params[name]}
      valueText={formatDuration(params[name])}
      min={0}
      max={spanMs}
      ondrag={(toX) => drag(name, fromMs, toX)}
      onstep={(steps) => set({ [name]: params[name] + steps * stepMs })}
    >
      <circle class={isDone ? '' : 'knob'} r="12" />
      <path class={['line', isDone && 'inverse']} d={icon} />
    </Handle>
  {/each}
  <Playhead scale={x} {timeMs} top={AREA_TOP} bottom={BOTTOM} {seek} />
  <text class="muted" y={BOTTOM + 52}>How many such incidents fit in 30 days</text>
  {#each LEVELS as level, index (level)}
    <Key
      kind={room(level) === 'none' ? 'failed' : 'served'}
      text="{level}%: {room(level)}"
      x={narrow ? ((index % 2) * width) / 2 : index * Math.min(160, width / 4)}
      y={BOTTOM + (narrow && index > 1 ? 94 : 74)}
    />
  {/each}
</Canvas>
