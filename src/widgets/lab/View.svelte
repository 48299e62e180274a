<script lang="ts">
  import Canvas from '#charts/Canvas.svelte';
  import { isNarrow } from '#charts/layout.ts';
  import Playhead from '#charts/old/Playhead.svelte';
  import { linearScale } from '#charts/scale.ts';
  import { formatCount } from '#quantities/format.ts';
  import type { ViewProps } from '#contract/widget.ts';
  import { layOut } from '#lab/picture/diagram-layout.ts';
  import Diagram from '#lab/picture/Diagram.svelte';
  import EventLanes, { LANE_PX } from '#lab/picture/EventLanes.svelte';
  import type { Result } from '#lab/model/model.ts';
  import type { Params } from '#lab/scenario/params.ts';
  import ServiceCharts, { serviceChartsHeight } from '#lab/picture/ServiceCharts.svelte';
  import Timeline from '#lab/picture/Timeline.svelte';
  import Verdict, { verdictHeight } from '#lab/picture/Verdict.svelte';

  const { params, result, timeMs, width, peer, set, seek }: ViewProps<Params, Result> = $props();

  const narrow = $derived(isNarrow(width));
  const diagram = $derived(
    layOut(
      params.services.map(({ name }) => name),
      params.calls,
      width,
    ),
  );
  const x = $derived(
    linearScale([0, Math.max(params.duration, peer?.params.duration ?? 0)], [36, width - (narrow ? 72 : 116)]),
  );
  const lanesTop = $derived(diagram.height + (params.scale > 1 ? 18 : 0));
  const chartTop = $derived(lanesTop + params.events.length * LANE_PX + 30);
  const chartBottom = $derived(chartTop + (narrow ? 130 : 160));
  const verdictTop = $derived(chartBottom + 32);
  const servicesTop = $derived(verdictTop + verdictHeight(narrow));
</script>

<Canvas
  {width}
  height={servicesTop + serviceChartsHeight(params.services.length)}
  label="The system, its events, the callers’ goodput, and each service over the run"
>
  <Diagram {params} {result} {timeMs} {diagram} />
  {#if params.scale > 1}<text class="strong" y={diagram.height + 6}>
      A scaled-down copy, 1 to {formatCount(params.scale)}
    </text>{/if}
  <Timeline {params} {result} other={peer?.result} {x} top={chartTop} bottom={chartBottom} {width} />
  <Playhead scale={x} {timeMs} top={chartTop} bottom={chartBottom} {seek} />
  <EventLanes {params} {x} top={lanesTop} {width} {set} />
  <Verdict {params} {result} top={verdictTop} {width} />
  <ServiceCharts {params} {result} {peer} {timeMs} top={servicesTop} {width} />
</Canvas>
