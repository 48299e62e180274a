<script lang="ts">
  // One policy: its calls in each millisecond, its crowd of clients, and its score. The origin is on the baseline.
  import Label from '#charts/Label.svelte';
  import { isNarrow, px } from '#charts/layout.ts';
  import { markPath } from '#charts/marks.ts';
  import { domainOf, rangeOf, type Scale } from '#charts/scale.ts';
  import { formatCount, formatDuration } from '#quantities/format.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';

  interface Props {
    lane: Result['lanes'][number];
    params: Params;
    x: Scale;
    /** Pixels for the square root of one call. */
    unit: number;
    height: number;
    width: number;
    timeMs: number;
    over: boolean;
  }
  const { lane, params, x, unit, height, width, timeMs, over }: Props = $props();

  const WAITS = {
    none: 'a fixed wait',
    exponential: 'wait v doubles',
    grpc: '0.8v to 1.2v',
    equal: 'v/2 to v',
    full: '0 to v',
    decorrelated: 'up to 3 × last',
  };
  const narrow = $derived(isNarrow(width));
  const [left, right] = $derived(rangeOf(x));

  const [refused, accepted] = $derived.by(() => {
    const peaks: number[] = [];
    const step = Math.max(1, (right - left) / domainOf(x)[1]);
    lane.atMs.forEach((atMs, index) => {
      const column = Math.round((x(atMs) - left) / step);
      if (atMs < domainOf(x)[1]) peaks[column] = Math.max(peaks[column] ?? 0, lane.callers[index]!);
    });
    const bars = (most: number): string =>
      peaks
        .map((calls, column) => {
          const top = px(-Math.max(1.5, unit * Math.sqrt(Math.min(calls, most))));
          return `M${px(left + column * step)},0V${top}h${px(step + 0.7)}V0`;
        })
        .join('');
    return [bars(Infinity), bars(params.capacity)];
  });

  const [calls, served] = $derived.by(() => {
    let [sent, admitted] = [0, 0];
    for (let index = 0; lane.atMs[index]! <= timeMs; index++) {
      sent += lane.callers[index]!;
      admitted += Math.min(params.capacity, lane.callers[index]!);
    }
    return [sent, admitted];
  });
  const done = $derived(served === params.clients);
  const servedDots = $derived(Math.floor((50 * served) / params.clients));

  function crowd(kind: 'served' | 'waiting', from: number, until: number): string {
    let path = '';
    for (let dot = from; dot < until; dot++)
      path += markPath(kind, right + 18 + Math.floor(dot / 5) * 7, -3 - (dot % 5) * 7, kind === 'served' ? 3 : 2);
    return path;
  }
</script>

<path class="refused" d={refused} opacity="0.6" />
<path class="served" d={accepted} />
{#if !over}
  <rect class="inverse" x={x(timeMs) + 1} y={-height} width={Math.max(0, right - x(timeMs) + 1)} {height} />
{/if}
<path class="axis" d="M{left},0.5H{right}" />
{#if done}
  <path class="served line thin" d="M{x(lane.doneMs)},0v-20" />
  <path class="served" d="M{x(lane.doneMs)},-20h9v7h-9z" />
{:else if over}
  <Label
    class="halo late strong"
    text="{formatCount(params.clients - served)} still waiting →"
    x={right - 6}
    y={-14}
    anchor="end"
  />
{/if}

{const baseline = $derived(narrow ? -height - 6 : -12)}
<text class="strong" y={narrow ? baseline : -19}>{lane.label}</text>
<text x={width - 72} y={baseline} text-anchor="end">{formatCount(over ? lane.calls : calls)}</text>
{#if done || over}
  <text class="strong {done ? 'served' : 'late'}" x={width} y={baseline} text-anchor="end">
    {lane.doneMs < 1e5 ? formatDuration(lane.doneMs) : `${formatCount(lane.doneMs / 6e4)} min`}
  </text>
{/if}
{#if !narrow}
  <text class="muted" y="-3">{WAITS[lane.policy]}</text>
  <path class="served" d={crowd('served', 0, servedDots)} />
  <path class="waiting" d={crowd('waiting', servedDots, 50)} />
{/if}
