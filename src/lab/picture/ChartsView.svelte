<script lang="ts">
  // The timeline over the scenario's dashboards, or the dashboards alone.
  import Canvas from '#charts/Canvas.svelte';
  import Dashboards from './Dashboards.svelte';
  import { callerCharts, CHART_ROW_PX, serviceCharts } from './dashboards.ts';
  import { eventKeyOf } from './event-key.ts';
  import EventKey from './EventKey.svelte';
  import type { PaneProps } from './pane.ts';
  import { AXIS_PX, easyTimelineHeight } from './timeline-size.ts';
  import Timeline from './Timeline.svelte';

  const props: PaneProps = $props();
  const { params, result, width } = $derived(props);

  /** With no diagram, the chart can be taller. */
  const SPARE_PX = 78;
  const hasTimeline = $derived(params.view === 'timeline');
  const timelinePx = $derived(hasTimeline ? easyTimelineHeight(params, width) + SPARE_PX : 0);
  const key = $derived(hasTimeline ? eventKeyOf(params, width) : null);
  const chartsTop = $derived(timelinePx + (key?.height ?? 0));
  const charts = $derived([
    ...(hasTimeline ? [] : callerCharts({ params, result })),
    ...serviceCharts({ params, result }),
  ]);
</script>

<Canvas
  {width}
  height={chartsTop + charts.length * CHART_ROW_PX + (charts.length > 0 ? AXIS_PX : 0)}
  label={hasTimeline ? 'The callers’ goodput over the run, with its events' : 'The dashboards'}
>
  {#if key}
    <Timeline {...props} height={timelinePx} numbers={key.numbers} />
    <EventKey entries={key.entries} top={timelinePx} />
  {/if}
  <Dashboards {...props} {charts} top={chartsTop} />
</Canvas>
