<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Handle from '#charts/Handle.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { clamp, px, spread } from '#charts/layout.ts';
  import { markPath, type MarkKind } from '#charts/marks.ts';
  import { logScale } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import { formatCompact, formatCount, formatDuration, formatNumber } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';

  const { params, result, width, peer, set }: ViewProps<Params, Result> = $props();

  const [TOP, BOTTOM, POOL_TOP, ROWS, PITCH] = [104, 230, 322, 5, 11];

  const runs = $derived(peer ? [result, peer.result] : [result]);
  const edgeMs = (bin: number): number => 10 ** (bin / result.binsPerDecade);
  // The axis does not follow the timeout, or it would slide away under a drag.
  const x = $derived(
    logScale(
      [
        Math.min(...runs.map(({ bins }) => edgeMs(bins[0]![0] - 2))),
        Math.max(...runs.map(({ marks }) => clamp(40_000, 2 * marks[5]!.ms, 400 * Math.max(1, marks[5]!.ms)))),
      ],
      [10, width - 10],
    ),
  );
  const at = (ms: number): number => Math.min(width - 10, x(ms));
  const cutX = $derived(at(params.timeout));
  const tallest = $derived(Math.max(...runs.flatMap(({ bins, count }) => bins.map(([, calls]) => calls / count))));

  /** The part of the histogram between two places. The square root keeps a lone slow call in sight. */
  function bars(from: number, until: number): string {
    const each = result.bins.map(([bin, calls]) => {
      const [left, right] = [Math.max(from, x(edgeMs(bin))), Math.min(until, px(x(edgeMs(bin + 1)) - 0.8))];
      const height = Math.max(3, (BOTTOM - TOP) * Math.sqrt(calls / result.count / tallest));
      return right > left ? `M${left},${BOTTOM}v${-px(height)}H${right}V${BOTTOM}z` : '';
    });
    return each.join('');
  }

  const marks = $derived([0, 3, 4].map((index) => result.marks[index]!));
  const markXs = $derived(
    spread(
      marks.map(({ ms }) => at(ms)),
      66,
      32,
      width - 32,
    ),
  );
  const [roomLeft, roomRight] = $derived([at(result.marks[4]!.ms), at(result.fitsMs)]);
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
  function dots(kind: MarkKind, from: number, until: number, left: number): string {
    return Array.from({ length: until - from }, (_, index) => {
      const [column, row] = [Math.floor((from + index) / ROWS), (from + index) % ROWS];
      return markPath(kind, left + (column + 0.5) * PITCH, POOL_TOP + 4 + (row + 0.5) * PITCH, 4.4);
    }).join('');
  }

  const setTimeoutMs = (ms: number): void => set({ timeout: Number(ms.toPrecision(2)) });
</script>

<Canvas {width} height={POOL_TOP + 84} label="Latencies cut by a timeout, above the threads that a stall would hold">
  <Key kind="served" x={0} y={12} text="{formatCount(result.count - result.cutOff - result.undecided)} in time" />
  <Key
    kind="failed"
    x={140}
    y={12}
    text={result.undecided
      ? `${formatCount(result.cutOff)} to ${formatCount(result.cutOff + result.undecided)} cut off`
      : `${formatCount(result.cutOff)} cut off`}
  />

  {#if hasRoom}
    <rect class="band" x={roomLeft} y="24" width={px(roomRight - roomLeft)} height={BOTTOM - 24} />
  {/if}
  <path class="served" d={bars(0, result.cutOff ? cutX : width)} />
  {#if result.cutOff}
    <path class="failed soft" d={bars(cutX, width)} />
    <path class="failed line thin" d={bars(cutX, width)} />
  {/if}
  <XAxis scale={x} y={BOTTOM} format={(ms) => (ms < 1000 ? formatDuration(ms) : `${formatCompact(ms / 1000)} s`)} />
  {#each marks as { name, ms, isLowerBound }, index (index)}
    <path class="leader" d="M{at(ms)},{BOTTOM - 12}v12M{at(ms)},{BOTTOM + 21}L{markXs[index]},{BOTTOM + 27}" />
    <text class="strong" x={markXs[index]} y={BOTTOM + 39} text-anchor="middle">{name}</text>
    <text x={markXs[index]} y={BOTTOM + 54} text-anchor="middle">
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
    ondrag={(atX) => setTimeoutMs(x.invert(clamp(atX, 10, width - 10)))}
    onstep={(steps) => setTimeoutMs(params.timeout * 1.12 ** steps)}
  />

  <text y={POOL_TOP - 8}>
    <tspan class="strong">In a stall:</tspan>
    <tspan class="muted">{perDot > 1 ? `one dot is ${formatCompact(perDot)} threads` : 'one dot is a thread'}</tspan>
  </text>
  <rect class="box thin" x="0.5" y={POOL_TOP} width={poolWidth} height={ROWS * PITCH + 8} rx="6" />
  <path class="faint" d={dots('waiting', heldDots, poolDots, 4.5)} />
  <path class="waiting" d={dots('waiting', 0, heldDots, 4.5)} />
  <path class="mark late" d={dots('late', 0, excessDots, poolWidth + 8)} />
  <text class="waiting strong" y={POOL_TOP + 80}>{formatNumber(Math.min(result.held, params.threads))} held</text>
  <Label
    class={excess > 0 ? 'late strong' : 'muted'}
    text={excess > 0 ? `${formatCompact(excess)} with no thread` : `${formatNumber(params.threads - result.held)} free`}
    x={Math.max(110, excess > 0 ? poolWidth + 10 : poolWidth - 56)}
    y={POOL_TOP + 80}
  />
</Canvas>
