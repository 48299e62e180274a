<script lang="ts">
  // The timeline over the scenario's dashboards, or the dashboards alone.
  import Canvas from '#charts/Canvas.svelte';
  import { isShortOfHeight } from '#charts/short-of-height.ts';
  import Dashboards from './Dashboards.svelte';
  import { callerCharts, serviceCharts } from './dashboards.ts';
  import { eventKeyOf } from './event-key.ts';
  import EventKey from './EventKey.svelte';
  import type { PaneProps } from './pane.ts';
  import { AXIS_PX, easyTimelineHeight } from './timeline-size.ts';
  import Timeline from './Timeline.svelte';

  const props: PaneProps = $props();
  const { params, result, width } = $derived(props);

  const hasTimeline = $derived(params.view === 'timeline');
  const isShort = isShortOfHeight();
  /** With no diagram, the chart can be taller. */
  const sparePx = isShort ? 0 : 78;
  const rowPx = $derived(isShort && hasTimeline ? 70 : 100);
  const timelinePx = $derived(hasTimeline ? easyTimelineHeight(params, width) + sparePx : 0);
  const key = $derived(hasTimeline ? eventKeyOf(params, width) : null);
  const chartsTop = $derived(timelinePx + (key?.height ?? 0));
  const charts = $derived([
    ...(hasTimeline ? [] : callerCharts({ params, result })),
    ...serviceCharts({ params, result }),
  ]);
</script>

<Canvas
  {width}
  height={chartsTop + charts.length * rowPx + (charts.length > 0 ? AXIS_PX : 0)}
  label={hasTimeline ? 'The callers’ goodput over the run, with its events' : 'The dashboards'}
>
  {#if key}
    <Timeline {...props} height={timelinePx} numbers={key.numbers} />
    <EventKey entries={key.entries} top={timelinePx} />
  {/if}
  <Dashboards {...props} {charts} {rowPx} top={chartsTop} />
</Canvas>
