<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow, px } from '#charts/layout.ts';
  import Playhead from '#charts/old/Playhead.svelte';
  import { linearScale, niceTop } from '#charts/scale.ts';
  import Tap from '#charts/Tap.svelte';
  import XAxis from '#charts/old/XAxis.svelte';
  import YAxis from '#charts/old/YAxis.svelte';
  import { formatCompact, formatPercent } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import Bucket from './Bucket.svelte';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  const { params, result, timeMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  const TALLIES = [
    ['waiting', 'first', 'new'],
    ['retry', 'retried', 'retries'],
    ['failed', 'failed', 'given up'],
  ] as const;
  const [RIM, FLOOR, BOTTOM] = [40, 130, 310];
  const narrow = $derived(isNarrow(width));
  const left = $derived(narrow ? 76 : 150);
  const x = $derived(linearScale([0, 60_000], [left, width - 6]));
  const [faultLeft, faultRight] = $derived([x(result.fault.fromMs), x(result.fault.untilMs)]);
  // With no budget there is no bucket, and the load takes its room.
  const top = $derived(params.budget === 'none' ? RIM + 14 : 200);

  const levelY = $derived(linearScale([0, Math.max(1, ...result.levels)], [FLOOR, RIM + 6]));
  const history = $derived(result.levels.map((value, index) => [x(index * 250), levelY(value)]).join(' '));

  const totals = ({ first, retried }: Result): number[] => first.map((count, at) => count + retried[at]!);
  const y = $derived(
    linearScale([0, niceTop(Math.max(...totals(result), ...totals(peer?.result ?? result)))], [BOTTOM, top]),
  );
  const bars = (lows: number[], highs: number[]): string =>
    highs
      .map(
        (high, at) => `M${x(at * 1000)},${y(lows[at] ?? 0)}V${y(high)}h${px((width - left) / 72)}V${y(lows[at] ?? 0)}`,
      )
      .join('');
  const second = $derived(Math.min(59, Math.floor(timeMs / 1000)));

  const column = $derived((width - 84) / 2);
  const heaviest = $derived(Math.max(params.retries, peer?.params.retries ?? 0) + 1);
</script>

<Canvas
  {width}
  height={params.others === 'shown' ? 540 : 358}
  label="A retry budget, and the load that it lets through"
>
  <rect class="band" x={faultLeft} y={RIM - 12} width={faultRight - faultLeft} height={BOTTOM - RIM + 12} />
  <Label class="failed strong" text="{formatPercent(params.failure)} fail" x={faultRight} y={14} anchor="end" />
  {#if params.budget !== 'none'}
    <Bucket {params} {result} {timeMs} {levelY} rim={RIM} width={narrow ? 66 : 106} toX={x(timeMs)} />
    <path class="retry soft" d="M{left},{FLOOR} {history}V{FLOOR}" />
    <path class="retry line" d="M{history}" />
    <path class="axis" d="M{left},{FLOOR}H{width - 6}" />
    {#if result.stopsAt}
      <path class="line thin dashed" d="M{left},{levelY(result.stopsAt)}H{width - 6}" />
      <Label
        class="halo"
        text="no retries below{narrow ? '' : ' this'}"
        x={faultRight - 4}
        y={levelY(result.stopsAt) - 6}
        anchor="end"
      />
    {/if}
  {/if}

  <YAxis scale={y} {left} right={width - 6} />
  <text class="muted" x={width - 6} y={top - 8} text-anchor="end">attempts a second</text>
  <path class="waiting" d={bars([], result.first)} opacity="0.55" />
  <path class="retry" d={bars(result.first, totals(result))} />
  <XAxis scale={x} y={BOTTOM} time />
  {#each TALLIES as [kind, series, word], index (kind)}
    <Key
      {kind}
      x={narrow ? (index * width) / 3.1 : left + index * 120}
      y={350}
      text="{formatCompact(result[series][second]!)} {word}"
    />
  {/each}
  {#if !narrow}<text class="muted" y="350">In this second</text>{/if}
  <Playhead scale={x} {timeMs} top={RIM - 12} bottom={BOTTOM} {seek} />

  {#if params.others === 'shown'}
    <path class="grid" d="M0,364H{width}" />
    <text class="muted" x="84" y="383">load sent</text>
    <text class="muted" x={84 + column} y="383">requests served</text>
    {#each result.all as { budget, label, load, success }, index (budget)}
      {const room = $derived(column - 54)}
      {const sent = $derived(((load ?? 0) * room) / heaviest)}
      {const kept = $derived(((success ?? 0) * room) / 100)}
      <g class={{ strong: budget === params.budget }} transform="translate(0,{390 + index * 25})">
        <Tap
          x={0}
          y={0}
          {width}
          height={24}
          label="Show {label}"
          pressed={budget === params.budget}
          ontap={() => set({ budget })}
        >
          {#if budget === params.budget}<rect class="band" {width} height="24" rx="6" />{/if}
          <text x="6" y="16">{label}</text>
          {#if load}
            <rect class="waiting" x="84" y="6" width={room / heaviest} height="12" opacity="0.55" />
            <rect class="retry" x={84 + room / heaviest} y="6" width={px(sent - room / heaviest)} height="12" />
            <text x={89 + sent} y="16">{load.toFixed(2)}×</text>
            <rect class="served" x={84 + column} y="6" width={kept} height="12" />
            <text x={89 + column + kept} y="16">{formatPercent(success!, 2)}</text>
          {/if}
        </Tap>
      </g>
    {/each}
  {/if}
</Canvas>
