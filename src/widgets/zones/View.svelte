<script lang="ts">
  import { sumsOf } from '#sims/record/buckets.ts';
  import Canvas from '#charts/Canvas.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import { coarsen } from '#charts/paths.ts';
  import { linearScale, mostOfRuns, niceTop } from '#charts/scale.ts';
  import ServedAreas from '#charts/ServedAreas.svelte';
  import type { StateSpan } from '#charts/state-spans.ts';
  import StateLane from '#charts/StateLane.svelte';
  import Plot from '#charts/Plot.svelte';
  import Timeline from '#charts/Timeline.svelte';
  import YAxis from '#charts/YAxis.svelte';
  import type { ViewProps } from '#contract/widget.ts';
  import type { Result, Zone } from './model.ts';
  import type { Params } from './params.ts';
  import { BUCKETS, DURATION_MS, letterOf } from './plan.ts';
  import Tanks from './Tanks.svelte';

  const props: ViewProps<Params, Result> = $props();
  const { params, result, timeMs, width, peer, seek } = $derived(props);

  const [LANES_Y, LANE_PX, SPANS] = [262, 23, 60];
  const LOOKS = {
    up: { text: 'up', tone: 'served' },
    off: { text: 'off', tone: 'refused', solid: true },
    crashed: { text: 'down', tone: 'failed', solid: true },
    starting: { text: 'starting', tone: 'refused' },
  };
  const spansOf = ({ states }: Zone): StateSpan[] =>
    states.map(({ atMs, is }, at) => ({ fromMs: atMs, untilMs: states[at + 1]?.atMs ?? DURATION_MS, ...LOOKS[is] }));

  const top = $derived(LANES_Y + params.zones * LANE_PX + 30);
  const bottom = $derived(top + (isNarrow(width) ? 64 : 80));
  const x = $derived(linearScale([0, DURATION_MS], [36, width - 14]));
  const most = mostOfRuns(() => [result, peer?.result]);
  const bucketMs = DURATION_MS / SPANS;
  const inSpans = (counts: number[]): number[] => coarsen(counts, SPANS).map((mean) => (mean * BUCKETS) / SPANS);
  const counts = $derived({
    good: inSpans(result.good),
    bad: inSpans(result.bad),
    timedOut: inSpans(result.timedOut),
    shed: inSpans(result.shed),
  });
  const peak = $derived(most(({ good, bad }) => coarsen(sumsOf([good, bad]), SPANS)));
</script>

<Canvas {width} height={bottom + 22} label="Traffic divided among zones, above each zone’s state and what callers got">
  <Tanks {...props} />
  <Timeline {x} y={[bottom, LANES_Y]} {timeMs} {seek}>
    {#each result.zones as zone, index (index)}
      <StateLane y={LANES_Y + index * LANE_PX} name={letterOf(index)} spans={spansOf(zone)} />
    {/each}
    <Plot y={linearScale([0, niceTop(peak, 8)], [bottom, top])}>
      <YAxis ticks={[0, niceTop(peak, 8)]} />
      <ServedAreas {counts} {bucketMs} keysAt={[width - 8, top - 12]} />
    </Plot>
  </Timeline>
</Canvas>
