<script lang="ts">
  // The same run, with each answer sorted by whether anybody was still waiting for it.
  import Label from '#charts/Label.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { loadTop } from '#charts/load-series.ts';
  import LoadTimeline from '#charts/LoadTimeline.svelte';
  import { linearScale } from '#charts/scale.ts';
  import Timeline from '#charts/Timeline.svelte';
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
  const topPerS = $derived(loadTop(runs, 1.3 * Math.max(...runs.map((run) => run.capacityPerS))));
  const y = $derived(linearScale([0, topPerS], [BOTTOM, TOP]));

  const withRetries = $derived(result.offered.at(-1)! > 1.05 * result.finalDemandPerS);
</script>

<Queue {...props} />
<Timeline {x} {y} {timeMs} {seek}>
  <LoadTimeline
    series={result}
    durationMs={params.duration}
    capacityPerS={result.capacityPerS}
    {withRetries}
    roomy={!narrow}
  />
  {#if result.tipsAtMs !== null}
    {const at = $derived(x(result.tipsAtMs))}
    <Label
      class="halo"
      text="{formatClock(result.tipsAtMs, params.duration)}: the wait reaches the timeout"
      x={at}
      y={TOP + 22}
      anchor={at > (LEFT + right) / 2 ? 'end' : 'start'}
      beside={26}
      maxWidth={Math.max(at - LEFT, right - at) - 28}
      to={[at, y(result.capacityPerS)]}
    />
  {/if}
</Timeline>
