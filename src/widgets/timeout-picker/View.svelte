<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Caption from '#charts/Caption.svelte';
  import Dots from '#charts/Dots.svelte';
  import Handle from '#charts/Handle.svelte';
  import Histogram from '#charts/Histogram.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, spread } from '#charts/layout.ts';
  import { boxPath } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import { logScale, mostOfRuns, sqrtScale } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import { formatCompact, formatCount, formatDuration, formatNumber } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const [TOP, BOTTOM, POOL_TOP, ROWS, PITCH] = [104, 230, 322, 5, 11];

  const most = mostOfRuns(() => [result, peer?.result]);
  const edgeMs = (bin: number): number => 10 ** (bin / result.binsPerDecade);
  // The axis does not follow the timeout, or it would slide away under a drag.
  const leastMs = $derived(edgeMs(Math.min(result.bins[0]![0], peer?.result.bins[0]![0] ?? Infinity) - 2));
  const mostMs = $derived(most(({ marks }) => clamp(40_000, 2 * marks[5]!.ms, 400 * Math.max(1, marks[5]!.ms))));
  const x = $derived(logScale([leastMs, mostMs], [10, width - 10]));
  const tallest = $derived(most(({ bins, count }) => bins.map(([, calls]) => calls / count)));
  const cutX = $derived(x(params.timeout));

  const marks = $derived([0, 3, 4].map((index) => result.marks[index]!));
  const markXs = $derived(marks.map(({ ms }) => x(ms)));
  const nameXs = $derived(spread(markXs, 66, 32, width - 32));
  const [roomLeft, roomRight] = $derived([x(result.marks[4]!.ms), x(result.fitsMs)]);
  const hasRoom = $derived(result.fitsMs >= result.marks[4]!.ms && !result.marks[4]!.isLowerBound);

  const limits = $derived.by(() => {
    const left = Math.min(roomLeft, roomRight) - 8;
    const right = roomRight + 8;
    return [
      { text: 'cuts off healthy calls', x: left, anchor: 'end' as const, room: left },
      { text: 'a stall takes every thread', x: right, room: Math.min(width - right, 200) - 14 },
    ];
  });

  // The pool takes about half of the width, and calls that find it full line up beside it.
  const perDot = $derived(Math.ceil(params.threads / (ROWS * Math.floor((0.55 * width) / PITCH))));
  const poolDots = $derived(Math.ceil(params.threads / perDot));
  const poolWidth = $derived(Math.ceil(poolDots / ROWS) * PITCH + 8);
  const heldDots = $derived(Math.min(poolDots, Math.ceil(result.held / perDot)));
  const excess = $derived(Math.ceil(result.held) - params.threads);
  const excessDots = $derived(
    clamp(Math.ceil(excess / perDot), 0, ROWS * Math.floor((width - poolWidth - 10) / PITCH)),
  );
  const grid = { rows: ROWS, y: POOL_TOP + 4 + PITCH / 2, pitch: [PITCH, PITCH] as const, radius: 4.4 };

  const cutOff = $derived(
    (result.undecided ? [result.cutOff, result.cutOff + result.undecided] : [result.cutOff]).map(formatCount),
  );
  const setTimeoutMs = (ms: number): void => set({ timeout: Number(ms.toPrecision(2)) });
</script>

<Canvas {width} height={POOL_TOP + 84} label="Latencies cut by a timeout, above the threads that a stall would hold">
  <Key kind="served" x={0} y={12} text="{formatCount(result.count - result.cutOff - result.undecided)} in time" />
  <Key kind="failed" x={140} y={12} text="{cutOff.join(' to ')} cut off" />

  {#if hasRoom}<path class="band" d={boxPath(roomLeft, roomRight, 24, BOTTOM)} />{/if}
  <Plot {x} y={sqrtScale([0, tallest], [BOTTOM, TOP])}>
    {const bins = $derived(
      result.bins.map(([bin, calls]) => [edgeMs(bin), edgeMs(bin + 1), calls / result.count] as const),
    )}
    <Histogram {bins} limit={result.cutOff ? params.timeout : Infinity} beyond="failed" leastPx={3} />
    <XAxis format={(ms) => (ms < 1000 ? formatDuration(ms) : `${formatCompact(ms / 1000)} s`)} />
  </Plot>
  {#each marks as { name, ms, isLowerBound }, index (index)}
    <path class="leader" d="M{x(ms)},{BOTTOM - 12}v12m0,21L{nameXs[index]},{BOTTOM + 27}" />
    <text class="strong" x={nameXs[index]} y={BOTTOM + 39} text-anchor="middle">{name}</text>
    <text x={nameXs[index]} y={BOTTOM + 54} text-anchor="middle">
      {isLowerBound ? '≥' : ''}{ms < 1e5 ? formatDuration(ms) : `${formatCompact(ms / 1000)} s`}
    </text>
  {/each}

  <path class="line thin dashed muted" d="M{roomRight},24V{BOTTOM}" />
  {#each limits as { text, room, ...place } (text)}
    {#if room > 76}<Label class="muted" {text} {...place} y={37} maxWidth={room} />{/if}
  {/each}
  {#if hasRoom && roomRight - roomLeft > 40}
    <text x={(roomLeft + roomRight) / 2} y="37" text-anchor="middle">room</text>
  {/if}
  <path class="line" d="M{cutX},90V{BOTTOM}" />
  <Label class="strong halo" text="timeout {formatDuration(params.timeout)}" x={cutX} y={75} anchor="middle" />
  <Handle
    x={cutX}
    y={90}
    label="Timeout"
    value={params.timeout}
    valueText={formatDuration(params.timeout)}
    min={0.01}
    max={86_400_000}
    ondrag={(atX) => setTimeoutMs(x.invert(atX))}
    onstep={(steps) => setTimeoutMs(params.timeout * 1.12 ** steps)}
  />

  <Caption
    y={POOL_TOP - 8}
    title="In a stall:"
    text="one dot is {perDot > 1 ? `${formatCompact(perDot)} threads` : 'a thread'}"
  />
  <rect class="box thin" x="0.5" y={POOL_TOP} width={poolWidth} height={ROWS * PITCH + 8} rx="6" />
  <Dots class="faint" kind="waiting" from={heldDots} until={poolDots} x={10} {...grid} />
  <Dots kind="waiting" until={heldDots} x={10} {...grid} />
  <Dots kind="late" until={excessDots} x={poolWidth + 13.5} {...grid} />
  <text class="waiting strong" y={POOL_TOP + 80}>{formatNumber(Math.min(result.held, params.threads))} held</text>
  <Label
    class={excess > 0 ? 'late strong' : 'muted'}
    text={excess > 0 ? `${formatCompact(excess)} with no thread` : `${formatNumber(params.threads - result.held)} free`}
    x={Math.max(110, excess > 0 ? poolWidth + 10 : poolWidth - 56)}
    y={POOL_TOP + 80}
  />
</Canvas>
