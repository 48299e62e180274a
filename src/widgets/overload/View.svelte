<script lang="ts">
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Label from '#charts/Label.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { loadTop } from '#charts/load-series.ts';
  import LoadTimeline from '#charts/LoadTimeline.svelte';
  import Playhead from '#charts/Playhead.svelte';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, mostOfRuns, niceTop } from '#charts/scale.ts';
  import XAxis from '#charts/XAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result } from './model.ts';
  import type { Params } from './params.ts';
  import Scene from './Scene.svelte';
  import { canFollow } from './scene.ts';
  import Waits from './Waits.svelte';

  const props: ViewProps<Params, Result> = $props();
  const { params, result, timeMs, width, peer, seek } = $derived(props);

  const narrow = $derived(isNarrow(width));
  const top = $derived(narrow ? 218 : 194);
  const bottom = $derived(top + (narrow ? 160 : 190));
  const right = $derived(width - (narrow ? 62 : 116));
  const most = mostOfRuns(() => [{ params, result }, peer]);
  const isSmall = $derived(canFollow(result.spans!) && (!peer || canFollow(peer.result.spans!)));

  function longestWaitMs({ duration, timeout }: Params, { spans }: Result): number {
    const waits = spans!.arrivedMs.map((arrivedMs, span) => Math.min(spans!.leftMs[span]!, duration) - arrivedMs);
    return Math.max(timeout < duration ? timeout : 0, ...waits);
  }
  const peak = $derived(
    isSmall
      ? niceTop(most((run) => longestWaitMs(run.params, run.result)))
      : most((run) => loadTop([run.result.server], run.result.capacityPerS)),
  );
  const x = $derived(linearScale([0, most((run) => run.params.duration)], [36, right]));
  const y = $derived(linearScale([0, peak], [bottom, top]));
  const [burstFromMs, burstUntilMs] = $derived([params.from, params.until].map((ms) => Math.min(ms, params.duration)));
  const [burstLeft, burstRight] = $derived([x(burstFromMs!), x(burstUntilMs!)]);

  const withRetries = $derived(result.server.retries.some((perS) => perS > 0));
  const recoveredX = $derived(result.recoveryMs ? x(params.until + result.recoveryMs) : null);
  const remark = $derived.by(() => {
    if (isSmall || params.until >= params.duration || burstRight > right - 100) return null;
    if (result.recoveryMs === null)
      return (
        result.ending === 'down' &&
        params.load < result.capacityPerS &&
        `The burst is over. The ${withRetries ? 'retries are' : 'backlog is'} not.`
      );
    return result.recoveryMs > params.duration / 30 && recoveredX! < width - 110 && 'The backlog clears.';
  });
</script>

<Canvas {width} height={bottom + 22} label="Requests in a queue, above a timeline of the whole run">
  <Scene {...props} />
  <Plot {x} {y}>
    <Band from={burstFromMs!} until={burstUntilMs!} />
    {const burstX = $derived(Math.max(isSmall ? 112 : 88, (burstLeft + burstRight) / 2))}
    {#if burstRight > burstLeft}<Label class="muted" text="burst" x={burstX} y={top - 12} anchor="middle" />{/if}
    <XAxis time />
    {#if !isSmall}
      <LoadTimeline
        series={result.server}
        durationMs={params.duration}
        capacityPerS={result.capacityPerS}
        {withRetries}
        roomy={!narrow}
      />
    {/if}
    <Playhead {timeMs} {seek} />
    {#if isSmall}
      <Waits {...props} />
    {:else if remark}
      {const at = $derived(recoveredX ?? burstRight)}
      <Label
        class="halo"
        text={remark}
        x={at + 14}
        y={top + 20}
        maxWidth={Math.max(90, width - at - 18)}
        to={recoveredX ? [at, y(Math.min(params.load, result.capacityPerS))] : undefined}
      />
    {/if}
  </Plot>
</Canvas>
