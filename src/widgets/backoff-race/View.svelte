<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { boxPath } from '#charts/paths.ts';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, mostOfRuns, sqrtScale, type Scale } from '#charts/scale.ts';
  import Timeline from '#charts/Timeline.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import Calls from './Calls.svelte';
  import Lane from './Lane.svelte';

  const { params, result, timeMs, readoutMs, width, peer, seek }: ViewProps<Params, Result> = $props();

  const narrow = $derived(isNarrow(width));
  const lanes = $derived(result.lanes.slice(0, params.lanes === 'all' ? 6 : 2));
  const pitch = $derived(params.lanes === 'all' ? 64 : 124);
  const height = $derived(pitch - (narrow ? 26 : 10));
  const bottom = $derived(20 + lanes.length * pitch);
  const left = $derived(narrow ? 0 : 100);
  const right = $derived(width - (narrow ? 6 : 220));
  const most = mostOfRuns(() => [{ params, result }, peer]);
  const spanMs = $derived(most((run) => run.result.shownMs));
  const x = $derived(linearScale([0, spanMs], [left, right]));
  const floorOf = (lane: number): number => 20 + (lane + 1) * pitch;
  const yOf = (lane: number): Scale =>
    sqrtScale([0, most((run) => run.params.clients)], [floorOf(lane), floorOf(lane) - height]);
  const over = $derived(readoutMs >= result.shownMs);

  /** The first gap between the herd's visits that is wide enough to say so. */
  const lullMs = $derived(
    lanes[1]!.atMs.find((atMs, index, all) => x(Math.min(all[index + 1] ?? 0, readoutMs)) - x(atMs) > 112),
  );
</script>

<Canvas {width} height={bottom + 24} label="Calls in each millisecond under each backoff policy, and when it finishes">
  <Key kind="served" x={left} y={12} text="accepted" />
  <Key kind="refused" x={left + 84} y={12} text="refused" />
  <g class="muted" text-anchor="end">
    {#if !narrow}<text x={right + 72} y="12">clients</text>{/if}
    <text x={width - 72} y="12">calls</text>
    <text x={width} y="12">all served</text>
  </g>
  {#each lanes as race, index (index)}<Plot {x} y={yOf(index)}><Calls {race} capacity={params.capacity} /></Plot>{/each}
  <!-- The whole run is drawn once, and what is still to come is covered. -->
  {#if !over}<path class="inverse" d={boxPath(Math.floor(x(timeMs)) + 1, right + 2, 26, bottom)} />{/if}
  {#each lanes as lane, index (index)}
    <Plot {x} y={yOf(index)}><Lane {lane} {params} {width} timeMs={over ? spanMs : readoutMs} {over} /></Plot>
  {/each}
  {#if lullMs !== undefined && height > 40}
    <Label class="muted" text="the server is idle" x={x(lullMs) + 10} y={floorOf(1) - height / 2} />
  {/if}
  <Timeline {x} y={[bottom, narrow ? bottom - height : 26]} {timeMs} {seek} />
</Canvas>
