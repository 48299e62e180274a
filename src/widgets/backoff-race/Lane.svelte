<script lang="ts">
  // One policy's name, its crowd of clients, and its score so far.
  import { bisectRight, sum } from 'd3-array';
  import Dots from '#charts/Dots.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { getPlot } from '#charts/plot.ts';
  import { formatCount, formatDuration } from '#quantities/format.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  interface Props {
    lane: Result['lanes'][number];
    params: Params;
    width: number;
    timeMs: number;
    over: boolean;
  }
  const { lane, params, width, timeMs, over }: Props = $props();

  const WAITS = {
    none: 'a fixed wait',
    exponential: 'wait v doubles',
    grpc: '0.8v to 1.2v',
    equal: 'v/2 to v',
    full: '0 to v',
    decorrelated: 'up to 3 × last',
  };
  const narrow = $derived(isNarrow(width));
  const plot = getPlot();
  const { x, left, right, top, bottom } = $derived(plot());
  const callers = $derived(lane.callers.slice(0, bisectRight(lane.atMs, timeMs)));
  const served = $derived(sum(callers, (count) => Math.min(params.capacity, count)));
  const done = $derived(served === params.clients);
  const servedDots = $derived(Math.floor((50 * served) / params.clients));
  const scoreY = $derived(narrow ? top - 6 : bottom - 12);
</script>

<path class="axis" d="M{left},{bottom + 0.5}H{right}" />
{#if done}
  <path class="served line thin" d="M{x(lane.doneMs)},{bottom}v-20" />
  <rect class="served" x={x(lane.doneMs)} y={bottom - 20} width="9" height="7" />
{:else if over}
  {const text = $derived(`${formatCount(params.clients - served)} still waiting →`)}
  <Label class="halo waiting strong" {text} x={right - 6} y={bottom - 14} anchor="end" />
{/if}

<text class="strong" y={narrow ? scoreY : bottom - 19}>{lane.label}</text>
<text x={width - 72} y={scoreY} text-anchor="end">{formatCount(over ? lane.calls : sum(callers))}</text>
{#if done || over}
  <text class="strong {done ? 'served' : 'late'}" x={width} y={scoreY} text-anchor="end">
    {lane.doneMs < 1e5 ? formatDuration(lane.doneMs) : `${formatCount(lane.doneMs / 6e4)} min`}
  </text>
{/if}
{#if !narrow}
  {const grid = $derived({ rows: 5, x: right + 18, y: bottom - 3, pitch: [7, -7] } as const)}
  <text class="muted" y={bottom - 3}>{WAITS[lane.policy]}</text>
  <Dots kind="served" until={servedDots} radius={3} {...grid} />
  <Dots kind="waiting" from={servedDots} until={50} radius={2} {...grid} />
{/if}
