<script lang="ts">
  import CallerTimeline from '#charts/CallerTimeline.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { linearScale } from '#charts/scale.ts';
  import Segments from '#charts/Segments.svelte';
  import { healthSpans } from '#charts/state-spans.ts';
  import StateLane from '#charts/StateLane.svelte';
  import Timeline from '#charts/Timeline.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';
  import Vessel from './Vessel.svelte';

  const { params, result, timeMs, readoutMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  const columns = $derived(isNarrow(width) ? 2 : 4);
  const size = $derived(isNarrow(width) ? 68 : 96);
  const frame = $derived(Math.floor(Math.min(1, readoutMs / params.duration) * (result.frames.length - 1)));
  const phase = $derived(((timeMs / params.duration) * 160) % 1);
  const lanesY = $derived(48 + (4 / columns) * (size + 108));
  const x = $derived(linearScale([0, Math.max(params.duration, peer?.params.duration ?? 0)], [64, width - 6]));
</script>

<Canvas {width} height={lanesY + 221} label="Envoy's four limits as jars that fill and spill, above the whole run">
  <text class="strong" y="19">Upstream</text>
  <Segments
    x={66}
    y={1}
    width={Math.min(260, width - 67)}
    label="Make the upstream"
    options={[
      ['healthy', 'Healthy'],
      ['slow', 'Slow'],
      ['failing', 'Failing'],
    ]}
    value={result.health.findLast(({ fromMs }) => fromMs <= timeMs)!.is as Params['upstream'][number]['is']}
    onpick={(is) => {
      const at = Math.floor(timeMs);
      set({ upstream: [...params.upstream.filter((change) => change.at < at), { at, is }] });
    }}
  />
  {#each ['connections', 'pending', 'requests', 'retries'] as const as of, index (of)}
    <g transform="translate({((index % columns) * width) / columns},{46 + Math.floor(index / columns) * (size + 108)})">
      <Vessel {of} {result} {frame} {phase} {size} width={width / columns} />
    </g>
  {/each}
  <Timeline {x} y={[lanesY + 199, lanesY - 4]} {timeMs} {seek}>
    <StateLane y={lanesY} name="upstream" spans={healthSpans(result.health)} />
    <CallerTimeline y={lanesY + 25} run={result} peer={peer?.result} without="with no limits" />
  </Timeline>
</Canvas>
