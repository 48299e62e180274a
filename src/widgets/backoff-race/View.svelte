<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import Key from '#charts/Key.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import Playhead from '#charts/old/Playhead.svelte';
  import { domainOf, linearScale } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import Lane from './Lane.svelte';

  const { params, result, timeMs, width, peer, seek }: ViewProps<Params, Result> = $props();

  const narrow = $derived(isNarrow(width));
  const lanes = $derived(result.lanes.slice(0, params.lanes === 'all' ? 6 : 2));
  const pitch = $derived(params.lanes === 'all' ? 64 : 124);
  const height = $derived(pitch - (narrow ? 26 : 10));
  const bottom = $derived(20 + lanes.length * pitch);
  const left = $derived(narrow ? 0 : 100);
  const right = $derived(width - (narrow ? 6 : 220));
  const x = $derived(linearScale([0, Math.max(result.shownMs, peer?.result.shownMs ?? 0)], [left, right]));
  const unit = $derived(height / Math.sqrt(Math.max(params.clients, peer?.params.clients ?? 0)));
  const over = $derived(timeMs >= result.shownMs);

  /** The first gap between the herd's visits that is wide enough to say so. */
  const lullMs = $derived(
    lanes[1]!.atMs.find((atMs, index, all) => x(Math.min(all[index + 1] ?? 0, timeMs)) - x(atMs) > 112),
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
  {#each lanes as lane, index (index)}
    <g transform="translate(0,{20 + (index + 1) * pitch})">
      <Lane {lane} {params} {x} {unit} {height} {width} timeMs={over ? domainOf(x)[1] : timeMs} {over} />
      {#if index === 1 && lullMs !== undefined && height > 40}
        <Label class="muted" text="the server is idle" x={x(lullMs) + 10} y={-height / 2} />
      {/if}
    </g>
  {/each}
  <XAxis scale={x} y={bottom} time />
  <Playhead scale={x} {timeMs} top={narrow ? bottom - height : 26} {bottom} {seek} />
</Canvas>
