<script lang="ts">
  import CallerTimeline from '#charts/CallerTimeline.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import Playhead from '#charts/Playhead.svelte';
  import Plot from '#charts/Plot.svelte';
  import { linearScale } from '#charts/scale.ts';
  import Segments from '#charts/Segments.svelte';
  import { healthSpans } from '#charts/state-spans.ts';
  import StateLane from '#charts/StateLane.svelte';
  import XAxis from '#charts/XAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';
  import Vessel from './Vessel.svelte';

  const { params, result, timeMs, readoutMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  const VESSELS = [
    { key: 'connections', name: 'Connections', counter: 'cx', holds: 'waiting', spills: 'waiting', fate: 'waited' },
    { key: 'pending', name: 'Pending', counter: 'rq_pending', holds: 'waiting', spills: 'refused', fate: 'refused' },
    { key: 'requests', name: 'Requests', counter: 'rq_active', holds: 'waiting', spills: 'refused', fate: 'refused' },
    { key: 'retries', name: 'Retries', counter: 'rq_retry', holds: 'retry', spills: 'failed', fate: 'not retried' },
  ] as const;

  const columns = $derived(isNarrow(width) ? 2 : 4);
  const size = $derived(isNarrow(width) ? 68 : 96);
  const frame = $derived(Math.floor(Math.min(1, readoutMs / params.duration) * (result.frames.length - 1)));
  const { inUse, overflows } = $derived(result.frames[frame]!);
  const before = $derived(result.frames[Math.max(0, frame - 2)]!.overflows);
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
  {#each VESSELS as { key, ...vessel }, index (key)}
    <g transform="translate({((index % columns) * width) / columns},{46 + Math.floor(index / columns) * (size + 108)})">
      <Vessel
        {...vessel}
        {size}
        used={inUse[key]}
        limit={result.limits[key]}
        overflows={overflows[key]}
        isSpilling={overflows[key] > before[key]}
        phase={((timeMs / params.duration) * 160) % 1}
        width={width / columns}
      />
    </g>
  {/each}
  <Plot {x} y={[lanesY + 199, lanesY - 4]}>
    <StateLane y={lanesY} name="upstream" spans={healthSpans(result.health)} />
    <CallerTimeline y={lanesY + 25} run={result} peer={peer?.result} without="with no limits" />
    <XAxis time />
    <Playhead {timeMs} {seek} />
  </Plot>
</Canvas>
