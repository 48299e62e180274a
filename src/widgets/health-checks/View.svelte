<script lang="ts">
  import { SECOND_MS } from '#sims/math/time.ts';
  import { sumsOf } from '#sims/record/buckets.ts';
  import Band from '#charts/Band.svelte';
  import Canvas from '#charts/Canvas.svelte';
  import Plot from '#charts/Plot.svelte';
  import { linearScale, mostOfRuns, niceTop } from '#charts/scale.ts';
  import ServedAreas from '#charts/ServedAreas.svelte';
  import type { StateSpan } from '#charts/state-spans.ts';
  import StateLane from '#charts/StateLane.svelte';
  import Timeline from '#charts/Timeline.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Life, Result } from './model.ts';
  import type { Params } from './params.ts';
  import { BUCKET_MS, COPIES, DURATION_MS, nameOf, TROUBLE_AT_MS } from './plan.ts';
  import { troubleEndMs } from './trouble.ts';
  import Queues from './Queues.svelte';

  const props: ViewProps<Params, Result> = $props();
  const { params, result, timeMs, width, peer, seek } = $derived(props);

  const [LANES_Y, LANE_PX] = [270, 21];
  const TOP = LANES_Y + COPIES * LANE_PX + 26;
  const BOTTOM = TOP + 70;
  const LOOKS = {
    ready: { text: 'ready', tone: 'served' },
    open: { text: 'used anyway', tone: 'waiting' },
    out: { text: 'out', tone: 'refused', solid: true },
    killed: { text: 'killed', tone: 'failed', solid: true },
    backoff: { text: 'backoff', tone: 'failed' },
    starting: { text: 'starting', tone: 'refused' },
  };
  const spansOf = ({ states }: Life): StateSpan[] =>
    states
      .map(({ atMs, is }, at) => ({ fromMs: atMs, untilMs: states[at + 1]?.atMs ?? DURATION_MS, ...LOOKS[is] }))
      .filter(({ fromMs, untilMs, tone }) => untilMs > fromMs || tone === 'failed');

  const x = $derived(linearScale([0, DURATION_MS], [30, width - 18]));
  const most = mostOfRuns(() => [result, peer?.result]);
  const topPerS = $derived(niceTop((most(({ good, bad }) => sumsOf([good, bad])) * SECOND_MS) / BUCKET_MS, 8));
  const trouble = $derived([params.burst > 1 && 'burst', params.errors > 0 && 'errors'].filter(Boolean).join(', '));
</script>

<Canvas {width} height={BOTTOM + 22} label="Probes waiting in six queues, above each copy’s state and what callers got">
  <Queues {...props} />
  <Timeline {x} y={[BOTTOM, LANES_Y - 4]} {timeMs} {seek}>
    <Band from={TROUBLE_AT_MS} until={troubleEndMs(params)} label={trouble} />
    {#each result.copies as life, copy (copy)}
      <StateLane y={LANES_Y + copy * LANE_PX} name={nameOf(copy)} spans={spansOf(life)} />
    {/each}
    <Plot y={linearScale([0, topPerS], [BOTTOM, TOP])}>
      <YAxis ticks={[0, topPerS]} />
      <ServedAreas counts={result} bucketMs={BUCKET_MS} keysAt={[width - 8, TOP - 12]} />
    </Plot>
  </Timeline>
</Canvas>
