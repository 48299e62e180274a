<script lang="ts">
  // The same run, with each answer sorted by whether anybody was still waiting for it.
  import Label from '#charts/Label.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { loadTop } from '#charts/load-series.ts';
  import LoadTimeline from '#charts/old/LoadTimeline.svelte';
  import Playhead from '#charts/old/Playhead.svelte';
  import { linearScale } from '#charts/scale.ts';
  import XAxis from '#charts/old/XAxis.svelte';
  import { formatClock } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Params } from './params.ts';
  import type { Result } from './model.ts';
  import Queue from './Queue.svelte';

  const props: ViewProps<Params, Result> = $props();
  const { params, result, timeMs, width, peer, seek } = $derived(props);

  const [LEFT, TOP, BOTTOM] = [36, 116, 360];
  const narrow = $derived(isNarrow(width));
  const right = $derived(width - (narrow ? 62 : 116));
  const runs = $derived(peer ? [result, peer.result] : [result]);
  const x = $derived(linearScale([0, Math.max(params.duration, peer?.params.duration ?? 0)], [LEFT, right]));
  const y = $derived(
    linearScale([0, loadTop(runs, 1.3 * Math.max(...runs.map((run) => run.capacityPerS)))], [BOTTOM, TOP]),
  );

  const withRetries = $derived(result.offered.at(-1)! > 1.05 * result.finalDemandPerS);
</script>

<Queue {...props} />
<LoadTimeline
  series={result}
  {x}
  {y}
  durationMs={params.duration}
  capacityPerS={result.capacityPerS}
  {withRetries}
  roomy={!narrow}
/>
<XAxis scale={x} y={BOTTOM} time />
{#if result.tipsAtMs !== null}
  {const at = $derived(x(result.tipsAtMs))}
  {const before = $derived(at > (LEFT + right) / 2)}
  <Label
    class="halo"
    text="{formatClock(result.tipsAtMs, params.duration)}: the wait reaches the timeout"
    x={at + (before ? -26 : 26)}
    y={TOP + 22}
    anchor={before ? 'end' : 'start'}
    maxWidth={Math.max(at - LEFT, right - at) - 28}
    to={[at, y(result.capacityPerS)]}
  />
{/if}
<Playhead scale={x} {timeMs} top={TOP} bottom={BOTTOM} {seek} />
